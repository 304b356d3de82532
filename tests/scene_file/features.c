#include "features.h"

static const smalti_paint red = {.color = {0.9f, 0.2f, 0.1f, 1}};
static const smalti_paint glass = {.color = {0.1f, 0.4f, 0.8f, 0.6f}};
static const smalti_rect square = {4.25, 3.5, 30, 28};

// Every verb, a crossing, an open subpath, and a subpath of no length.
static smalti_path *create_shape(void) {
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 8.1, 52.3);
    smalti_path_line_to(path, 30.7, 6.9);
    smalti_path_quad_to(path, 70.1, 20.3, 50.5, 56.9);
    smalti_path_cubic_to(path, 10.1, 3.3, -5.7, 20.9, 58.1, 25.3);
    smalti_path_close(path);
    smalti_path_move_to(path, 14.5, 59.5);
    smalti_path_line_to(path, 30.2, 44.4);
    smalti_path_line_to(path, 40.9, 60.1);
    smalti_path_move_to(path, 57.3, 7.7);
    smalti_path_close(path);
    return path;
}

static void draw_fills(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_canvas_fill(canvas, shape, &red);
    smalti_canvas_set_fill_rule(canvas, SMALTI_FILL_EVEN_ODD);
    smalti_canvas_translate(canvas, 3.3, 1.7);
    smalti_canvas_fill(canvas, shape, &glass);
    smalti_canvas_set_antialias(canvas, SMALTI_ANTIALIAS_NONE);
    smalti_canvas_transform(canvas, (smalti_transform){0.4, 0.1, -0.2, 0.5, 12, 1});
    smalti_canvas_fill(canvas, shape, NULL);
}

static void draw_far_coordinates(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_canvas_translate(canvas, -7654321.37, -1234567.91);
    smalti_canvas_fill_rect(canvas, (smalti_rect){7654330.1, 1234570.3, 20.7, 40.2}, &red);
    smalti_canvas_set_transform(canvas, smalti_transform_scaling(1e-12, 1e-12));
    smalti_path *vast = smalti_path_create();
    smalti_path_append(vast, shape, &(smalti_transform){1e12, 0, 0, 1e12, 0, 0});
    smalti_stroke dashed = {.dashes = (double[]){5e12, 2e12}, .dash_count = 2};
    smalti_canvas_stroke(canvas, vast, 3e12, &dashed, &glass);
    smalti_path_destroy(vast);
}

static void draw_strokes(smalti_canvas *canvas, const smalti_path *shape) {
    for (uint32_t i = 0; i < 4; i++) {
        smalti_stroke stroke = {i % 3, i, .miter_limit = 1.3 + i, .units = (i + 1) % 3};
        smalti_canvas_scale(canvas, 0.95, 0.8);
        smalti_canvas_stroke(canvas, shape, 4.7 - i, &stroke, i % 2 ? &red : &glass);
    }
}

static void draw_dashes(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_stroke stroke = {SMALTI_CAP_ROUND, .dashes = (double[]){7.1, 4.3, 0}, 3, -2.7};
    smalti_canvas_stroke(canvas, shape, 2.3, &stroke, &red);
}

static void draw_gradients(smalti_canvas *canvas, const smalti_path *shape) {
    static const smalti_stop stops[] = {{0.1, {0.9f, 0.1f, 0.3f, 1}},
                                        {0.4, {0.1f, 0.7f, 0.3f, 0.3f}},
                                        {0.9, {0.3f, 0.1f, 0.9f, 1}}};
    for (uint32_t i = 0; i < 3; i++) {
        smalti_gradient gradient = {i,    (i + 1) % 3, {20.1, 15.3}, {29.7, 23.1},   1.1,
                                    17.3, 0.7,         4.1,          stops,          LENGTH(stops),
                                    i,    i == 1,      i == 2,       .reserved = {0}};
        smalti_paint paint = {.gradient = &gradient,
                              .transform = &(smalti_transform){1, 0.2, 0, 1.3, 2, 1},
                              .opacity = &(float){0.9f}};
        smalti_canvas_fill(canvas, shape, &paint);
        smalti_canvas_transform(canvas, (smalti_transform){0.6, 0, 0, 0.6, 24, 0});
    }
}

