#include "drawings.h"

#include <smalti/filter.h>

#include "support/random.h"

void draw_discs(smalti_canvas *canvas, uint32_t count, uint32_t phase) {
    smalti_path *disc = smalti_path_create();
    for (uint32_t i = 0; i < count; i++) {
        smalti_point center = {(i * 37 + phase * 3) % DRAWING_WIDTH + 0.3,
                               (i * 23 + i / 100 + phase) % DRAWING_HEIGHT + 0.6};
        smalti_path_clear(disc);
        smalti_path_circle(disc, center, 4 + i % 9);
        smalti_canvas_fill(canvas, disc,
                           &(smalti_paint){.color = smalti_rgba(0x3f71d9 * (i + 1), 0.6F)});
    }
    smalti_path_destroy(disc);
}

smalti_scene *discs_scene(uint32_t count, uint32_t phase) {
    smalti_canvas *canvas = smalti_canvas_create(DRAWING_WIDTH, DRAWING_HEIGHT);
    draw_discs(canvas, count, phase);
    return finish_scene(canvas);
}

void draw_blur(smalti_canvas *canvas, uint32_t phase) {
    smalti_canvas_begin_blur(canvas, 0.5);
    draw_discs(canvas, 30, phase);
    smalti_canvas_end_layer(canvas);
}

Picture random_picture(uint64_t seed, uint32_t width, uint32_t height) {
    Picture picture = picture_create(width, height);
    random_bytes(&(Random){seed}, picture.pixels, picture_size(picture));
    return picture;
}
