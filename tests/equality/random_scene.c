// Random sequences of canvas calls, and random options to render them with.
#include "generator.h"
#include "random_text.h"
#include "support/picture.h"

enum {
    DEEPEST_SCENE = 2,
    DEEPEST_GROUP = 3,
    DEEP_NEST_LEVELS = 40,
    CROWD_SIZE = 200
};

static void draw_items(const Generator *generator, uint32_t most);

static void choose_coverage(const Generator *generator) {
    smalti_canvas_set_fill_rule(generator->canvas,
                                (smalti_fill_rule)random_below(generator->random, 2));
    bool aliased = random_one_in(generator->random, 6);
    smalti_canvas_set_antialias(generator->canvas,
                                aliased ? SMALTI_ANTIALIAS_NONE : SMALTI_ANTIALIAS_AREA);
}

static void maybe_transform(const Generator *generator) {
    if (random_one_in(generator->random, 3)) {
        smalti_canvas_transform(generator->canvas, random_transform(generator));
    }
}

// Fills or strokes the shape or does both, and destroys its path.
static void paint_shape(const Generator *generator, RandomShape shape) {
    uint32_t parts = 1 + random_below(generator->random, 3);
    RandomPaint paint;
    if (parts & 1) {
        random_paint(generator, shape.frame, &paint);
        smalti_canvas_fill(generator->canvas, shape.path, &paint.paint);
        smalti_scene_release(paint.pattern.cell);
    }
    if (parts & 2) {
        RandomStroke stroke;
        random_stroke(generator->random, &shape, &stroke);
        random_paint(generator, shape.frame, &paint);
        smalti_canvas_stroke(generator->canvas, shape.path, stroke.width, &stroke.stroke,
                             &paint.paint);
        smalti_scene_release(paint.pattern.cell);
    }
    smalti_path_destroy(shape.path);
}

static void draw_shape(const Generator *generator) {
    RandomShape shape = random_shape(generator);
    smalti_canvas_transform(generator->canvas, shape.frame);
    paint_shape(generator, shape);
}

static void draw_rect(const Generator *generator) {
    RandomPaint paint;
    random_paint(generator, smalti_transform_identity(), &paint);
    smalti_canvas_fill_rect(generator->canvas, random_rect(generator), &paint.paint);
    smalti_scene_release(paint.pattern.cell);
}

static void draw_image(const Generator *generator) {
    smalti_image_paint image = random_image_paint(generator);
    smalti_canvas_draw_image(generator->canvas, &image, random_rect(generator));
}

static void draw_shadow(const Generator *generator) {
    static const double sizes[] = {0, 0.01, 0.7, 3, 9, 40};
    smalti_rect rect = random_rect(generator);
    double radius = RANDOM_ITEM(generator->random, sizes);
    double sigma = RANDOM_ITEM(generator->random, sizes);
    smalti_canvas_draw_blurred_rect(generator->canvas, rect, radius, sigma,
                                    random_color(generator->random));
}

static void draw_inner_scene(const Generator *generator) {
    smalti_point size = {generator->width, generator->height};
    smalti_scene *inner = random_inner_scene(generator, size);
    if (!inner) {
        return;
    }
    do {
        smalti_canvas_draw_scene(generator->canvas, inner);
        smalti_canvas_translate(generator->canvas, 7.25, 16);
        smalti_canvas_rotate(generator->canvas, 0.2);
        smalti_canvas_scale(generator->canvas, 0.8, 0.7);
    } while (random_one_in(generator->random, 2));
    smalti_scene_release(inner);
}

static void add_clip(const Generator *generator) {
    if (random_one_in(generator->random, 2)) {
        smalti_canvas_clip_rect(generator->canvas, random_rect(generator));
        return;
    }
    RandomShape shape = random_shape(generator);
    smalti_transform before = smalti_canvas_get_transform(generator->canvas);
    smalti_canvas_transform(generator->canvas, shape.frame);
    smalti_canvas_clip(generator->canvas, shape.path);
    smalti_canvas_set_transform(generator->canvas, before);
    smalti_path_destroy(shape.path);
}

static void draw_group(const Generator *generator) {
    Generator inner = *generator;
    inner.group_depth++;
    draw_items(&inner, 4);
}