static void draw_images(smalti_canvas *canvas, const smalti_path *shape) {
    uint8_t pixels[5 * 4 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(i * 37);
    }
    smalti_image *image = smalti_image_create(5, 4, pixels, NULL, NULL);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image}, square);
    for (uint32_t i = 1; i < 3; i++) {
        smalti_image_paint source = {image, {1, 0, 3, 4}, i, i, .extend_y = 3 - i};
        smalti_canvas_fill(
            canvas, shape,
            &(smalti_paint){.image = &source, .transform = &(smalti_transform){3, 1, 0, 2, 0, 0}});
        smalti_canvas_translate(canvas, 9, 5);
    }
    smalti_image_release(image);
}

static smalti_scene *record_cell(void) {
    smalti_canvas *canvas = smalti_canvas_create(9.5, 7);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0.5, 1, 5, 4}, &red);
    smalti_canvas_fill_rect(canvas, (smalti_rect){3, 3, 9, 3}, &glass);
    return finish_scene(canvas);
}

static void draw_pattern(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_pattern_paint pattern = {.cell = record_cell()};
    smalti_paint paint = {.pattern = &pattern,
                          .transform = &(smalti_transform){1, 0.3, -0.3, 1, 2, 1},
                          .opacity = &(float){0.8f}};
    smalti_canvas_fill(canvas, shape, &paint);
    smalti_scene_release(pattern.cell);
}

static void draw_inner_scenes(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_scene *inner = record_cell();
    smalti_canvas_draw_scene(canvas, inner);
    smalti_canvas_clip(canvas, shape);
    smalti_canvas_scale(canvas, 5, 7);
    smalti_canvas_draw_scene(canvas, inner);
    smalti_scene_release(inner);
}

static void draw_outlines(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_outline *outline = smalti_outline_create(shape, NULL);
    const smalti_placed_outline run[] = {
        {outline, 1.1, 2.2}, {outline, 22.7, 2.2}, {outline, 9, 33}};
    smalti_canvas_fill_outlines(canvas, run, LENGTH(run),
                                &(smalti_transform){0.4, 0, 0, 0.45, 0, 0}, &red);
    smalti_outline_release(outline);
}

static void draw_blurred_rect(smalti_canvas *canvas, const smalti_path *shape) {
    (void)shape;
    smalti_canvas_transform(canvas, (smalti_transform){1.2, 0.2, 0, 1.1, 7, 5});
    smalti_canvas_draw_blurred_rect(canvas, square, 6.5, 2.7, glass.color);
}

static void draw_clips(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_canvas_save(canvas);
    smalti_canvas_set_fill_rule(canvas, SMALTI_FILL_EVEN_ODD);
    smalti_canvas_clip(canvas, shape);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 20, 64, 44}, &red);
    smalti_canvas_clip_rect(canvas, square);
    smalti_canvas_fill(canvas, shape, &glass);
    smalti_canvas_restore(canvas);
    smalti_canvas_fill_rect(canvas, (smalti_rect){40, 0, 9, 64}, &glass);
}

static void draw_layers(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_canvas_fill(canvas, shape, &red);
    smalti_canvas_translate(canvas, 5, 3);
    smalti_canvas_begin_layer(canvas, 0.7f,
                              &(smalti_layer){SMALTI_BLEND_DIFFERENCE, .clip = shape});
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 9, 60, 40}, &glass);
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.composite = SMALTI_OPERATOR_XOR});
    smalti_canvas_fill_rect(canvas, square, &red);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_end_layer(canvas);
}

static void draw_masks(smalti_canvas *canvas, const smalti_path *shape) {
    for (smalti_mask mask = 0; mask <= SMALTI_MASK_LINEAR_LUMINANCE; mask++) {
        smalti_canvas_begin_layer(canvas, 1, NULL);
        smalti_canvas_fill_rect(canvas, (smalti_rect){0, 21 * (double)mask, 64, 20}, &red);
        smalti_canvas_begin_mask(canvas, mask);
        smalti_canvas_fill(canvas, shape, &glass);
        smalti_canvas_end_layer(canvas);
        smalti_canvas_end_layer(canvas);
    }
}

