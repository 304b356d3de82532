/** Styled text in lines, with what a text field needs to know about it. Needs SMALTI_TEXT.
 *  An offset counts bytes from the start of the first span. The origin is the top left corner. */
#ifndef SMALTI_PARAGRAPH_H
#define SMALTI_PARAGRAPH_H

#include <smalti/text.h>

SMALTI_BEGIN_DECLARATIONS

/** Spans that differ only in paint, decorations or word spacing are shaped as one. */
typedef struct smalti_span {
    const char *text;
    const char *end; /**< Just past the last byte; NULL for the first zero byte. */
    const smalti_text_style *style;
    /** NULL for the paint given on drawing. It is not copied: it must outlive the paragraph. */
    const smalti_paint *paint;
    uint64_t reserved[4];
} smalti_span;

typedef enum smalti_align {
    SMALTI_ALIGN_START = 0,
    SMALTI_ALIGN_END = 1,
    SMALTI_ALIGN_LEFT = 2,
    SMALTI_ALIGN_RIGHT = 3,
    SMALTI_ALIGN_CENTER = 4,
    SMALTI_ALIGN_JUSTIFY = 5 /**< Widens the spaces of each line that was wrapped. */
} smalti_align;

typedef enum smalti_direction {
    SMALTI_DIRECTION_AUTO = 0, /**< That of the first letter after each line feed. */
    SMALTI_DIRECTION_LEFT_TO_RIGHT = 1,
    SMALTI_DIRECTION_RIGHT_TO_LEFT = 2
} smalti_direction;

typedef struct smalti_paragraph_options {
    double width; /**< Lines wrap at this; 0 for none, and they align in the widest. */
    smalti_align align;
    smalti_direction direction;
    double line_height; /**< In ems; 0 for the fonts' own. */
    uint32_t max_lines; /**< Later text is left out; 0 for no limit. */
    bool ellipsis;      /**< The last line ends in one if text is left out. */
    uint64_t reserved[8];
} smalti_paragraph_options;

/** It is immutable, so threads may share it. It keeps its fonts, and may outlive their set. */
typedef struct smalti_paragraph smalti_paragraph;

/** Shapes the text and lays it out. There must be at least one span, which may be empty. */
SMALTI_API smalti_paragraph *smalti_paragraph_create(smalti_font_set *fonts,
                                                     const smalti_span *spans, size_t span_count,
                                                     const smalti_paragraph_options *options,
                                                     smalti_error *error);
SMALTI_API void smalti_paragraph_destroy(smalti_paragraph *paragraph);

SMALTI_API void smalti_canvas_fill_paragraph(smalti_canvas *canvas,
                                             const smalti_paragraph *paragraph, double x, double y,
                                             const smalti_paint *paint);

/** Adds the outlines of the glyphs and decorations, for a stroke or a clip. */
SMALTI_API void smalti_path_paragraph(smalti_path *path, const smalti_paragraph *paragraph,
                                      double x, double y);

/** The box around the boxes of all lines. */
SMALTI_API smalti_rect smalti_paragraph_box(const smalti_paragraph *paragraph);

typedef struct smalti_line {
    size_t start, end; /**< With the spaces and the line feed that end it. */
    smalti_rect box;   /**< Without the spaces at which it was wrapped. */
    double baseline, ascent, descent;
    bool right_to_left;
    uint64_t reserved[4];
} smalti_line;

/** There is always at least one line. An index past the last gives NULL. */
SMALTI_API size_t smalti_paragraph_line_count(const smalti_paragraph *paragraph);
SMALTI_API const smalti_line *smalti_paragraph_line(const smalti_paragraph *paragraph,
                                                    size_t index);

/** Characters that were shaped into inseparable glyphs. */
typedef struct smalti_cluster {
    size_t start, end;
    size_t span, line;
    double x, width; /**< The width includes the spacing. */
    double spacing;  /**< What letter and word spacing added. */
    bool right_to_left;
    smalti_glyph_run glyphs; /**< In the paragraph's coordinates. */
    uint64_t reserved[2];
} smalti_cluster;

/** Clusters are in order of lines, and from left to right. An index past the last gives NULL. */
SMALTI_API size_t smalti_paragraph_cluster_count(const smalti_paragraph *paragraph);
SMALTI_API const smalti_cluster *smalti_paragraph_cluster(const smalti_paragraph *paragraph,
                                                          size_t index);

/** Where a line wraps or the direction changes, an offset has two places on the screen. */
typedef struct smalti_text_position {
    size_t offset;
    bool upstream; /**< Beside the character before the offset, and not the one after it. */
} smalti_text_position;

/** A rectangle of no width and its line's height. An offset inside a grapheme means its start. */
SMALTI_API smalti_rect smalti_paragraph_caret(const smalti_paragraph *paragraph,
                                              smalti_text_position position);

/** The position whose caret is nearest to the point, in the nearest line. */
SMALTI_API smalti_text_position smalti_paragraph_position_at(const smalti_paragraph *paragraph,
                                                             smalti_point point);

/** The boundary of a grapheme after or before an offset, or the end of the text. */
SMALTI_API size_t smalti_paragraph_next_offset(const smalti_paragraph *paragraph, size_t offset);
SMALTI_API size_t smalti_paragraph_previous_offset(const smalti_paragraph *paragraph,
                                                   size_t offset);

/** The rectangles behind the text from `start` to `end`. Writes at most `capacity` of them, and
 *  returns how many there are. */
SMALTI_API size_t smalti_paragraph_selection(const smalti_paragraph *paragraph, size_t start,
                                             size_t end, smalti_rect *rects, size_t capacity);

SMALTI_END_DECLARATIONS

#endif