static void draw_clipped_group(const Generator *generator) {
    do {
        add_clip(generator);
    } while (random_one_in(generator->random, 4));
    draw_group(generator);
}

static void draw_layer(const Generator *generator) {
    Random *random = generator->random;
    smalti_layer layer = {0};
    // Most operators erase much of what lies beneath, which would leave little to compare.
    bool confined = generator->group_depth > 0 || random_one_in(random, 2);
    if (confined && random_one_in(random, 2)) {
        layer.composite = (smalti_operator)random_below(random, SMALTI_OPERATOR_PLUS + 1);
    }
    if (!random_one_in(random, 3)) {
        layer.blend = (smalti_blend)random_below(random, SMALTI_BLEND_LUMINOSITY + 1);
    }
    smalti_path *clip = random_one_in(random, 2) ? random_plain_path(generator) : NULL;
    layer.clip = clip;
    smalti_canvas_begin_layer(generator->canvas, random_color(random).alpha, &layer);
    smalti_path_destroy(clip);
    draw_group(generator);
    smalti_canvas_end_layer(generator->canvas);
}

static void draw_masked_layer(const Generator *generator) {
    smalti_canvas_begin_layer(generator->canvas, 1, NULL);
    draw_group(generator);
    smalti_canvas_begin_mask(generator->canvas, (smalti_mask)random_below(generator->random, 3));
    draw_group(generator);
    smalti_canvas_end_layer(generator->canvas);
    smalti_canvas_end_layer(generator->canvas);
}

static void draw_filtered_layer(const Generator *generator) {
    Random *random = generator->random;
    RandomFilter filter;
    random_filter(generator, &filter);
    uint32_t use = random_below(random, 8);
    smalti_path *clip = use < 3 ? random_plain_path(generator) : NULL;
    smalti_layer layer = {.clip = clip,
                          .filter = use > 0 ? &filter.filter : NULL,
                          .backdrop = use < 2 ? &filter.filter : NULL};
    smalti_canvas_begin_layer(generator->canvas, random_one_in(random, 2) ? 1 : 0.7F, &layer);
    random_filter_release(&filter);
    smalti_path_destroy(clip);
    draw_group(generator);
    smalti_canvas_end_layer(generator->canvas);
}

// Deeper than any stack that a shader could keep in registers.
static void draw_deep_nest(const Generator *generator) {
    Random *random = generator->random;
    uint32_t levels = 5 + random_below(random, DEEP_NEST_LEVELS);
    smalti_point center = random_place(generator);
    smalti_path *disc = smalti_path_create();
    for (uint32_t level = 0; level < levels; level++) {
        smalti_path_clear(disc);
        smalti_path_circle(disc, center, random_between(random, 25, 40));
        smalti_layer layer = {.blend = (smalti_blend)random_below(random, 3)};
        if (random_one_in(random, 2)) {
            layer.clip = disc;
        }
        smalti_canvas_begin_layer(generator->canvas, 0.98F, &layer);
        smalti_canvas_fill(generator->canvas, disc, &(smalti_paint){.color = random_color(random)});
        if (random_one_in(random, 2)) {
            smalti_canvas_clip(generator->canvas, disc);
        }
    }
    smalti_path_destroy(disc);
    for (uint32_t level = 0; level < levels; level++) {
        smalti_canvas_end_layer(generator->canvas);
    }
}

// Hundreds of draws in one tile.
static void draw_crowd(const Generator *generator) {
    smalti_point corner = random_place(generator);
    smalti_rect box = {corner.x, corner.y, 10, 10};
    smalti_path *paths[8];
    for (size_t index = 0; index < LENGTH(paths); index++) {
        paths[index] = random_small_path(generator, box);
    }
    for (uint32_t left = 100 + random_below(generator->random, CROWD_SIZE); left > 0; left--) {
        smalti_paint paint = {.color = random_color(generator->random)};
        paint.color.alpha *= 0.3F;
        smalti_canvas_translate(generator->canvas, 0.01, 0.007);
        smalti_canvas_fill(generator->canvas, RANDOM_ITEM(generator->random, paths), &paint);
    }
    for (size_t index = 0; index < LENGTH(paths); index++) {
        smalti_path_destroy(paths[index]);
    }
}

