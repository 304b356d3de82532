// Reads the attributes of each kind of primitive element. An invalid value counts as a missing one.
#include <math.h>

#include "svg/filter/builder.h"
#include "svg/omissions.h"

typedef struct {
    const float *items;
    size_t count;
} NumberList;

// Gives how many numbers the attribute is, or 0 if it is anything else or more than `most`.
static size_t read_numbers(const Node *node, AttributeName name, double *numbers, size_t most) {
    Span text = node_attribute(node, name);
    size_t count = take_numbers(&text, numbers, most);
    return span_is_blank(text) ? count : 0;
}

static double number_or(const Node *node, AttributeName name, double fallback) {
    double number = 0;
    return read_numbers(node, name, &number, 1) == 1 ? number : fallback;
}

static float float_or(const Node *node, AttributeName name, double fallback) {
    return (float)number_or(node, name, fallback);
}

// One number for both axes, or one for each.
static smalti_point pair_or(const Node *node, AttributeName name, double fallback) {
    double numbers[2];
    size_t count = read_numbers(node, name, numbers, COUNT_OF(numbers));
    return count == 0 ? (smalti_point){fallback, fallback}
                      : (smalti_point){numbers[0], numbers[count - 1]};
}

static NumberList read_list(Builder *builder, const Node *node, AttributeName name) {
    Span text = node_attribute(node, name);
    float *items = builder_allocate(builder, (span_length(text) / 2 + 1) * sizeof *items);
    size_t count = 0;
    double number = 0;
    for (skip_spaces(&text); items && take_number(&text, &number); skip_separator(&text)) {
        items[count++] = (float)number;
    }
    return (NumberList){items, span_is_empty(text) ? count : 0};
}

static uint8_t keyword_or(const Node *node, AttributeName name, const Keyword *keywords,
                          uint8_t fallback) {
    Span text = node_attribute(node, name);
    uint8_t value = 0;
    return take_listed_keyword(&text, keywords, &value) && span_is_blank(text) ? value : fallback;
}

static smalti_point in_user_units(const Builder *builder, smalti_point distance) {
    return (smalti_point){distance.x * builder->units.a, distance.y * builder->units.d};
}

// A negative side turns the effect off.
static smalti_point size_or_none(smalti_point size) {
    return size.x < 0 || size.y < 0 ? (smalti_point){0, 0} : size;
}

static smalti_point read_offset_or(const Builder *builder, const Node *node, double fallback) {
    return in_user_units(builder, (smalti_point){number_or(node, ATTRIBUTE_DX, fallback),
                                                 number_or(node, ATTRIBUTE_DY, fallback)});
}

static smalti_point read_sigma_or(const Builder *builder, const Node *node, double fallback) {
    return in_user_units(builder, size_or_none(pair_or(node, ATTRIBUTE_STD_DEVIATION, fallback)));
}

static smalti_edge read_edge_or(const Node *node, smalti_edge fallback) {
    static const Keyword edges[] = {{"none", SMALTI_EDGE_TRANSPARENT},
                                    {"duplicate", SMALTI_EDGE_PAD},
                                    {"wrap", SMALTI_EDGE_REPEAT},
                                    {"mirror", SMALTI_EDGE_REFLECT},
                                    {0}};
    return keyword_or(node, ATTRIBUTE_EDGE_MODE, edges, (uint8_t)fallback);
}

static smalti_color flood_color(const Style *style) {
    smalti_color color = ink_color(style, &style->filter.flood_color);
    color.alpha *= (float)style->filter.flood_opacity;
    return color;
}

static void read_blend(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    (void)builder;
    primitive->composite.blend =
        keyword_or(element->node, ATTRIBUTE_MODE, blend_modes, SMALTI_BLEND_NORMAL);
}

