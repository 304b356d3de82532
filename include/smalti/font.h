/** Fonts, and runs of glyphs for a program that shapes text itself. Needs SMALTI_TEXT. */
#ifndef SMALTI_FONT_H
#define SMALTI_FONT_H

#include <smalti/canvas.h>

SMALTI_BEGIN_DECLARATIONS

/** One face of a font file, at fixed values of its axes, for every size. It is a counted reference.
 *  It keeps the outlines that were asked of it. Any number of threads may share one. */
typedef struct smalti_font smalti_font;

typedef struct smalti_font_options {
    uint32_t index;         /**< The face in a collection. */
    uint32_t palette;       /**< Of a colour font. */
    const char *variations; /**< Values of axes, as in "wght=650,wdth=80". */
    bool bold;              /**< Thicken the outlines. Advances stay as they are. */
    bool oblique;           /**< Slant the outlines by 14 degrees. */
    uint64_t reserved[4];
} smalti_font_options;

/** TrueType, OpenType, a collection, WOFF or WOFF2. The file must not change while the font lives.
 *  Bytes are copied. */
SMALTI_API smalti_font *smalti_font_load_file(const char *path, const smalti_font_options *options,
                                              smalti_error *error);
SMALTI_API smalti_font *smalti_font_load(const void *bytes, size_t size,
                                         const smalti_font_options *options, smalti_error *error);
SMALTI_API smalti_font *smalti_font_retain(smalti_font *font);
SMALTI_API void smalti_font_release(smalti_font *font);

/** Names that live as long as the font. The file of a font from memory is a description. */
SMALTI_API const char *smalti_font_family(const smalti_font *font);
SMALTI_API const char *smalti_font_style_name(const smalti_font *font);
SMALTI_API const char *smalti_font_file(const smalti_font *font);

/** Tells one build of a font from another by its revision and checksum, as in "4.001 (1a2b3c4d)".
 */
SMALTI_API const char *smalti_font_version(const smalti_font *font);

/** In ems. Each is positive in the usual direction: an underline and a subscript lie below the
 *  baseline. A line's offset is that of its middle. */
typedef struct smalti_font_metrics {
    double ascent, descent, line_gap;
    double x_height, cap_height;
    double underline_offset, underline_thickness;
    double strikeout_offset, strikeout_thickness;
    double subscript_offset, superscript_offset;
    uint64_t reserved[8];
} smalti_font_metrics;

SMALTI_API const smalti_font_metrics *smalti_font_get_metrics(const smalti_font *font);

/** The glyph for a character, with no shaping; 0 if the font lacks it. */
SMALTI_API uint32_t smalti_font_glyph(const smalti_font *font, uint32_t code_point);

/** In ems. */
SMALTI_API double smalti_font_advance(const smalti_font *font, uint32_t glyph);

/** Ways to make small text crisper, which may be combined. They take a unit of the scene to be a
 *  pixel, and are ignored under a transform that turns, slants or mirrors the glyphs. */
typedef enum smalti_glyph_fit {
    SMALTI_GLYPH_FIT_HINT = 1,     /**< Fit heights and the baseline to pixels; widths stay. */
    SMALTI_GLYPH_FIT_CONTRAST = 2, /**< Thicken stems by up to a quarter of a pixel. */
    SMALTI_GLYPH_FIT_SNAP = 4      /**< Put each glyph's origin on a pixel corner. */
} smalti_glyph_fit;

typedef struct smalti_glyph {
    uint32_t id;
    double x, y; /**< Its origin, on the baseline. */
} smalti_glyph;

typedef struct smalti_glyph_run {
    smalti_font *font;
    double size; /**< Of the em; 0 for 16. */
    const smalti_glyph *glyphs;
    size_t count;
    const smalti_transform *transform; /**< Acts on each glyph about its own origin. */
    uint32_t fit;                      /**< Bits of smalti_glyph_fit. */
    uint64_t reserved[4];
} smalti_glyph_run;

/** Colour glyphs keep their own colours, and take the paint's opacity. */
SMALTI_API void smalti_canvas_fill_glyphs(smalti_canvas *canvas, const smalti_glyph_run *run,
                                          const smalti_paint *paint);

/** Adds the unfitted outlines, for a stroke or a clip. A bitmap glyph has none. */
SMALTI_API void smalti_path_glyphs(smalti_path *path, const smalti_glyph_run *run);

SMALTI_END_DECLARATIONS

#endif
