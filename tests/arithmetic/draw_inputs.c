// The encoder writes these inputs, from the random shapes and paints of the equality tests.
#include "draw_cases.h"
#include "equality/generator.h"
#include "inputs.h"
#include "scene/scene.h"

_Static_assert(sizeof(View) == INPUT_DRAW * sizeof(uint32_t), "a view is stored as words");

typedef void (*Drawer)(const Generator *generator);

static void add_words(Inputs *inputs, const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)start + offset, sizeof word);
        add_word(inputs, word);
    }
}

static Affine affine_of(smalti_transform map) {
    return (Affine){(float)map.a, (float)map.b, (float)map.c,
                    (float)map.d, (float)map.e, (float)map.f};
}

static View random_view(const Generator *generator, const smalti_scene *scene) {
    smalti_transform map = smalti_transform_identity();
    smalti_transform inverse = map;
    if (random_one_in(generator->random, 2)) {
        do {
            map = random_transform(generator);
        } while (!smalti_transform_invert(map, &inverse));
    }
    smalti_point anchor = random_point(generator->random, 0, 3);
    int tiles = PICTURE_SIDE / TILE_SIZE;
    return (View){affine_of(map),
                  affine_of(inverse),
                  {(float)anchor.x, (float)anchor.y},
                  scene->summary.pixel_reach,
                  {0, 0, tiles, tiles},
                  0,
                  0};
}

// Noise, with every mipmap.
static void add_pixels(Inputs *inputs, ImageLevel image) {
    for (;; image.width = (image.width + 1) / 2, image.height = (image.height + 1) / 2) {
        for (uint32_t left = level_words(image); left > 0; left--) {
            add_word(inputs, random_below(&inputs->random, UINT32_MAX));
        }
        if (is_last_level(image)) {
            return;
        }
    }
}

// A pattern's cell has the size that a view gives it, so any will do.
static ImageLevel image_of(Random *random, const smalti_scene *scene) {
    const smalti_image *image = scene->slots.count > 0 ? scene->slots.items[0].image : NULL;
    ImageLevel level = {NULL, 7, 4, 1 + random_below(random, 2)};
    if (image) {
        level.width = (int)smalti_image_width(image);
        level.height = (int)smalti_image_height(image);
    }
    return level;
}

static void add_draw(Inputs *inputs, const Generator *generator, const smalti_scene *scene,
                     const Draw *draw) {
    View view = random_view(generator, scene);
    add_words(inputs, &view, sizeof view);
    add_words(inputs, draw, sizeof *draw);
    add_word(inputs, random_below(&inputs->random, UINT32_MAX));
    add_word(inputs, random_below(&inputs->random, UINT32_MAX));
    ImageLevel image = image_of(&inputs->random, scene);
    add_word(inputs, (uint32_t)image.width);
    add_word(inputs, (uint32_t)image.height);
    add_word(inputs, image.pixel_words);
    add_word(inputs, INPUT_SCENE + (uint32_t)scene->words.count);
    add_words(inputs, scene->words.items, scene->words.count * sizeof(uint32_t));
    if (scene->slots.count > 0) {
        add_pixels(inputs, image);
    }
}

typedef bool (*Filter)(const smalti_scene *scene, const Draw *draw);

// The encoder drops a draw that cannot show, so this draws until one passes the filter.
static void add_drawn(Inputs *inputs, Drawer drawer, Filter is_wanted) {
    for (bool is_added = false; !is_added;) {
        Generator generator = {.random = &inputs->random,
                               .canvas = smalti_canvas_create(PICTURE_SIDE, PICTURE_SIDE),
                               .width = PICTURE_SIDE,
                               .height = PICTURE_SIDE};
        drawer(&generator);
        smalti_scene *scene = smalti_canvas_finish(generator.canvas, NULL);
        smalti_canvas_destroy(generator.canvas);
        assert_non_null(scene);
        for (size_t i = 0; i < scene->draws.count && !is_added; i++) {
            is_added = is_wanted(scene, &scene->draws.items[i]);
            if (is_added) {
                add_draw(inputs, &generator, scene, &scene->draws.items[i]);
            }
        }
        smalti_scene_release(scene);
    }
}

