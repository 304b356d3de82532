// What drawing glyphs has cost. A few bytes of a font can ask for much, so SVG counts it against
// its limit on expansion.
#ifndef SMALTI_TEXT_GLYPH_WORK_H
#define SMALTI_TEXT_GLYPH_WORK_H

#include <smalti/text.h>

// The nodes, layers and stops of the colour glyphs that the open recording holds. NULL has none.
uint64_t canvas_color_glyph_work(const smalti_canvas *canvas);

size_t path_point_count(const smalti_path *path);
bool font_has_color(const smalti_font *font);

#endif