typedef struct Item {
    void (*draw)(const Generator *generator);
    uint32_t weight;
    bool solid;
    uint32_t depth_limit; // Drawn only inside fewer groups and scenes than this; 0 for any.
} Item;

static const Item items[] = {
    {draw_shape, 90, true, 0},
    {draw_rect, 12, true, 0},
    {draw_group, 6, true, DEEPEST_GROUP},
    {draw_glyph_run, 10, true, 0},
    {draw_crowd, 1, true, 1},
    {draw_image, 10, false, 0},
    {draw_shadow, 8, false, 0},
    {draw_inner_scene, 8, false, DEEPEST_GROUP},
    {draw_clipped_group, 16, false, DEEPEST_GROUP},
    {draw_layer, 24, false, DEEPEST_GROUP},
    {draw_masked_layer, 8, false, DEEPEST_GROUP},
    {draw_filtered_layer, 36, false, 2},
    {draw_deep_nest, 2, false, 1},
};

static const Item *random_item(const Generator *generator) {
    uint32_t depth = generator->group_depth + generator->scene_depth;
    for (;;) {
        const Item *item = &RANDOM_ITEM(generator->random, items);
        bool allowed = (item->solid || !generator->solid) &&
                       (item->depth_limit == 0 || depth < item->depth_limit);
        if (allowed && random_below(generator->random, items[0].weight) < item->weight) {
            return item;
        }
    }
}

static void draw_items(const Generator *generator, uint32_t most) {
    for (uint32_t left = most - random_below(generator->random, most * 3 / 4 + 1); left > 0;
         left--) {
        smalti_canvas_save(generator->canvas);
        choose_coverage(generator);
        maybe_transform(generator);
        random_item(generator)->draw(generator);
        smalti_canvas_restore(generator->canvas);
    }
}

static smalti_scene *record(Generator generator, uint32_t most_items) {
    generator.canvas = smalti_canvas_create(generator.width, generator.height);
    draw_items(&generator, most_items);
    return finish_scene(generator.canvas);
}

smalti_scene *random_inner_scene(const Generator *outer, smalti_point size) {
    if (outer->scene_depth == DEEPEST_SCENE) {
        return NULL;
    }
    Generator inner = *outer;
    inner.width = size.x;
    inner.height = size.y;
    inner.scene_depth++;
    return record(inner, 3);
}

void random_scene_change_view(RandomScene *scene) {
    Generator generator = {.random = &scene->random,
                           .width = smalti_scene_width(scene->scene),
                           .height = smalti_scene_height(scene->scene)};
    scene->view = random_transform(&generator);
    scene->options.view = &scene->view;
}

static void choose_options(RandomScene *scene) {
    Random *random = &scene->random;
    if (random_one_in(random, 5)) {
        scene->options.antialias = (smalti_antialias)(1 + random_below(random, 2));
    }
    if (random_one_in(random, 2)) {
        scene->options.background = random_color(random);
    }
    if (random_one_in(random, 3)) {
        random_scene_change_view(scene);
    }
    if (random_one_in(random, 6)) {
        scene->options.width = 40 + random_below(random, 200);
        scene->options.height = 40 + random_below(random, 100);
    }
    scene->layout = random_layout(random);
}

void random_scene_create(uint64_t seed, RandomScene *result) {
    // Wide and tall pictures reach what is kept for each run of tiles or band of rows.
    static const smalti_point sizes[] = {{64, 64},  {97, 61},  {128, 96},  {150.5, 110.25},
                                         {33, 290}, {530, 40}, {200, 150}, {273, 259}};
    *result = (RandomScene){.seed = seed, .random = {seed}};
    Random *random = &result->random;
    for (size_t index = 0; index < RANDOM_IMAGE_COUNT; index++) {
        result->images[index] = random_image(random);
    }
    smalti_point size = RANDOM_ITEM(random, sizes);
    Generator generator = {.random = random,
                           .width = size.x,
                           .height = size.y,
                           .solid = seed % 3 == 0,
                           .images = result->images};
    result->scene = record(generator, generator.solid ? 24 : 14);
    choose_options(result);
}

void random_scene_destroy(RandomScene *scene) {
    smalti_scene_release(scene->scene);
    for (size_t index = 0; index < RANDOM_IMAGE_COUNT; index++) {
        smalti_image_release(scene->images[index]);
    }
}