static void read_composite(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    static const Keyword operators[] = {
        {"in", SMALTI_OPERATOR_SOURCE_IN},     {"out", SMALTI_OPERATOR_SOURCE_OUT},
        {"atop", SMALTI_OPERATOR_SOURCE_ATOP}, {"xor", SMALTI_OPERATOR_XOR},
        {"lighter", SMALTI_OPERATOR_PLUS},     {0}};
    static const AttributeName factors[] = {ATTRIBUTE_K1, ATTRIBUTE_K2, ATTRIBUTE_K3, ATTRIBUTE_K4};
    (void)builder;
    const Node *node = element->node;
    if (!node_attribute_is(node, ATTRIBUTE_OPERATOR, "arithmetic")) {
        primitive->composite.composite =
            keyword_or(node, ATTRIBUTE_OPERATOR, operators, SMALTI_OPERATOR_SOURCE_OVER);
        return;
    }
    primitive->kind = SMALTI_PRIMITIVE_ARITHMETIC;
    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        primitive->arithmetic[i] = float_or(node, factors[i], 0);
    }
}

static void read_color_matrix(Builder *builder, const Instance *element,
                              smalti_primitive *primitive) {
    static const float luminance_to_alpha[20] = {[15] = 0.2125f, 0.7154f, 0.0721f};
    const Node *node = element->node;
    float *matrix = primitive->color_matrix;
    NumberList values = read_list(builder, node, ATTRIBUTE_VALUES);
    if (node_attribute_is(node, ATTRIBUTE_TYPE, "saturate")) {
        function_matrix(FUNCTION_SATURATE, MAX(number_or(node, ATTRIBUTE_VALUES, 1), 0), matrix);
    } else if (node_attribute_is(node, ATTRIBUTE_TYPE, "hueRotate")) {
        function_matrix(FUNCTION_HUE_ROTATE, radians_of(number_or(node, ATTRIBUTE_VALUES, 0)),
                        matrix);
    } else if (node_attribute_is(node, ATTRIBUTE_TYPE, "luminanceToAlpha")) {
        memcpy(matrix, luminance_to_alpha, sizeof luminance_to_alpha);
    } else if (values.count == COUNT_OF(primitive->color_matrix)) {
        memcpy(matrix, values.items, sizeof primitive->color_matrix);
    } else {
        function_matrix(FUNCTION_OPACITY, 1, matrix);
    }
}

static smalti_transfer read_function(Builder *builder, const Node *node) {
    static const Keyword kinds[] = {{"table", SMALTI_TRANSFER_TABLE},
                                    {"discrete", SMALTI_TRANSFER_DISCRETE},
                                    {"linear", SMALTI_TRANSFER_LINEAR},
                                    {"gamma", SMALTI_TRANSFER_GAMMA},
                                    {0}};
    smalti_transfer_kind kind = keyword_or(node, ATTRIBUTE_TYPE, kinds, SMALTI_TRANSFER_IDENTITY);
    bool is_gamma = kind == SMALTI_TRANSFER_GAMMA;
    NumberList values = read_list(builder, node, ATTRIBUTE_TABLE_VALUES);
    return (smalti_transfer){kind,
                             float_or(node, is_gamma ? ATTRIBUTE_AMPLITUDE : ATTRIBUTE_SLOPE, 1),
                             float_or(node, ATTRIBUTE_EXPONENT, 1),
                             float_or(node, is_gamma ? ATTRIBUTE_OFFSET : ATTRIBUTE_INTERCEPT, 0),
                             values.items,
                             values.count};
}

// Counts the visit. Gives NULL after the last child, and once the walk has failed.
static const Node *visit(const Builder *builder, const Node *child) {
    return child && painter_spend(builder->painter, child, child->weight) ? child : NULL;
}

#define FOR_EACH_CHILD(child, builder, parent)                                                     \
    for (const Node *(child) = visit(builder, (parent)->first_child); (child);                     \
         (child) = visit(builder, (child)->next))

