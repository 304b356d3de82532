// Scenes for tests that are about the device rather than the picture.
#ifndef SMALTI_TESTS_DRAWINGS_H
#define SMALTI_TESTS_DRAWINGS_H

#include "support/picture.h"

enum {
    DRAWING_WIDTH = 100,
    DRAWING_HEIGHT = 70
};

// Translucent discs, moved by `phase`. They use no effect, so their kernels are the plainest.
void draw_discs(smalti_canvas *canvas, uint32_t count, uint32_t phase);
smalti_scene *discs_scene(uint32_t count, uint32_t phase);

// Discs in a blurred layer.
void draw_blur(smalti_canvas *canvas, uint32_t phase);

Picture random_picture(uint64_t seed, uint32_t width, uint32_t height);

#endif
