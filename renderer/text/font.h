// A font: FreeType's face for its pictures, and HarfBuzz's for its measures and shaping.
#ifndef SMALTI_TEXT_FONT_H
#define SMALTI_TEXT_FONT_H

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb-ot.h>
#include <pthread.h>
#include <smalti/font.h>
#include <smalti/outline.h>

#include "base/array.h"
#include "base/error.h"
#include "scene/counted.h"

enum {
    STRIKE_COUNT = 16,
    ALL_FITS = SMALTI_GLYPH_FIT_HINT | SMALTI_GLYPH_FIT_CONTRAST | SMALTI_GLYPH_FIT_SNAP
};

// A file, or a copy of some bytes.
typedef struct {
    Counted counted;
    const void *bytes; // NULL for a file.
    size_t size;
    char name[];
} FontSource;

// How outlines are fitted to one size in pixels. Zeros are no fitting, and serve every size.
typedef struct {
    uint32_t size_64ths;
    uint32_t fit;
} Fitting;

// The outlines of one fitting, in ems with y down, by glyph. Each is made on first use.
typedef struct {
    Fitting fitting;
    smalti_outline **outlines;
} Strike;

typedef ARRAY(smalti_stop) Stops;

struct smalti_font {
    Counted counted;
    FontSource *source;
    smalti_font_options options; // Without its variations.
    FT_Library library;          // Its own, so that two threads may use two fonts.
    FT_Face face;
    hb_font_t *shaper;
    double em; // In the font's units.
    uint32_t glyph_count;
    bool has_color;
    hb_blob_t *color_table;
    smalti_font_metrics metrics;
    char version[sizeof "65536.000 (12345678)"];

    // Held to load from the face, and to use what follows.
    pthread_mutex_t lock;
    Strike strikes[STRIKE_COUNT];
    size_t next_strike;
    smalti_image **bitmaps;
    Stops stops; // Of the gradient that is being drawn.
};

static inline double size_or_default(double size) {
    return size == 0 ? 16 : size;
}

// font.c

// NULL if memory ran out.
FontSource *font_source_create(const char *name, const void *bytes, size_t size);
void font_source_release(FontSource *source);

smalti_status font_open(FontSource *source, const smalti_font_options *options, smalti_font **font,
                        smalti_error *error);

// Describes one of FreeType's errors, or any other fault of the font for a `code` of 0.
smalti_status font_fail(const smalti_font *font, FT_Error code, const char *fault,
                        smalti_error *error);

// The next item of a list such as "a,b", for HarfBuzz's parsers. False at the end.
bool take_setting(const char **list, const char **item, int *length);

// outlines.c

// The strike lasts until the next call for another fitting. The unfitted one always lasts.
smalti_status font_strike(smalti_font *font, Fitting fitting, Strike **strike, smalti_error *error);
smalti_status strike_outline(smalti_font *font, Strike *strike, uint32_t glyph,
                             smalti_outline **outline, smalti_error *error);
smalti_status font_path(smalti_font *font, uint32_t glyph, const smalti_path **path,
                        smalti_error *error);
void strike_free(const smalti_font *font, Strike *strike);

// glyph_run.c

// smalti_canvas_fill_glyphs, in the default floating-point mode.
void canvas_fill_glyphs(smalti_canvas *canvas, const smalti_glyph_run *run,
                        const smalti_paint *paint);

// color_glyph.c

bool is_color_glyph(const smalti_font *font, uint32_t glyph);

// Draws it in ems at the origin.
smalti_status draw_color_glyph(smalti_canvas *canvas, smalti_font *font, uint32_t glyph,
                               smalti_color foreground);

#endif