static void read_transfer(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    static const ElementKind channels[] = {ELEMENT_FE_FUNC_R, ELEMENT_FE_FUNC_G, ELEMENT_FE_FUNC_B,
                                           ELEMENT_FE_FUNC_A};
    FOR_EACH_CHILD(child, builder, element->node) {
        for (size_t i = 0; i < COUNT_OF(channels); i++) {
            if (node_is(child, channels[i])) {
                primitive->transfer[i] = read_function(builder, child);
            }
        }
    }
}

// A kernel that does not fit its order or its target gives a transparent result.
static void read_convolve(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    const Node *node = element->node;
    smalti_point order = pair_or(node, ATTRIBUTE_ORDER, 3);
    order = (smalti_point){trunc(order.x), trunc(order.y)};
    smalti_point target = {trunc(number_or(node, ATTRIBUTE_TARGET_X, floor(order.x / 2))),
                           trunc(number_or(node, ATTRIBUTE_TARGET_Y, floor(order.y / 2)))};
    NumberList weights = read_list(builder, node, ATTRIBUTE_KERNEL_MATRIX);
    if (target.x < 0 || target.x >= order.x || target.y < 0 || target.y >= order.y ||
        (double)weights.count != order.x * order.y) {
        svg_warn(builder->painter->svg, node->place,
                 "a kernel does not fit its order or its target, so its result is transparent");
        *primitive = TRANSPARENT_PRIMITIVE;
        return;
    }
    primitive->convolve =
        (smalti_convolve){(uint32_t)order.x,
                          (uint32_t)order.y,
                          weights.items,
                          (uint32_t)target.x,
                          (uint32_t)target.y,
                          float_or(node, ATTRIBUTE_DIVISOR, 0),
                          float_or(node, ATTRIBUTE_BIAS, 0),
                          read_edge_or(node, SMALTI_EDGE_PAD),
                          node_attribute_is(node, ATTRIBUTE_PRESERVE_ALPHA, "true")};
}

static smalti_point_3d read_place(const Builder *builder, const Node *node,
                                  const AttributeName names[3]) {
    smalti_transform units = builder->units;
    smalti_point flat = smalti_transform_point(
        units, (smalti_point){number_or(node, names[0], 0), number_or(node, names[1], 0)});
    double depth = sqrt((units.a * units.a + units.d * units.d) / 2);
    return (smalti_point_3d){flat.x, flat.y, number_or(node, names[2], 0) * depth};
}

static bool read_light(const Builder *builder, const Node *node, smalti_lighting *lighting) {
    static const AttributeName position[] = {ATTRIBUTE_X, ATTRIBUTE_Y, ATTRIBUTE_Z};
    static const AttributeName target[] = {ATTRIBUTE_POINTS_AT_X, ATTRIBUTE_POINTS_AT_Y,
                                           ATTRIBUTE_POINTS_AT_Z};
    if (node_is(node, ELEMENT_FE_DISTANT_LIGHT)) {
        smalti_transform round =
            smalti_transform_rotation(radians_of(number_or(node, ATTRIBUTE_AZIMUTH, 0)));
        smalti_transform up =
            smalti_transform_rotation(radians_of(number_or(node, ATTRIBUTE_ELEVATION, 0)));
        lighting->position = (smalti_point_3d){round.a * up.a, round.b * up.a, up.b};
        return true;
    }
    if (!node_is(node, ELEMENT_FE_POINT_LIGHT) && !node_is(node, ELEMENT_FE_SPOT_LIGHT)) {
        return false;
    }
    lighting->light = node_is(node, ELEMENT_FE_SPOT_LIGHT) ? SMALTI_LIGHT_SPOT : SMALTI_LIGHT_POINT;
    lighting->position = read_place(builder, node, position);
    lighting->target = read_place(builder, node, target);
    float exponent = float_or(node, ATTRIBUTE_SPECULAR_EXPONENT, 1);
    lighting->spot_exponent = exponent > 0 ? exponent : 1;
    double degrees = fabs(number_or(node, ATTRIBUTE_LIMITING_CONE_ANGLE, 90));
    lighting->cone_angle = radians_of(MIN(MAX(degrees, 1e-6), 90));
    return true;
}