static void draw_backdrop(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_canvas_clip_rect(canvas, (smalti_rect){2, 2, 55.5, 58});
    smalti_canvas_fill_rect(canvas, square, &red);
    smalti_canvas_translate(canvas, 1.5, 0.5);
    smalti_canvas_blur_backdrop(canvas, shape, 2.5);
    smalti_canvas_fill(canvas, shape, &glass);
}

// Each primitive gets a filter and a quarter of the picture, so that every one shows.
static void draw_filtered(smalti_canvas *canvas, const smalti_path *shape,
                          const smalti_primitive *primitives, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const smalti_primitive chain[] = {{SMALTI_PRIMITIVE_OFFSET,
                                           .subregion = &(smalti_rect){16, 8, 40, 44},
                                           .offset = {6, -4}},
                                          primitives[i]};
        smalti_filter filter = {chain, LENGTH(chain), .region = &(smalti_rect){0, 0, 64, 64}};
        smalti_canvas_set_transform(
            canvas, (smalti_transform){0.5, 0, 0, 0.5, i & 1 ? 32 : 0, i & 2 ? 32 : 0});
        smalti_canvas_begin_layer(canvas, i == 0 ? 0.9f : 1, &(smalti_layer){.filter = &filter});
        smalti_canvas_fill(canvas, shape, &red);
        smalti_canvas_fill_rect(canvas, square, &glass);
        smalti_canvas_end_layer(canvas);
    }
}

static void draw_spreading_filters(smalti_canvas *canvas, const smalti_path *shape) {
    static const float weights[] = {1, 0, -1, 2, 3, 0.5f};
    const smalti_primitive primitives[] = {
        {SMALTI_PRIMITIVE_BLUR, .space = SMALTI_SPACE_LINEAR,
         .blur = {{4.5, 1.5}, SMALTI_EDGE_PAD}},
        {SMALTI_PRIMITIVE_DROP_SHADOW, .drop_shadow = {{4, 6}, {2, 3}, {0, 0.5f, 0, 0.8f}}},
        {SMALTI_PRIMITIVE_CONVOLVE,
         .convolve = {3, 2, weights, 2, 1, 4, 0.1f, SMALTI_EDGE_REPEAT, true}},
        {SMALTI_PRIMITIVE_MORPHOLOGY, .morphology = {{4, 2}, true}}};
    draw_filtered(canvas, shape, primitives, LENGTH(primitives));
}

static void draw_color_filters(smalti_canvas *canvas, const smalti_path *shape) {
    static const float table[] = {0.9f, 0.1f, 0.6f};
    const smalti_primitive primitives[] = {
        {SMALTI_PRIMITIVE_COLOR_MATRIX,
         .color_matrix = {0, 1, 0, 0, 0.1f, 0.5f, 0, 0.5f, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0.9f, 0}},
        {SMALTI_PRIMITIVE_TRANSFER,
         .transfer = {{SMALTI_TRANSFER_TABLE, .values = table, LENGTH(table)},
                      {SMALTI_TRANSFER_DISCRETE, .values = table, LENGTH(table)},
                      {SMALTI_TRANSFER_GAMMA, .gain = 0.9f, .exponent = 0.4f, .offset = 0.1f},
                      {SMALTI_TRANSFER_LINEAR, .gain = 0.8f, .offset = 0.05f}}},
        {SMALTI_PRIMITIVE_LIGHTING,
         .lighting =
             {SMALTI_LIGHT_SPOT, {1, 0.8f, 0.5f, 1}, {10, 5, 40}, {40, 35, 0}, 0.6, 2, 3, 1.2f, 4}},
        {SMALTI_PRIMITIVE_FLOOD, .subregion = &square, .flood = {0.2f, 0.8f, 0.3f, 0.7f}}};
    draw_filtered(canvas, shape, primitives, LENGTH(primitives));
}

