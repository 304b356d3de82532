#include "text/glyph_work.h"

#include "scene/canvas.h"
#include "text/font.h"

uint64_t canvas_color_glyph_work(const smalti_canvas *canvas) {
    return canvas ? canvas->scene.summary.color_glyph_work : 0;
}

size_t path_point_count(const smalti_path *path) {
    return path->points.count;
}

bool font_has_color(const smalti_font *font) {
    return font->has_color;
}