static void read_lighting(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    const Node *node = element->node;
    bool is_specular = node_is(node, ELEMENT_FE_SPECULAR_LIGHTING);
    float shininess = float_or(node, ATTRIBUTE_SPECULAR_EXPONENT, 1);
    primitive->lighting = (smalti_lighting){
        .color = ink_color(element->style, &element->style->filter.lighting_color),
        .surface_scale = float_or(node, ATTRIBUTE_SURFACE_SCALE, 1),
        .gain = float_or(node,
                         is_specular ? ATTRIBUTE_SPECULAR_CONSTANT : ATTRIBUTE_DIFFUSE_CONSTANT, 1),
        .shininess = is_specular ? MIN(MAX(shininess, 1), 128) : 0};
    FOR_EACH_CHILD(child, builder, node) {
        if (read_light(builder, child, &primitive->lighting)) {
            return;
        }
    }
    *primitive = TRANSPARENT_PRIMITIVE;
}

static void read_displacement(Builder *builder, const Instance *element,
                              smalti_primitive *primitive) {
    static const Keyword channels[] = {{"R", 0}, {"G", 1}, {"B", 2}, {0}};
    const Node *node = element->node;
    double scale = number_or(node, ATTRIBUTE_SCALE, 0);
    primitive->displacement =
        (smalti_displacement){in_user_units(builder, (smalti_point){scale, scale}),
                              keyword_or(node, ATTRIBUTE_X_CHANNEL_SELECTOR, channels, 3),
                              keyword_or(node, ATTRIBUTE_Y_CHANNEL_SELECTOR, channels, 3)};
}

static void read_drop_shadow(Builder *builder, const Instance *element,
                             smalti_primitive *primitive) {
    primitive->drop_shadow =
        (smalti_drop_shadow){read_offset_or(builder, element->node, 2),
                             read_sigma_or(builder, element->node, 2), flood_color(element->style)};
}

static void read_flood(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    (void)builder;
    primitive->flood = flood_color(element->style);
}

static void read_blur(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    primitive->blur = (smalti_blur){read_sigma_or(builder, element->node, 0),
                                    read_edge_or(element->node, SMALTI_EDGE_TRANSPARENT)};
}

static void read_merge(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    size_t count = 0;
    FOR_EACH_CHILD(child, builder, element->node) {
        count++;
    }
    int32_t *inputs = builder_allocate(builder, (count + 1) * sizeof *inputs);
    primitive->merge.inputs = inputs;
    FOR_EACH_CHILD(child, builder, element->node) {
        if (inputs && node_is(child, ELEMENT_FE_MERGE_NODE)) {
            inputs[primitive->merge.input_count++] = read_input(builder, child, ATTRIBUTE_IN);
        }
    }
}

static void read_morphology(Builder *builder, const Instance *element,
                            smalti_primitive *primitive) {
    const Node *node = element->node;
    primitive->morphology = (smalti_morphology){
        in_user_units(builder, size_or_none(pair_or(node, ATTRIBUTE_RADIUS, 0))),
        node_attribute_is(node, ATTRIBUTE_OPERATOR, "dilate")};
}

static void read_offset(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    primitive->offset = read_offset_or(builder, element->node, 0);
}

static double whole_within(double number, double low, double high) {
    return MIN(MAX(trunc(number), low), high);
}