static void draw_joining_filters(smalti_canvas *canvas, const smalti_path *shape) {
    static const int32_t inputs[] = {SMALTI_INPUT_SOURCE_ALPHA, 1};
    const smalti_primitive primitives[] = {
        {SMALTI_PRIMITIVE_COMPOSITE, 1, SMALTI_INPUT_SOURCE,
         .composite = {SMALTI_BLEND_SCREEN, SMALTI_OPERATOR_SOURCE_ATOP}},
        {SMALTI_PRIMITIVE_ARITHMETIC, SMALTI_INPUT_SOURCE, 1,
         .arithmetic = {0.3f, 0.5f, 0.2f, 0.1f}},
        {SMALTI_PRIMITIVE_MERGE, .merge = {inputs, LENGTH(inputs)}},
        {SMALTI_PRIMITIVE_DISPLACEMENT, SMALTI_INPUT_SOURCE, 1, .displacement = {{9, 14}, 2, 3}}};
    draw_filtered(canvas, shape, primitives, LENGTH(primitives));
}

static void draw_source_filters(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_scene *inner = record_cell();
    const smalti_primitive primitives[] = {
        {SMALTI_PRIMITIVE_TURBULENCE, .turbulence = {{0.07, 0.11}, 2, -17, true, false}},
        {SMALTI_PRIMITIVE_IMAGE, .image = {inner, &(smalti_transform){4, 1, 0, 6, 3, 2}}},
        {.kind = SMALTI_PRIMITIVE_TILE},
        {SMALTI_PRIMITIVE_TURBULENCE, .turbulence = {{0.05, 0.03}, 3, 5, false, true}}};
    draw_filtered(canvas, shape, primitives, LENGTH(primitives));
    smalti_scene_release(inner);
}

// Draws in one of sixteen parts of the picture, from a state that the caller restores.
static void begin_part(smalti_canvas *canvas, uint32_t part) {
    uint32_t row = part / 4;
    smalti_canvas_save(canvas);
    smalti_canvas_transform(canvas, (smalti_transform){0.25, 0, 0, 0.25, part % 4 * 16, row * 16});
    smalti_canvas_clip_rect(canvas, (smalti_rect){0, 0, 64, 64});
}

static void draw_layer_modes(smalti_canvas *canvas, const smalti_path *shape, bool blends) {
    for (uint32_t i = 0; i <= (blends ? SMALTI_BLEND_LUMINOSITY : SMALTI_OPERATOR_PLUS); i++) {
        begin_part(canvas, i);
        smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 44, 64}, &red);
        smalti_canvas_begin_layer(
            canvas, 1, &(smalti_layer){.blend = blends ? i : 0, .composite = blends ? 0 : i});
        smalti_canvas_fill(canvas, shape, &glass);
        smalti_canvas_end_layer(canvas);
        smalti_canvas_restore(canvas);
    }
}

static void draw_blend_modes(smalti_canvas *canvas, const smalti_path *shape) {
    draw_layer_modes(canvas, shape, true);
}

static void draw_operators(smalti_canvas *canvas, const smalti_path *shape) {
    draw_layer_modes(canvas, shape, false);
}

// Each fill rule, with anti-aliasing and without, in each command that takes a shape.
static void draw_coverage(smalti_canvas *canvas, const smalti_path *shape) {
    for (uint32_t i = 0; i < 12; i++) {
        begin_part(canvas, i);
        smalti_canvas_set_fill_rule(canvas, i % 2);
        smalti_canvas_set_antialias(canvas, i / 2 % 2);
        if (i < 4) {
            smalti_canvas_fill(canvas, shape, &red);
            smalti_canvas_stroke(canvas, shape, 5, NULL, &glass);
        } else {
            smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.clip = i < 8 ? shape : NULL});
            if (i >= 8) {
                smalti_canvas_clip(canvas, shape);
            }
            smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 64, 64}, &red);
            smalti_canvas_end_layer(canvas);
        }
        smalti_canvas_restore(canvas);
    }
}

// The filter has no region. It starts with a part of its source, so that edges show.
static void draw_filtered_part(smalti_canvas *canvas, const smalti_path *shape, uint32_t part,
                               smalti_primitive primitive) {
    const smalti_primitive chain[] = {
        {SMALTI_PRIMITIVE_OFFSET, .subregion = &(smalti_rect){16, 8, 24, 32}}, primitive};
    smalti_filter filter = {.primitives = chain, .primitive_count = LENGTH(chain)};
    begin_part(canvas, part);
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.filter = &filter});
    smalti_canvas_fill(canvas, shape, &red);
    smalti_canvas_fill_rect(canvas, square, &glass);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_restore(canvas);
}

