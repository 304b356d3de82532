// The calls that build the filter.
#include <string.h>

#include "calls.h"

// Keeps the values for the primitive to point to. Past the most that fit, it replaces the last.
static PrimitiveData *next_data(Program *program, const Values *values) {
    program->filter.primitive_count += program->filter.primitive_count < MOST_ITEMS;
    PrimitiveData *data = &program->primitive_data[program->filter.primitive_count - 1];
    data->values = *values;
    for (size_t i = 0; i < MOST_NUMBERS; i++) {
        data->values.single[i] = share_of(values, i);
    }
    return data;
}

static smalti_primitive *last_primitive(Program *program) {
    size_t count = program->filter.primitive_count;
    return &program->primitives[count > 0 ? count - 1 : 0];
}

static void add(Program *program, const Values *values, smalti_primitive primitive) {
    next_data(program, values);
    *last_primitive(program) = primitive;
}

static int32_t input_of(const Program *program, const Values *values, size_t index) {
    uint32_t count = (uint32_t)program->filter.primitive_count + 2;
    return (int32_t)choice_of(values, index, count) + SMALTI_INPUT_SOURCE_ALPHA;
}

static void clear(Program *program, const Values *values) {
    (void)values;
    program->filter = (smalti_filter){.primitives = program->primitives};
}

static void set_region(Program *program, const Values *values) {
    program->filter_region = rect_of(values, 0);
    program->filter.region = &program->filter_region;
}

static void set_subregion(Program *program, const Values *values) {
    smalti_primitive *primitive = last_primitive(program);
    PrimitiveData *data = &program->primitive_data[primitive - program->primitives];
    data->subregion = rect_of(values, 0);
    primitive->subregion = &data->subregion;
}

static void set_inputs(Program *program, const Values *values) {
    smalti_primitive *primitive = last_primitive(program);
    primitive->input = input_of(program, values, 0);
    primitive->second_input = input_of(program, values, 1);
    primitive->space = choice_of(values, 2, 2);
}

static void blur(Program *program, const Values *values) {
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_BLUR,
                           .blur = {point_of(values, 0), choice_of(values, 0, 4)}});
}

static void color_matrix(Program *program, const Values *values) {
    const PrimitiveData *data = next_data(program, values);
    smalti_primitive *primitive = last_primitive(program);
    *primitive = (smalti_primitive){.kind = SMALTI_PRIMITIVE_COLOR_MATRIX};
    memcpy(primitive->color_matrix, data->values.single, sizeof primitive->color_matrix);
}

static void drop_shadow(Program *program, const Values *values) {
    smalti_drop_shadow shadow = {point_of(values, 0), point_of(values, 2), color_of(values, 4)};
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_DROP_SHADOW, .drop_shadow = shadow});
}

static void offset(Program *program, const Values *values) {
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_OFFSET, .offset = point_of(values, 0)});
}

static void flood(Program *program, const Values *values) {
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_FLOOD, .flood = color_of(values, 0)});
}

static void composite(Program *program, const Values *values) {
    smalti_composite modes = {choice_of(values, 0, SMALTI_BLEND_LUMINOSITY + 1),
                              choice_of(values, 1, SMALTI_OPERATOR_PLUS + 1)};
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_COMPOSITE, .composite = modes});
}

static void arithmetic(Program *program, const Values *values) {
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_ARITHMETIC,
                           .arithmetic = {share_of(values, 0), share_of(values, 1),
                                          share_of(values, 2), share_of(values, 3)}});
}

static void merge(Program *program, const Values *values) {
    PrimitiveData *data = next_data(program, values);
    for (size_t i = 0; i < 3; i++) {
        data->inputs[i] = input_of(program, values, i);
    }
    *last_primitive(program) = (smalti_primitive){.kind = SMALTI_PRIMITIVE_MERGE,
                                                  .merge = {data->inputs, choice_of(values, 3, 3)}};
}

