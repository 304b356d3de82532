#include "scene/coder.h"

_Static_assert(sizeof(smalti_transform) == 48 && sizeof(smalti_rect) == 32 &&
                   sizeof(smalti_point) == 16 && sizeof(smalti_point_3d) == 24 &&
                   sizeof(smalti_color) == 16 && sizeof(smalti_stop) == 24,
               "these are stored as they lie");

uint32_t take_varint(Coder *coder) {
    uint64_t number = 0;
    for (uint32_t shift = 0; coder_expect(coder, shift < 32 && coder->next < coder->end);
         shift += 7) {
        uint8_t byte = *coder->next++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return coder_expect(coder, number <= UINT32_MAX) ? (uint32_t)number : 0;
        }
    }
    return 0;
}

bool take_flag(Coder *coder) {
    uint32_t number = take_varint(coder);
    return coder_expect(coder, number <= 1) && number == 1;
}

// Each of these takes the value to write, and returns it or the one that it read.
static inline uint32_t code_varint(Coder *coder, uint32_t number) {
    if (!coder->output) {
        return take_varint(coder);
    }
    put_varint(coder, number);
    return number;
}

static bool code_flag(Coder *coder, bool flag) {
    return coder->output ? code_varint(coder, flag) != 0 : take_flag(coder);
}

#define CODE_VARINT(coder, field) ((field) = code_varint(coder, field))
#define CODE_FLAG(coder, field) ((field) = code_flag(coder, field))

static void *allocate(Coder *coder, size_t size) {
    void *memory = arena_allocate(coder->arena, size);
    coder->status = memory ? coder->status : SMALTI_ERROR_MEMORY;
    return memory;
}

static const void *code_items(Coder *coder, const void *items, uint64_t count, size_t item_size) {
    if (coder->output) {
        put_bytes(coder, items, count * item_size);
        return items;
    }
    if (count == 0 || !coder_expect(coder, count <= coder_remaining(coder) / item_size)) {
        return NULL;
    }
    void *copy = allocate(coder, count * item_size);
    if (copy) {
        code_bytes(coder, copy, count * item_size);
    }
    return copy;
}

#define CODE_LIST(coder, items, count)                                                             \
    ((count) = code_varint(coder, (uint32_t)(count)),                                              \
     (items) = code_items(coder, items, count, sizeof *(items)))

#define CODE_OPTIONAL(coder, pointer)                                                              \
    ((pointer) = code_items(coder, pointer, code_flag(coder, (pointer) != NULL), sizeof *(pointer)))

void code_place(Coder *coder, PaintPlace *place) {
    CODE_PLAIN(coder, place->to_scene);
    CODE_PLAIN(coder, place->opacity);
}

__attribute__((flatten)) void code_gradient(Coder *coder, smalti_gradient *gradient) {
    CODE_VARINT(coder, gradient->kind);
    CODE_VARINT(coder, gradient->extend);
    CODE_VARINT(coder, gradient->space);
    CODE_FLAG(coder, gradient->premultiplied);
    CODE_FLAG(coder, gradient->dither);
    CODE_PLAIN(coder, gradient->start);
    if (gradient->kind == SMALTI_GRADIENT_CONIC) {
        CODE_PLAIN(coder, gradient->start_angle);
        CODE_PLAIN(coder, gradient->sweep_angle);
    } else {
        CODE_PLAIN(coder, gradient->end);
    }
    if (gradient->kind == SMALTI_GRADIENT_RADIAL) {
        CODE_PLAIN(coder, gradient->start_radius);
        CODE_PLAIN(coder, gradient->end_radius);
    }
    CODE_LIST(coder, gradient->stops, gradient->stop_count);
}

void code_image_paint(Coder *coder, smalti_image_paint *paint) {
    CODE_VARINT(coder, paint->source.x);
    CODE_VARINT(coder, paint->source.y);
    CODE_VARINT(coder, paint->source.width);
    CODE_VARINT(coder, paint->source.height);
    CODE_VARINT(coder, paint->sampling);
    CODE_VARINT(coder, paint->extend_x);
    CODE_VARINT(coder, paint->extend_y);
}

void code_blurred_rect(Coder *coder, BlurredRect *blurred) {
    CODE_PLAIN(coder, blurred->transform);
    CODE_PLAIN(coder, blurred->rect);
    CODE_PLAIN(coder, blurred->radius);
    CODE_PLAIN(coder, blurred->sigma);
    CODE_PLAIN(coder, blurred->color);
}

void code_dashes(Coder *coder, Dashes *dashes) {
    CODE_PLAIN(coder, dashes->offset);
    CODE_LIST(coder, dashes->lengths, dashes->count);
}

static void code_transfer(Coder *coder, smalti_transfer *function) {
    CODE_VARINT(coder, function->kind);
    if (function->kind == SMALTI_TRANSFER_TABLE || function->kind == SMALTI_TRANSFER_DISCRETE) {
        CODE_LIST(coder, function->values, function->value_count);
    } else if (function->kind != SMALTI_TRANSFER_IDENTITY) {
        CODE_PLAIN(coder, function->gain);
        CODE_PLAIN(coder, function->exponent);
        CODE_PLAIN(coder, function->offset);
    }
}