static void draw_filter_modes(smalti_canvas *canvas, const smalti_path *shape) {
    for (uint32_t i = 0; i <= SMALTI_BLEND_LUMINOSITY; i++) {
        smalti_composite modes = {i, i % (SMALTI_OPERATOR_PLUS + 1)};
        draw_filtered_part(canvas, shape, i,
                           (smalti_primitive){SMALTI_PRIMITIVE_COMPOSITE, 1, SMALTI_INPUT_SOURCE,
                                              .composite = modes});
    }
}

static void draw_filter_edges(smalti_canvas *canvas, const smalti_path *shape) {
    static const float weights[] = {1, 0, 0, 0, 2};
    for (smalti_edge edge = 0; edge <= SMALTI_EDGE_REFLECT; edge++) {
        smalti_convolve kernel = {5, 1, weights, .target_x = 2, .edge = edge};
        draw_filtered_part(canvas, shape, edge,
                           (smalti_primitive){SMALTI_PRIMITIVE_BLUR, .blur = {{5, 3}, edge}});
        draw_filtered_part(canvas, shape, 4 + edge,
                           (smalti_primitive){SMALTI_PRIMITIVE_CONVOLVE, .convolve = kernel});
    }
}

// The choices that the other filters' drawings leave out.
static void draw_filter_options(smalti_canvas *canvas, const smalti_path *shape) {
    smalti_scene *inner = record_cell();
    const smalti_primitive primitives[] = {
        {SMALTI_PRIMITIVE_LIGHTING,
         .lighting = {SMALTI_LIGHT_DISTANT, red.color, {1, 2, 3}, .surface_scale = 2, .gain = 1}},
        {SMALTI_PRIMITIVE_LIGHTING,
         .lighting =
             {SMALTI_LIGHT_POINT, glass.color, {10, 20, 30}, .surface_scale = 2, .gain = 1}},
        {SMALTI_PRIMITIVE_TRANSFER, .transfer = {[1] = {SMALTI_TRANSFER_LINEAR, .gain = 2}}},
        {SMALTI_PRIMITIVE_MORPHOLOGY, .morphology = {{4, 8}, false}},
        {SMALTI_PRIMITIVE_DISPLACEMENT, SMALTI_INPUT_SOURCE, 1, .displacement = {{19, 24}, 0, 1}},
        {SMALTI_PRIMITIVE_IMAGE, .image = {.scene = inner}}};
    for (uint32_t i = 0; i < LENGTH(primitives); i++) {
        draw_filtered_part(canvas, shape, i, primitives[i]);
    }
    smalti_scene_release(inner);
}

const Feature features[] = {
    {"backdrop", draw_backdrop},
    {"blend-modes", draw_blend_modes},
    {"blurred-rect", draw_blurred_rect},
    {"clips", draw_clips},
    {"coverage", draw_coverage},
    {"dashes", draw_dashes},
    {"far-coordinates", draw_far_coordinates},
    {"fills", draw_fills},
    {"filters-color", draw_color_filters},
    {"filters-edges", draw_filter_edges},
    {"filters-joining", draw_joining_filters},
    {"filters-modes", draw_filter_modes},
    {"filters-options", draw_filter_options},
    {"filters-source", draw_source_filters},
    {"filters-spreading", draw_spreading_filters},
    {"gradients", draw_gradients},
    {"images", draw_images},
    {"inner-scenes", draw_inner_scenes},
    {"layers", draw_layers},
    {"masks", draw_masks},
    {"operators", draw_operators},
    {"outlines", draw_outlines},
    {"pattern", draw_pattern},
    {"strokes", draw_strokes},
};
const size_t feature_count = LENGTH(features);

smalti_scene *record_feature(const Feature *feature) {
    smalti_canvas *canvas = smalti_canvas_create(64, 64);
    smalti_path *shape = create_shape();
    feature->draw(canvas, shape);
    smalti_path_destroy(shape);
    return finish_scene(canvas);
}

smalti_scene *record_all_features(void) {
    smalti_canvas *canvas = smalti_canvas_create(64, 64);
    for (size_t i = 0; i < feature_count; i++) {
        smalti_scene *scene = record_feature(&features[i]);
        smalti_canvas_draw_scene(canvas, scene);
        smalti_scene_release(scene);
    }
    return finish_scene(canvas);
}
