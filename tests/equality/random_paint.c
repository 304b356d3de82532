// Random gradients, images and patterns.
#include "generator.h"

enum {
    LARGEST_IMAGE_SIDE = 150,
    LARGEST_ROW_PADDING = 12
};

smalti_region random_region(Random *random, uint32_t width, uint32_t height) {
    smalti_region region;
    region.width = 1 + random_below(random, width);
    region.height = 1 + random_below(random, height);
    region.x = random_below(random, width - region.width + 1);
    region.y = random_below(random, height - region.height + 1);
    return region;
}

smalti_pixel_layout random_layout(Random *random) {
    uint32_t bits = random_below(random, 4);
    return (smalti_pixel_layout){.order = (smalti_pixel_order)(bits & 1),
                                 .alpha = (smalti_alpha_mode)(bits >> 1)};
}

// Noise, which in a premultiplied layout includes colours brighter than their alpha allows.
// The bytes last until the next call.
static const uint8_t *random_pixels(Random *random, smalti_region region,
                                    smalti_pixel_layout *layout) {
    static uint8_t bytes[(LARGEST_IMAGE_SIDE * 4 + LARGEST_ROW_PADDING) * LARGEST_IMAGE_SIDE];
    *layout = random_layout(random);
    layout->stride = region.width * 4 + random_below(random, LARGEST_ROW_PADDING);
    random_bytes(random, bytes, layout->stride * region.height);
    bool opaque = random_one_in(random, 3);
    for (size_t index = 0; opaque && index < (size_t)region.width * region.height; index++) {
        bytes[index / region.width * layout->stride + index % region.width * 4 + 3] = 255;
    }
    return bytes;
}

smalti_image *random_image(Random *random) {
    static const uint32_t sides[] = {2, 8, 40, 40, LARGEST_IMAGE_SIDE};
    uint32_t side = RANDOM_ITEM(random, sides);
    smalti_region size = random_region(random, side, side);
    smalti_pixel_layout layout;
    const uint8_t *pixels = random_pixels(random, size, &layout);
    smalti_image *image = smalti_image_create(size.width, size.height, pixels, &layout, NULL);
    assert_non_null(image);
    return image;
}

static smalti_region random_part_of(Random *random, const smalti_image *image) {
    return random_region(random, smalti_image_width(image), smalti_image_height(image));
}

void random_scene_change_images(RandomScene *scene) {
    for (size_t index = 0; index < RANDOM_IMAGE_COUNT; index++) {
        smalti_image *image = scene->images[index];
        smalti_region part = random_part_of(&scene->random, image);
        smalti_pixel_layout layout;
        const uint8_t *pixels = random_pixels(&scene->random, part, &layout);
        assert_int_equal(smalti_image_update(image, part, pixels, &layout, NULL), SMALTI_OK);
    }
}

smalti_image_paint random_image_paint(const Generator *generator) {
    Random *random = generator->random;
    smalti_image_paint paint = {.image =
                                    generator->images[random_below(random, RANDOM_IMAGE_COUNT)]};
    paint.sampling = (smalti_sampling)random_below(random, 3);
    paint.extend_x = (smalti_extend)random_below(random, 3);
    paint.extend_y = (smalti_extend)random_below(random, 3);
    if (random_one_in(random, 3)) {
        paint.source = random_part_of(random, paint.image);
    }
    return paint;
}

static void add_stops(Random *random, RandomPaint *result) {
    uint32_t count = 1 + random_below(random, random_one_in(random, 6) ? MAX_RANDOM_STOPS : 5);
    double offset = random_between(random, -0.2, 0.2);
    for (uint32_t index = 0; index < count; index++) {
        result->stops[index] = (smalti_stop){offset, random_color(random)};
        offset += random_one_in(random, 5) ? 0 : random_between(random, -0.1, 2.5) / count;
    }
    result->gradient.stops = result->stops;
    result->gradient.stop_count = count;
}

static void place_gradient(const Generator *generator, smalti_gradient *gradient) {
    Random *random = generator->random;
    smalti_point start = random_place(generator);
    start = (smalti_point){floor(start.x * 2) / 2, floor(start.y * 2) / 2};
    smalti_point far = random_place(generator);
    smalti_point ends[] = {
        far, far, far, start, {start.x + 20, start.y}, {start.x, start.y + 1e-3}};
    gradient->start = start;
    gradient->end = RANDOM_ITEM(random, ends);
    // Radii that differ by the distance of the centres make the circles touch.
    smalti_point radii = random_point(random, 0, generator->width / 2);
    double start_radii[] = {0, 0, 20, radii.x};
    double end_radii[] = {0, 20, 40, radii.y, radii.y};
    gradient->start_radius = RANDOM_ITEM(random, start_radii);
    gradient->end_radius = RANDOM_ITEM(random, end_radii);
    gradient->start_angle = random_one_in(random, 3) ? 0 : random_between(random, -7, 7);
    gradient->sweep_angle = random_one_in(random, 2) ? 0 : random_between(random, 0.1, 7);
}

static void use_gradient(const Generator *generator, RandomPaint *result) {
    Random *random = generator->random;
    smalti_gradient *gradient = &result->gradient;
    gradient->kind = (smalti_gradient_kind)random_below(random, 3);
    gradient->extend = (smalti_extend)random_below(random, 3);
    gradient->space = (smalti_color_space)random_below(random, 3);
    gradient->premultiplied = random_one_in(random, 2);
    gradient->dither = random_one_in(random, 3);
    place_gradient(generator, gradient);
    add_stops(random, result);
    result->paint.gradient = gradient;
}

static void use_image(const Generator *generator, RandomPaint *result) {
    static const double scales[] = {1, 1, 0.5, 0.31, 0.07, 0.004, 2, 7.3};
    double scale = RANDOM_ITEM(generator->random, scales);
    result->transform = smalti_transform_scaling(scale, scale);
    result->image = random_image_paint(generator);
    result->paint.image = &result->image;
}

static void use_pattern(const Generator *generator, RandomPaint *result) {
    smalti_point size = random_point(generator->random, 2, 40);
    if (random_one_in(generator->random, 2)) {
        size = (smalti_point){floor(size.x), floor(size.y)};
    }
    result->pattern.cell = random_inner_scene(generator, size);
    result->paint.pattern = result->pattern.cell ? &result->pattern : NULL;
}

static void place_paint(const Generator *generator, smalti_transform frame, RandomPaint *result) {
    if (random_one_in(generator->random, 2)) {
        result->transform =
            smalti_transform_multiply(random_transform(generator), result->transform);
    }
    smalti_transform into_path;
    assert_true(smalti_transform_invert(frame, &into_path));
    result->transform = smalti_transform_multiply(into_path, result->transform);
    result->paint.transform = &result->transform;
}

void random_paint(const Generator *generator, smalti_transform frame, RandomPaint *result) {
    static void (*const kinds[])(const Generator *, RandomPaint *) = {
        use_gradient, use_gradient, use_gradient, use_gradient, use_image, use_image, use_pattern};
    Random *random = generator->random;
    *result = (RandomPaint){.transform = smalti_transform_identity()};
    result->paint.color = random_color(random);
    if (random_one_in(random, 5)) {
        result->opacity = random_color(random).alpha;
        result->paint.opacity = &result->opacity;
    }
    if (!generator->solid && random_one_in(random, 2)) {
        void (*use)(const Generator *, RandomPaint *) = RANDOM_ITEM(random, kinds);
        use(generator, result);
        place_paint(generator, frame, result);
    }
}