static void read_turbulence(Builder *builder, const Instance *element,
                            smalti_primitive *primitive) {
    (void)builder;
    const Node *node = element->node;
    primitive->turbulence = (smalti_turbulence){
        size_or_none(pair_or(node, ATTRIBUTE_BASE_FREQUENCY, 0)),
        (uint32_t)whole_within(number_or(node, ATTRIBUTE_NUM_OCTAVES, 1), 0, UINT32_MAX),
        (int32_t)whole_within(number_or(node, ATTRIBUTE_SEED, 0), INT32_MIN, INT32_MAX),
        node_attribute_is(node, ATTRIBUTE_TYPE, "fractalNoise"),
        node_attribute_is(node, ATTRIBUTE_STITCH_TILES, "stitch")};
}

static void read_nothing(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    (void)builder;
    (void)element;
    (void)primitive;
}

static const struct {
    smalti_primitive_kind kind;
    int input_count;
    void (*read)(Builder *builder, const Instance *element, smalti_primitive *primitive);
} readers[ELEMENT_OTHER + 1] = {
    [ELEMENT_FE_BLEND] = {SMALTI_PRIMITIVE_COMPOSITE, 2, read_blend},
    [ELEMENT_FE_COLOR_MATRIX] = {SMALTI_PRIMITIVE_COLOR_MATRIX, 1, read_color_matrix},
    [ELEMENT_FE_COMPONENT_TRANSFER] = {SMALTI_PRIMITIVE_TRANSFER, 1, read_transfer},
    [ELEMENT_FE_COMPOSITE] = {SMALTI_PRIMITIVE_COMPOSITE, 2, read_composite},
    [ELEMENT_FE_CONVOLVE_MATRIX] = {SMALTI_PRIMITIVE_CONVOLVE, 1, read_convolve},
    [ELEMENT_FE_DIFFUSE_LIGHTING] = {SMALTI_PRIMITIVE_LIGHTING, 1, read_lighting},
    [ELEMENT_FE_DISPLACEMENT_MAP] = {SMALTI_PRIMITIVE_DISPLACEMENT, 2, read_displacement},
    [ELEMENT_FE_DROP_SHADOW] = {SMALTI_PRIMITIVE_DROP_SHADOW, 1, read_drop_shadow},
    [ELEMENT_FE_FLOOD] = {SMALTI_PRIMITIVE_FLOOD, 0, read_flood},
    [ELEMENT_FE_GAUSSIAN_BLUR] = {SMALTI_PRIMITIVE_BLUR, 1, read_blur},
    [ELEMENT_FE_IMAGE] = {SMALTI_PRIMITIVE_FLOOD, 0, read_nothing},
    [ELEMENT_FE_MERGE] = {SMALTI_PRIMITIVE_MERGE, 0, read_merge},
    [ELEMENT_FE_MORPHOLOGY] = {SMALTI_PRIMITIVE_MORPHOLOGY, 1, read_morphology},
    [ELEMENT_FE_OFFSET] = {SMALTI_PRIMITIVE_OFFSET, 1, read_offset},
    [ELEMENT_FE_SPECULAR_LIGHTING] = {SMALTI_PRIMITIVE_LIGHTING, 1, read_lighting},
    [ELEMENT_FE_TILE] = {SMALTI_PRIMITIVE_TILE, 1, read_nothing},
    [ELEMENT_FE_TURBULENCE] = {SMALTI_PRIMITIVE_TURBULENCE, 0, read_turbulence},
};

bool is_primitive(const Node *node) {
    return readers[node->kind].read != NULL;
}

void read_primitive(Builder *builder, const Instance *element, smalti_primitive *primitive) {
    const Node *node = element->node;
    memset(primitive, 0, sizeof *primitive);
    primitive->kind = readers[node->kind].kind;
    if (readers[node->kind].input_count > 0) {
        primitive->input = read_input(builder, node, ATTRIBUTE_IN);
    }
    if (readers[node->kind].input_count > 1) {
        primitive->second_input = read_input(builder, node, ATTRIBUTE_IN2);
    }
    if (node_has(node, ATTRIBUTE_KERNEL_UNIT_LENGTH)) {
        warn_of_property(element, "kernelUnitLength");
    }
    readers[node->kind].read(builder, element, primitive);
}