static void draw_stroke(const Generator *generator) {
    if (random_one_in(generator->random, 4)) {
        smalti_canvas_clip_rect(generator->canvas, random_rect(generator));
    }
    smalti_canvas_transform(generator->canvas, random_transform(generator));
    RandomShape shape = random_shape(generator);
    RandomStroke stroke;
    random_stroke(generator->random, &shape, &stroke);
    smalti_canvas_transform(generator->canvas, shape.frame);
    smalti_canvas_stroke(generator->canvas, shape.path, stroke.width, &stroke.stroke,
                         &(smalti_paint){.color = smalti_rgb(0)});
    smalti_path_destroy(shape.path);
}

static void draw_paint(const Generator *plain) {
    smalti_image *images[RANDOM_IMAGE_COUNT];
    static const uint8_t pixels[24 * 24 * 4];
    smalti_region size = random_region(plain->random, 24, 24);
    smalti_image *image = smalti_image_create(size.width, size.height, pixels, NULL, NULL);
    for (size_t i = 0; i < RANDOM_IMAGE_COUNT; i++) {
        images[i] = image;
    }
    Generator generator = *plain;
    generator.images = images;
    RandomPaint paint;
    random_paint(&generator, smalti_transform_identity(), &paint);
    smalti_canvas_fill_rect(generator.canvas, (smalti_rect){0, 0, 9, 9}, &paint.paint);
    smalti_scene_release(paint.pattern.cell);
    smalti_image_release(image);
}

static void draw_blurred_rect(const Generator *generator) {
    Random *random = generator->random;
    smalti_canvas_transform(generator->canvas, random_transform(generator));
    smalti_rect rect = random_rect(generator);
    double radius = random_one_in(random, 4) ? 0 : random_magnitude(random, 0.5, 100);
    double sigma = random_one_in(random, 8) ? 0 : random_magnitude(random, 0.1, 300);
    smalti_canvas_draw_blurred_rect(generator->canvas, rect, radius, sigma, random_color(random));
}

static bool is_dashed_stroke(const smalti_scene *scene, const Draw *draw) {
    return shape_is_dashed((Shape){.data = scene->words.items, .stroke = draw->stroke});
}

static bool is_solid_stroke(const smalti_scene *scene, const Draw *draw) {
    return draw->stroke != 0 && !is_dashed_stroke(scene, draw);
}

static bool is_gradient(const smalti_scene *scene, const Draw *draw) {
    return (draw->flags & DRAW_PAINT_MASK) != PAINT_COLOR && scene->slots.count == 0;
}

static bool is_image(const smalti_scene *scene, const Draw *draw) {
    return (draw->flags & DRAW_PAINT_MASK) == PAINT_IMAGE && scene->slots.count == 1;
}

static bool is_blurred_rect(__attribute__((unused)) const smalti_scene *scene, const Draw *draw) {
    return (draw->flags & DRAW_PAINT_MASK) == PAINT_BLURRED_RECT;
}

void add_stroke_inputs(Inputs *inputs) {
    add_drawn(inputs, draw_stroke, is_solid_stroke);
}

void add_dash_inputs(Inputs *inputs) {
    add_drawn(inputs, draw_stroke, is_dashed_stroke);
}

void add_gradient_inputs(Inputs *inputs) {
    add_drawn(inputs, draw_paint, is_gradient);
}

void add_sampling_inputs(Inputs *inputs) {
    add_drawn(inputs, draw_paint, is_image);
}

void add_blurred_rect_inputs(Inputs *inputs) {
    add_drawn(inputs, draw_blurred_rect, is_blurred_rect);
}
