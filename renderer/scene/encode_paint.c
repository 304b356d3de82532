// Colours, images and patterns.
#include "base/float_mode.h"
#include "scene/encode.h"

// A paint's origin is kept within this, so that no view maps it past the range of floats.
#define FARTHEST_ORIGIN 1e18

// Under the product of three levels, none of which is zero.
#define LEAST_PREMULTIPLIED 1e-22f

_Static_assert(SMALTI_EXTEND_REPEAT == EXTEND_REPEAT && SMALTI_EXTEND_REFLECT == EXTEND_REFLECT &&
                   SMALTI_SAMPLING_NEAREST == SAMPLING_NEAREST &&
                   SMALTI_SAMPLING_BICUBIC == SAMPLING_BICUBIC,
               "options are stored as they are given");

smalti_color smalti_rgba(uint32_t rgb, float alpha) {
    USE_DEFAULT_FLOAT_MODE();
    return (smalti_color){(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255,
                          (float)(rgb & 255) / 255, alpha};
}

smalti_color smalti_rgb(uint32_t rgb) {
    return smalti_rgba(rgb, 1);
}

void write_color(uint32_t *record, smalti_color color, float opacity) {
    FloatQuad levels = levels_of(&color);
    FloatQuad premultiplied =
        (FloatQuad){levels[0], levels[1], levels[2], 1} * (levels[3] * opacity);
    memcpy(record, &premultiplied, sizeof premultiplied);
}

static smalti_status store_color(smalti_canvas *canvas, const uint32_t record[4], Draw *draw) {
    float alpha = bits_float(record[3]);
    if (alpha == 0) {
        return SMALTI_OK;
    }
    draw->flags |= alpha == 1 ? DRAW_OCCLUDES : 0;
    return store_add(&canvas->store, record, 4, &draw->paint, &canvas->error);
}

smalti_status encode_color(smalti_canvas *canvas, smalti_color color, float opacity, Draw *draw) {
    if (!color_is_finite(color)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "a colour is not finite");
    }
    uint32_t record[4];
    write_color(record, color, opacity);
    return store_color(canvas, record, draw);
}

smalti_status encode_premultiplied(smalti_canvas *canvas, smalti_color color, Draw *draw) {
    const float channels[] = {color.red, color.green, color.blue, color.alpha};
    uint32_t record[COUNT_OF(channels)];
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        if (!(channels[i] >= 0 && channels[i] <= color.alpha && color.alpha <= 1)) {
            return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                               "a colour is not premultiplied, or not from 0 to 1");
        }
        record[i] = float_bits(channels[i] < LEAST_PREMULTIPLIED ? 0 : channels[i]);
    }
    return store_color(canvas, record, draw);
}

bool write_paint_header(uint32_t *record, const smalti_transform *to_scene, float opacity,
                        uint32_t options) {
    smalti_transform stored;
    if (!transform_invert(to_scene, &stored)) {
        return false;
    }
    stored.e = clamp_double(to_scene->e, -FARTHEST_ORIGIN, FARTHEST_ORIGIN);
    stored.f = clamp_double(to_scene->f, -FARTHEST_ORIGIN, FARTHEST_ORIGIN);
    write_transform(record, &stored);
    record[PAINT_OPACITY] = float_bits(opacity);
    record[PAINT_OPTIONS] = options;
    return true;
}

static bool same_slot(const ImageSlot *a, const ImageSlot *b) {
    return a->image == b->image && a->pattern == b->pattern && a->cell_map.a == b->cell_map.a &&
           a->cell_map.b == b->cell_map.b && a->cell_map.c == b->cell_map.c &&
           a->cell_map.d == b->cell_map.d;
}

// `record` lacks only its slot and its source.
static smalti_status add_image_paint(smalti_canvas *canvas, ImageSlot slot, const Coder *source,
                                     uint32_t *record, Draw *draw) {
    TRY(keep_source(canvas, source, &record[IMAGE_PAINT_WORDS]));
    smalti_scene *scene = &canvas->scene;
    if (scene->slots.count == 0 || !same_slot(&ARRAY_LAST(&scene->slots), &slot)) {
        if (!ARRAY_PUSH(&scene->slots, slot)) {
            return FAIL_MEMORY(&canvas->error);
        }
        counted_retain(slot.image ? &slot.image->counted : &slot.pattern->counted);
    }
    record[IMAGE_SLOT] = (uint32_t)scene->slots.count - 1;
    draw->flags |= PAINT_IMAGE;
    return store_add(&canvas->store, record, IMAGE_PAINT_WORDS + 1, &draw->paint, &canvas->error);
}