static void code_convolve(Coder *coder, smalti_convolve *kernel) {
    CODE_VARINT(coder, kernel->columns);
    CODE_VARINT(coder, kernel->rows);
    CODE_VARINT(coder, kernel->target_x);
    CODE_VARINT(coder, kernel->target_y);
    CODE_VARINT(coder, kernel->edge);
    CODE_FLAG(coder, kernel->preserves_alpha);
    CODE_PLAIN(coder, kernel->divisor);
    CODE_PLAIN(coder, kernel->bias);
    kernel->weights = code_items(coder, kernel->weights, (uint64_t)kernel->columns * kernel->rows,
                                 sizeof *kernel->weights);
}

static void code_lighting(Coder *coder, smalti_lighting *lighting) {
    CODE_VARINT(coder, lighting->light);
    CODE_PLAIN(coder, lighting->color);
    CODE_PLAIN(coder, lighting->position);
    CODE_PLAIN(coder, lighting->target);
    CODE_PLAIN(coder, lighting->cone_angle);
    CODE_PLAIN(coder, lighting->spot_exponent);
    CODE_PLAIN(coder, lighting->surface_scale);
    CODE_PLAIN(coder, lighting->gain);
    CODE_PLAIN(coder, lighting->shininess);
}

static void code_turbulence(Coder *coder, smalti_turbulence *turbulence) {
    CODE_PLAIN(coder, turbulence->frequency);
    CODE_VARINT(coder, turbulence->octaves);
    CODE_PLAIN(coder, turbulence->seed);
    CODE_FLAG(coder, turbulence->is_fractal);
    CODE_FLAG(coder, turbulence->stitches);
}

// With no default, the compiler names a kind that is missing here.
static void code_parameters(Coder *coder, smalti_primitive *primitive) {
    switch (primitive->kind) {
    case SMALTI_PRIMITIVE_BLUR:
        CODE_PLAIN(coder, primitive->blur.sigma);
        CODE_VARINT(coder, primitive->blur.edge);
        break;
    case SMALTI_PRIMITIVE_COLOR_MATRIX:
        CODE_PLAIN(coder, primitive->color_matrix);
        break;
    case SMALTI_PRIMITIVE_DROP_SHADOW:
        CODE_PLAIN(coder, primitive->drop_shadow.offset);
        CODE_PLAIN(coder, primitive->drop_shadow.sigma);
        CODE_PLAIN(coder, primitive->drop_shadow.color);
        break;
    case SMALTI_PRIMITIVE_OFFSET:
        CODE_PLAIN(coder, primitive->offset);
        break;
    case SMALTI_PRIMITIVE_FLOOD:
        CODE_PLAIN(coder, primitive->flood);
        break;
    case SMALTI_PRIMITIVE_COMPOSITE:
        CODE_VARINT(coder, primitive->composite.blend);
        CODE_VARINT(coder, primitive->composite.composite);
        break;
    case SMALTI_PRIMITIVE_ARITHMETIC:
        CODE_PLAIN(coder, primitive->arithmetic);
        break;
    case SMALTI_PRIMITIVE_MERGE:
        CODE_LIST(coder, primitive->merge.inputs, primitive->merge.input_count);
        break;
    case SMALTI_PRIMITIVE_TRANSFER:
        for (size_t i = 0; i < COUNT_OF(primitive->transfer); i++) {
            code_transfer(coder, &primitive->transfer[i]);
        }
        break;
    case SMALTI_PRIMITIVE_CONVOLVE:
        code_convolve(coder, &primitive->convolve);
        break;
    case SMALTI_PRIMITIVE_MORPHOLOGY:
        CODE_PLAIN(coder, primitive->morphology.radius);
        CODE_FLAG(coder, primitive->morphology.dilates);
        break;
    case SMALTI_PRIMITIVE_DISPLACEMENT:
        CODE_PLAIN(coder, primitive->displacement.scale);
        CODE_VARINT(coder, primitive->displacement.x_channel);
        CODE_VARINT(coder, primitive->displacement.y_channel);
        break;
    case SMALTI_PRIMITIVE_LIGHTING:
        code_lighting(coder, &primitive->lighting);
        break;
    case SMALTI_PRIMITIVE_TURBULENCE:
        code_turbulence(coder, &primitive->turbulence);
        break;
    case SMALTI_PRIMITIVE_IMAGE:
        CODE_OPTIONAL(coder, primitive->image.transform);
        break;
    case SMALTI_PRIMITIVE_TILE:
        break;
    }
}

static void code_primitive(Coder *coder, smalti_primitive *primitive) {
    CODE_VARINT(coder, primitive->kind);
    CODE_PLAIN(coder, primitive->input);
    CODE_PLAIN(coder, primitive->second_input);
    CODE_VARINT(coder, primitive->space);
    CODE_OPTIONAL(coder, primitive->subregion);
    code_parameters(coder, primitive);
}

void code_filter(Coder *coder, smalti_filter *filter) {
    CODE_OPTIONAL(coder, filter->region);
    size_t count = code_varint(coder, (uint32_t)filter->primitive_count);
    if (coder->output) {
        for (size_t i = 0; i < count; i++) {
            smalti_primitive primitive = filter->primitives[i];
            code_primitive(coder, &primitive);
        }
    } else if (count > SMALTI_MAX_FILTER_PRIMITIVES) {
        coder->status = SMALTI_ERROR_LIMIT;
    } else if (count > 0) {
        smalti_primitive *primitives = allocate(coder, count * sizeof *primitives);
        for (size_t i = 0; primitives && i < count; i++) {
            code_primitive(coder, memset(&primitives[i], 0, sizeof *primitives));
        }
        filter->primitives = primitives;
        filter->primitive_count = primitives ? count : 0;
    }
}