static void transfer(Program *program, const Values *values) {
    const float *shares = next_data(program, values)->values.single;
    smalti_primitive *primitive = last_primitive(program);
    *primitive = (smalti_primitive){.kind = SMALTI_PRIMITIVE_TRANSFER};
    for (size_t i = 0; i < 4; i++) {
        primitive->transfer[i] =
            (smalti_transfer){choice_of(values, i, 5), shares[i],  shares[i + 1],
                              shares[i + 2],           shares + i, choice_of(values, 4, 4)};
    }
}

static void convolve(Program *program, const Values *values) {
    const float *shares = next_data(program, values)->values.single;
    smalti_convolve kernel = {.columns = 1 + choice_of(values, 0, 3),
                              .rows = 1 + choice_of(values, 1, 3),
                              .weights = shares + 2,
                              .target_x = flag_of(values, 2, 0),
                              .target_y = flag_of(values, 2, 1),
                              .divisor = shares[0],
                              .bias = shares[1],
                              .edge = choice_of(values, 3, 4),
                              .preserves_alpha = flag_of(values, 2, 2)};
    *last_primitive(program) =
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_CONVOLVE, .convolve = kernel};
}

static void morphology(Program *program, const Values *values) {
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_MORPHOLOGY,
                           .morphology = {point_of(values, 0), flag_of(values, 0, 0)}});
}

static void displacement(Program *program, const Values *values) {
    smalti_displacement map = {point_of(values, 0), choice_of(values, 0, 4),
                               choice_of(values, 1, 4)};
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_DISPLACEMENT, .displacement = map});
}

static void lighting(Program *program, const Values *values) {
    const double *number = values->number;
    smalti_lighting light = {.light = choice_of(values, 0, 3),
                             .color = color_of(values, 0),
                             .position = {number[4], number[5], number[6]},
                             .target = {number[7], number[8], number[9]},
                             .cone_angle = number[10] / 16,
                             .spot_exponent = values->single[11],
                             .surface_scale = values->single[12],
                             .gain = share_of(values, 13),
                             .shininess = values->single[14]};
    add(program, values, (smalti_primitive){.kind = SMALTI_PRIMITIVE_LIGHTING, .lighting = light});
}

static void turbulence(Program *program, const Values *values) {
    smalti_turbulence noise = {{values->number[0] / 64, values->number[1] / 64},
                               choice_of(values, 0, 18),
                               (int8_t)values->choice[1] * (1 << choice_of(values, 2, 24)),
                               flag_of(values, 3, 0),
                               flag_of(values, 3, 1)};
    add(program, values,
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_TURBULENCE, .turbulence = noise});
}

static void image(Program *program, const Values *values) {
    PrimitiveData *data = next_data(program, values);
    data->transform = transform_of(values);
    *last_primitive(program) =
        (smalti_primitive){.kind = SMALTI_PRIMITIVE_IMAGE, .image.transform = &data->transform};
}

static void tile(Program *program, const Values *values) {
    add(program, values, (smalti_primitive){.kind = SMALTI_PRIMITIVE_TILE});
}

const smalti_filter *filter_of(Program *program) {
    for (size_t i = 0; i < program->filter.primitive_count; i++) {
        if (program->primitives[i].kind == SMALTI_PRIMITIVE_IMAGE) {
            program->primitives[i].image.scene = program->inner;
        }
    }
    program->filter.primitives = program->primitives;
    return &program->filter;
}

const Call filter_calls[] = {
    {clear, 0, 0},        {set_region, 4, 0}, {set_subregion, 4, 0},
    {set_inputs, 0, 3},   {blur, 2, 1},       {color_matrix, 20, 0},
    {drop_shadow, 8, 0},  {offset, 2, 0},     {flood, 4, 0},
    {composite, 0, 2},    {arithmetic, 4, 0}, {merge, 0, 4},
    {transfer, 7, 5},     {convolve, 11, 4},  {morphology, 2, 1},
    {displacement, 2, 2}, {lighting, 15, 1},  {turbulence, 2, 4},
    {image, 6, 0},        {tile, 0, 0},       {0},
};