static smalti_status encode_image(smalti_canvas *canvas, const smalti_image_paint *paint,
                                  PaintPlace place, Draw *draw) {
    if (!paint->image || paint->sampling > SMALTI_SAMPLING_BICUBIC || !RESERVED_IS_ZERO(paint) ||
        MAX(paint->extend_x, paint->extend_y) > SMALTI_EXTEND_REFLECT) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "an image paint has no image, an unknown value or a reserved word set");
    }
    smalti_region whole = {0, 0, smalti_image_width(paint->image),
                           smalti_image_height(paint->image)};
    smalti_region source = region_is_zero(paint->source) ? whole : paint->source;
    if (!region_fits(source, whole.width, whole.height)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a source rectangle is empty or not inside its image");
    }
    uint32_t record[IMAGE_PAINT_WORDS + 1] = {[IMAGE_SOURCE] = double_word(source.x),
                                              double_word(source.y),
                                              double_word(source.width),
                                              double_word(source.height)};
    uint32_t options = paint->extend_x | paint->extend_y << OPTION_EXTEND_Y_SHIFT |
                       paint->sampling << OPTION_METHOD_SHIFT;
    if (!write_paint_header(record, &place.to_scene, place.opacity, options)) {
        return SMALTI_OK;
    }
    smalti_image_paint given = *paint;
    Coder coder = begin_source(canvas);
    code_place(&coder, &place);
    code_image_paint(&coder, &given);
    return add_image_paint(canvas, (ImageSlot){.image = paint->image}, &coder, record, draw);
}

static smalti_status encode_pattern_paint(smalti_canvas *canvas, const smalti_pattern_paint *paint,
                                          PaintPlace place, Draw *draw) {
    smalti_scene *cell = paint->cell;
    if (!cell || !RESERVED_IS_ZERO(paint)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a pattern has no cell, or a reserved word that is not zero");
    }
    TRY(canvas_note_nesting(canvas, 0, cell->summary.nesting + 1));
    smalti_transform size = smalti_transform_scaling(cell->width, cell->height);
    ImageSlot slot = {.pattern = cell, .cell_map = transform_multiply(&place.to_scene, &size)};
    uint32_t record[IMAGE_PAINT_WORDS + 1] = {0};
    uint32_t options = EXTEND_REPEAT | EXTEND_REPEAT << OPTION_EXTEND_Y_SHIFT;
    if (!write_paint_header(record, &slot.cell_map, place.opacity, options)) {
        return SMALTI_OK;
    }
    Coder source = begin_source(canvas);
    code_place(&source, &place);
    return add_image_paint(canvas, slot, &source, record, draw);
}

smalti_status encode_any_paint(smalti_canvas *canvas, const smalti_paint *paint, Draw *draw) {
    int source_count =
        (paint->gradient != NULL) + (paint->image != NULL) + (paint->pattern != NULL);
    if (source_count > 1 || !RESERVED_IS_ZERO(paint)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a paint has more than one source, or a reserved word that is not zero");
    }
    if ((paint->opacity && !isfinite(*paint->opacity)) ||
        (paint->transform && !transform_is_finite(paint->transform))) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a paint's opacity or transform is not finite");
    }
    float opacity = paint->opacity ? level_of(*paint->opacity) : 1;
    if (source_count == 0) {
        return encode_color(canvas, paint->color, opacity, draw);
    }
    PaintPlace place = {canvas->state.transform, opacity};
    if (paint->transform) {
        place.to_scene = transform_multiply(&canvas->state.transform, paint->transform);
    }
    if (paint->gradient) {
        return encode_gradient(canvas, paint->gradient, &place, draw);
    }
    return paint->image ? encode_image(canvas, paint->image, place, draw)
                        : encode_pattern_paint(canvas, paint->pattern, place, draw);
}
