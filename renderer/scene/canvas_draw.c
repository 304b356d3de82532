// The canvas calls that paint.
#include "base/float_mode.h"
#include "scene/encode.h"

// A blurred rectangle is drawn this many deviations, and this many canvas units, past its sides.
#define BLUR_MARGIN_SIGMAS 3.5
#define BLUR_MARGIN_UNITS 2.0

static smalti_status fill_path(smalti_canvas *canvas, const smalti_path *path, Draw draw) {
    EncodedPath encoded;
    TRY(encode_path(canvas, path, &canvas->state.transform, &encoded));
    return transform_is_flat(&canvas->state.transform) ? SMALTI_OK
                                                       : canvas_add_fill(canvas, draw, &encoded);
}

// With all calls inlined, the draw stays in registers.
__attribute__((flatten)) void smalti_canvas_fill(smalti_canvas *canvas, const smalti_path *path,
                                                 const smalti_paint *paint) {
    USE_DEFAULT_FLOAT_MODE();
    if (!canvas_is_sound(canvas)) {
        return;
    }
    Draw draw = {.flags = canvas->state.fill_flags};
    if (encode_paint(canvas, paint, &draw) == SMALTI_OK) {
        fill_path(canvas, path, draw);
    }
}

const smalti_path *canvas_rect_path(smalti_canvas *canvas, smalti_rect rect) {
    if (!canvas) {
        return NULL;
    }
    smalti_path_clear(&canvas->scratch.shape);
    smalti_path_rect(&canvas->scratch.shape, rect);
    return &canvas->scratch.shape;
}

void smalti_canvas_fill_rect(smalti_canvas *canvas, smalti_rect rect, const smalti_paint *paint) {
    smalti_canvas_fill(canvas, canvas_rect_path(canvas, rect), paint);
}

void smalti_canvas_draw_image(smalti_canvas *canvas, const smalti_image_paint *image,
                              smalti_rect rect) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_image_paint source = image ? *image : (smalti_image_paint){0};
    smalti_region part = source.source;
    if (source.image && region_is_zero(part)) {
        part.width = smalti_image_width(source.image);
        part.height = smalti_image_height(source.image);
    }
    smalti_transform placement = {rect.width / MAX(part.width, 1),   0,      0,
                                  rect.height / MAX(part.height, 1), rect.x, rect.y};
    smalti_canvas_fill_rect(canvas, rect,
                            &(smalti_paint){.image = &source, .transform = &placement});
}

static smalti_status draw_blurred_rect(smalti_canvas *canvas, smalti_rect rect, double radius,
                                       double sigma, smalti_color color) {
    if (!(isfinite(radius) && isfinite(sigma) && radius >= 0 && sigma >= 0 &&
          color_is_finite(color))) {
        return CANVAS_FAIL(
            canvas, SMALTI_ERROR_ARGUMENT,
            "a blurred rectangle's radius, sigma or colour is negative or not finite");
    }
    smalti_point opposite = {rect.x + rect.width, rect.y + rect.height};
    if (!point_is_finite(opposite)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "a blurred rectangle is not finite");
    }
    smalti_point half = {fabs(rect.width) / 2, fabs(rect.height) / 2};
    double size = MAX(MAX(half.x, half.y), sigma);
    smalti_transform frame = {size, 0, 0, size, rect.x + rect.width / 2, rect.y + rect.height / 2};
    const smalti_transform *transform = &canvas->state.transform;
    smalti_transform to_scene = transform_multiply(transform, &frame);
    smalti_transform inverse;
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, BLUR_WORDS + 1, &record, &canvas->error));
    if (!transform_invert(transform, &inverse) || !write_paint_header(record, &to_scene, 1, 0)) {
        return SMALTI_OK;
    }
    DoublePair rounding = {MIN(radius, MIN(half.x, half.y)), sigma};
    FloatQuad lengths =
        quad_join(matrix_floats(pair_at(&half) / size), matrix_floats(rounding / size));
    memcpy(record + BLUR_HALF_SIZE, &lengths, sizeof lengths);
    write_color(record + BLUR_COLOR, color, 1);
    Coder source = begin_source(canvas);
    code_blurred_rect(&source, &(BlurredRect){*transform, rect, radius, sigma, color});
    TRY(keep_source(canvas, &source, &record[BLUR_WORDS]));
    Draw draw = {PAINT_BLURRED_RECT, .paint = share_derived(&canvas->store, BLUR_WORDS + 1)};
    double margin = BLUR_MARGIN_SIGMAS * sigma + BLUR_MARGIN_UNITS * transform_gain(&inverse);
    Extent reach =
        extent_grow(extent_with((Extent){rect.x, rect.y, rect.x, rect.y}, opposite), margin);
    return fill_path(canvas, canvas_rect_path(canvas, extent_rect(reach)), draw);
}

void smalti_canvas_draw_blurred_rect(smalti_canvas *canvas, smalti_rect rect, double radius,
                                     double sigma, smalti_color color) {
    USE_DEFAULT_FLOAT_MODE();
    if (canvas_is_sound(canvas)) {
        draw_blurred_rect(canvas, rect, radius, sigma, color);
    }
}

static smalti_status draw_scene(smalti_canvas *canvas, smalti_scene *scene) {
    if (!scene) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "the scene to draw is NULL");
    }
    const smalti_transform *transform = &canvas->state.transform;
    const Summary *inner = &scene->summary;
    if (inner->draw_count == 0 || transform_is_flat(transform)) {
        return SMALTI_OK;
    }
    Summary placed = *inner;
    placed.magnitude =
        inner->magnitude * transform_gain(transform) + fabs(transform->e) + fabs(transform->f);
    TRY(note_magnitude(canvas, placed.magnitude));
    if (!extent_is_empty(inner->bounds)) {
        placed.bounds = transform_extent(transform, inner->bounds);
    }
    TRY(canvas_add_instance(canvas, (Instance){.scene = scene, .transform = *transform}, &placed));
    counted_retain(&scene->counted);
    return SMALTI_OK;
}

void smalti_canvas_draw_scene(smalti_canvas *canvas, smalti_scene *scene) {
    USE_DEFAULT_FLOAT_MODE();
    if (canvas_is_sound(canvas)) {
        draw_scene(canvas, scene);
    }
}

static smalti_status draw_stamp(smalti_canvas *canvas) {
    uint32_t record[IMAGE_PAINT_WORDS] = {0};
    write_paint_header(record, &IDENTITY_TRANSFORM, 1, SAMPLING_NEAREST << OPTION_METHOD_SHIFT);
    Draw draw = {.flags = PAINT_IMAGE};
    TRY(store_add(&canvas->store, record, IMAGE_PAINT_WORDS, &draw.paint, &canvas->error));
    return fill_path(canvas, canvas_rect_path(canvas, (smalti_rect){0, 0, 1, 1}), draw);
}

smalti_scene *stamp_scene_create(void) {
    smalti_canvas *canvas = smalti_canvas_create(1, 1);
    if (canvas) {
        draw_stamp(canvas);
    }
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    smalti_canvas_destroy(canvas);
    return scene;
}
