#include "random_text.h"

#include <smalti/outline.h>

enum {
    ALPHABET_SIZE = 4,
    LONGEST_RUN = 60
};

void draw_glyph_run(const Generator *generator) {
    Random *random = generator->random;
    smalti_outline *alphabet[ALPHABET_SIZE];
    for (size_t index = 0; index < ALPHABET_SIZE; index++) {
        smalti_path *path = random_small_path(generator, (smalti_rect){0, -8, 6, 10});
        alphabet[index] = smalti_outline_create(path, NULL);
        smalti_path_destroy(path);
    }
    double scale = random_between(random, 0.5, 4);
    smalti_transform shape = {scale, 0, random_one_in(random, 3) ? -scale / 4 : 0, scale, 0, 0};
    smalti_point pen = random_place(generator);
    smalti_placed_outline run[LONGEST_RUN];
    size_t count = 1 + random_below(random, LONGEST_RUN);
    for (size_t index = 0; index < count; index++) {
        run[index] = (smalti_placed_outline){RANDOM_ITEM(random, alphabet), pen.x, pen.y};
        pen.x += scale * random_between(random, 4, 7);
        if (pen.x > generator->width) {
            pen = (smalti_point){0, pen.y + 12 * scale};
        }
    }
    RandomPaint paint;
    random_paint(generator, smalti_transform_identity(), &paint);
    smalti_canvas_fill_outlines(generator->canvas, run, count, &shape, &paint.paint);
    smalti_scene_release(paint.pattern.cell);
    for (size_t index = 0; index < ALPHABET_SIZE; index++) {
        smalti_outline_release(alphabet[index]);
    }
}
