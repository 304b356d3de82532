/** Drawing and measuring a string in one call. Needs SMALTI_TEXT.
 *  `end` is just past the text, or NULL for its first zero byte.
 *  A byte that is not valid UTF-8 is drawn as U+FFFD. */
#ifndef SMALTI_TEXT_H
#define SMALTI_TEXT_H

#include <smalti/font_set.h>
#include <smalti/path_query.h>

SMALTI_BEGIN_DECLARATIONS

typedef enum smalti_decoration {
    SMALTI_DECORATION_UNDERLINE = 1,
    SMALTI_DECORATION_OVERLINE = 2,
    SMALTI_DECORATION_LINE_THROUGH = 4
} smalti_decoration;

/** For vertical writing, which is a line drawn under a clockwise quarter turn. Upright glyphs are
 *  turned back, take their vertical forms and advances, and are centred between ascent and descent.
 */
typedef enum smalti_orientation {
    SMALTI_ORIENTATION_ALONG = 0,
    SMALTI_ORIENTATION_MIXED = 1, /**< East Asian characters and emoji are upright. */
    SMALTI_ORIENTATION_UPRIGHT = 2
} smalti_orientation;

typedef struct smalti_text_style {
    smalti_font_query font;
    double size;          /**< Of the em; 0 for 16. */
    const char *features; /**< OpenType features, as in "smcp,liga=0,ss01". */
    const char *language; /**< A BCP 47 tag. NULL is no language, whatever the locale. */
    /** Added to the right of each cluster, except in scripts whose letters join. Any but 0 turns
     *  optional ligatures off. */
    double letter_spacing;
    double word_spacing;
    uint32_t decorations; /**< Bits of smalti_decoration. */
    uint32_t fit;         /**< Bits of smalti_glyph_fit. */
    smalti_orientation orientation;
    uint64_t reserved[8];
} smalti_text_style;

/** (x, y) is the left end of the first baseline. Only a line feed starts another line. */
SMALTI_API void smalti_canvas_fill_text(smalti_canvas *canvas, smalti_font_set *fonts,
                                        const char *text, const char *end, double x, double y,
                                        const smalti_text_style *style, const smalti_paint *paint);

/** Adds the outlines of the same text, for a stroke or a clip. */
SMALTI_API void smalti_path_text(smalti_path *path, smalti_font_set *fonts, const char *text,
                                 const char *end, double x, double y,
                                 const smalti_text_style *style);

/** The box of the advances, from the ascent to the descent, of the text drawn at the origin. */
SMALTI_API smalti_status smalti_text_measure(smalti_font_set *fonts, const char *text,
                                             const char *end, const smalti_text_style *style,
                                             smalti_rect *box, smalti_error *error);

/** Where a decoration lies for text at the origin. Its x and width are 0. */
SMALTI_API smalti_rect smalti_decoration_rect(const smalti_font *font, double size,
                                              smalti_decoration decoration);

SMALTI_END_DECLARATIONS

#endif
