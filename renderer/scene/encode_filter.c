// Checks a filter's primitives, and turns them into nodes and records.
#include "scene/encode.h"
#include "shared/blend.h"
#include "shared/filter_job.h"

#define MOST_TABLE_VALUES 65536u

_Static_assert(SMALTI_EDGE_PAD == EXTEND_PAD + 1 && SMALTI_EDGE_REFLECT == EXTEND_REFLECT + 1 &&
                   SMALTI_TRANSFER_LINEAR == TRANSFER_LINEAR &&
                   SMALTI_TRANSFER_GAMMA == TRANSFER_GAMMA && SMALTI_LIGHT_SPOT == LIGHT_SPOT &&
                   SMALTI_SPACE_LINEAR == SPACE_LINEAR,
               "options are stored as they are given");

// Its functions do nothing of use once the canvas has an error, and then give NODE_NOTHING.
typedef struct {
    smalti_canvas *canvas;
    size_t first_node;
    Extent region;
    uint32_t source_alpha;
    WordArray results;      // The node of each primitive so far.
    size_t primitive_count; // As the limit counts them.
    WordArray record;
} Encoder;

static bool require(const Encoder *encoder, bool holds, const char *fault) {
    if (!holds && canvas_is_sound(encoder->canvas)) {
        describe_error(&encoder->canvas->error, SMALTI_ERROR_ARGUMENT, "filter primitive %zu %s",
                       encoder->results.count + 1, fault);
    }
    return holds && canvas_is_sound(encoder->canvas);
}

static bool within_limit(const Encoder *encoder, size_t count, size_t limit, const char *what) {
    if (count > limit && canvas_is_sound(encoder->canvas)) {
        describe_error(&encoder->canvas->error, SMALTI_ERROR_LIMIT,
                       "a filter is past the limit of %zu %s", limit, what);
    }
    return canvas_is_sound(encoder->canvas);
}

static bool allocated(const Encoder *encoder, bool succeeded) {
    if (!succeeded) {
        (void)FAIL_MEMORY(&encoder->canvas->error);
    }
    return succeeded;
}

static double finite_number(const Encoder *encoder, double value) {
    return require(encoder, isfinite(value), "has a number that is not finite") ? value : 0;
}

static smalti_point finite_point(const Encoder *encoder, smalti_point point) {
    return (smalti_point){finite_number(encoder, point.x), finite_number(encoder, point.y)};
}

static smalti_point finite_size(const Encoder *encoder, smalti_point size) {
    require(encoder, !(size.x < 0 || size.y < 0), "has a negative size");
    return finite_point(encoder, size);
}

static smalti_color finite_color(const Encoder *encoder, smalti_color color) {
    return require(encoder, color_is_finite(color), "has a colour that is not finite")
               ? (smalti_color){level_of(color.red), level_of(color.green), level_of(color.blue),
                                level_of(color.alpha)}
               : (smalti_color){0};
}

static void put_word(Encoder *encoder, uint32_t word) {
    allocated(encoder, ARRAY_PUSH(&encoder->record, word));
}

static void put_number(Encoder *encoder, double value) {
    put_word(encoder, factor_word(finite_number(encoder, value)));
}

static void put_numbers(Encoder *encoder, const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        put_number(encoder, (double)values[i]);
    }
}

static FilterNode *node_at(const Encoder *encoder, uint32_t index) {
    return &encoder->canvas->scene.nodes.items[encoder->first_node + index];
}

// A node that works in one space, and is not clipped.
static FilterNode node_of(Operation operation, uint32_t input, uint32_t space) {
    return (FilterNode){.operation = operation,
                        .inputs = {input, NODE_NOTHING},
                        .input_spaces = {(uint8_t)space, (uint8_t)space},
                        .result_space = (uint8_t)space,
                        .shows_alone = {true, false},
                        .subregion = ENDLESS_EXTENT};
}

// The node takes the words that have been put since the last one.
static uint32_t add_node(Encoder *encoder, FilterNode node) {
    smalti_canvas *canvas = encoder->canvas;
    node.record_words = (uint32_t)encoder->record.count;
    encoder->record.count = 0;
    if (node.record_words > 0 && canvas_is_sound(canvas)) {
        store_add(&canvas->store, encoder->record.items, node.record_words, &node.record,
                  &canvas->error);
    }
    if (!canvas_is_sound(canvas) || !allocated(encoder, ARRAY_PUSH(&canvas->scene.nodes, node))) {
        return NODE_NOTHING;
    }
    if (node.scene) {
        counted_retain(&node.scene->counted);
    }
    return (uint32_t)(canvas->scene.nodes.count - 1 - encoder->first_node);
}

static uint32_t add_tint(Encoder *encoder, uint32_t input, smalti_color color, Extent subregion) {
    uint32_t words[4];
    write_color(words, finite_color(encoder, color), 1);
    put_word(encoder, STEP_TINT);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        put_word(encoder, words[i]);
    }
    FilterNode node = node_of(OPERATION_STEP, input, SPACE_ANY);
    node.result_space = SPACE_SRGB;
    node.subregion = subregion;
    return add_node(encoder, node);
}

static uint32_t input_node(Encoder *encoder, int32_t input) {
    size_t count = encoder->results.count;
    if (!require(encoder, input >= SMALTI_INPUT_SOURCE_ALPHA && input <= (int32_t)count,
                 "has an input that is not an earlier primitive")) {
        return NODE_NOTHING;
    }
    if (input == SMALTI_INPUT_SOURCE_ALPHA) {
        if (encoder->source_alpha == NODE_NOTHING) {
            encoder->source_alpha = add_tint(encoder, NODE_SOURCE, smalti_rgb(0), encoder->region);
        }
        return encoder->source_alpha;
    }
    size_t number = input == SMALTI_INPUT_PREVIOUS ? count : (size_t)MAX(input, 0);
    return number > 0 ? encoder->results.items[number - 1] : NODE_SOURCE;
}

static FilterNode node_for(Encoder *encoder, const smalti_primitive *primitive,
                           Operation operation) {
    return node_of(operation, input_node(encoder, primitive->input), primitive->space);
}

static uint32_t add_moved(Encoder *encoder, uint32_t input, smalti_point offset) {
    FilterNode node = node_of(OPERATION_OFFSET, input, SPACE_ANY);
    node.distance = finite_point(encoder, offset);
    return add_node(encoder, node);
}

// The input, with `edge` past its subregion.
static uint32_t with_edge(Encoder *encoder, uint32_t input, smalti_edge edge) {
    if (!require(encoder, edge <= SMALTI_EDGE_REFLECT, "has an unknown edge") ||
        edge == SMALTI_EDGE_TRANSPARENT || !isfinite(node_at(encoder, input)->subregion.x0)) {
        return input;
    }
    FilterNode node = node_of(OPERATION_EXTEND, input, SPACE_ANY);
    node.mode = edge - 1;
    node.fills = true;
    return add_node(encoder, node);
}

static uint32_t add_blurred(Encoder *encoder, uint32_t input, smalti_point sigma, uint32_t space) {
    FilterNode node = node_of(OPERATION_BLUR, input, space);
    node.distance = finite_size(encoder, sigma);
    return add_node(encoder, node);
}

// Whether an operator keeps a pixel of one side where the other side is transparent.
static bool keeps_lone_pixel(uint32_t weights, smalti_operator composite) {
    return (weights >> (2 * composite) & 1) != 0;
}

static uint32_t add_composited(Encoder *encoder, uint32_t source, uint32_t backdrop,
                               smalti_composite modes, uint32_t space) {
    if (!require(encoder,
                 modes.blend <= SMALTI_BLEND_LUMINOSITY && modes.composite <= SMALTI_OPERATOR_PLUS,
                 "has an unknown mode")) {
        return NODE_NOTHING;
    }
    const uint32_t layer[LAYER_WORDS] = {[LAYER_OPACITY] = float_bits(1),
                                         [LAYER_BLEND] = modes.blend,
                                         [LAYER_OPERATOR] = modes.composite};
    put_word(encoder, STEP_COMPOSITE);
    for (size_t i = 0; i < LAYER_WORDS; i++) {
        put_word(encoder, layer[i]);
    }
    FilterNode node = node_of(OPERATION_STEP, source, space);
    node.inputs[1] = backdrop;
    node.shows_alone[0] = keeps_lone_pixel(SOURCE_WEIGHTS, modes.composite);
    node.shows_alone[1] = keeps_lone_pixel(BACKDROP_WEIGHTS, modes.composite);
    return add_node(encoder, node);
}

static uint32_t add_blur(Encoder *encoder, const smalti_primitive *primitive) {
    uint32_t input =
        with_edge(encoder, input_node(encoder, primitive->input), primitive->blur.edge);
    return add_blurred(encoder, input, primitive->blur.sigma, primitive->space);
}

static uint32_t add_matrix_step(Encoder *encoder, FilterNode node, const float *matrix) {
    put_word(encoder, STEP_MATRIX);
    put_numbers(encoder, matrix, 20);
    node.fills = matrix[19] > 0;
    return add_node(encoder, node);
}

static uint32_t add_color_matrix(Encoder *encoder, const smalti_primitive *primitive) {
    return add_matrix_step(encoder, node_for(encoder, primitive, OPERATION_STEP),
                           primitive->color_matrix);
}

static uint32_t add_drop_shadow(Encoder *encoder, const smalti_primitive *primitive) {
    const smalti_drop_shadow *shadow = &primitive->drop_shadow;
    uint32_t input = input_node(encoder, primitive->input);
    uint32_t blurred = add_blurred(encoder, input, shadow->sigma, SPACE_ANY);
    uint32_t tinted = add_tint(encoder, blurred, shadow->color, ENDLESS_EXTENT);
    return add_composited(encoder, input, add_moved(encoder, tinted, shadow->offset),
                          (smalti_composite){0}, primitive->space);
}

static uint32_t add_offset(Encoder *encoder, const smalti_primitive *primitive) {
    return add_moved(encoder, input_node(encoder, primitive->input), primitive->offset);
}

static uint32_t add_flood(Encoder *encoder, const smalti_primitive *primitive) {
    smalti_color color = finite_color(encoder, primitive->flood);
    const float matrix[20] = {
        [4] = color.red, [9] = color.green, [14] = color.blue, [19] = color.alpha};
    return add_matrix_step(encoder, node_of(OPERATION_STEP, NODE_NOTHING, SPACE_SRGB), matrix);
}

static uint32_t add_composite(Encoder *encoder, const smalti_primitive *primitive) {
    uint32_t source = input_node(encoder, primitive->input);
    return add_composited(encoder, source, input_node(encoder, primitive->second_input),
                          primitive->composite, primitive->space);
}

static uint32_t add_arithmetic(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_for(encoder, primitive, OPERATION_STEP);
    node.inputs[1] = input_node(encoder, primitive->second_input);
    put_word(encoder, STEP_ARITHMETIC);
    put_numbers(encoder, primitive->arithmetic, 4);
    node.shows_alone[0] = primitive->arithmetic[1] > 0;
    node.shows_alone[1] = primitive->arithmetic[2] > 0;
    node.fills = primitive->arithmetic[3] > 0;
    return add_node(encoder, node);
}

static bool count_primitives(Encoder *encoder, size_t count) {
    encoder->primitive_count += MIN(count, SMALTI_MAX_FILTER_PRIMITIVES + 1);
    return within_limit(encoder, encoder->primitive_count, SMALTI_MAX_FILTER_PRIMITIVES,
                        "primitives");
}

static uint32_t add_merge(Encoder *encoder, const smalti_primitive *primitive) {
    const smalti_merge *merge = &primitive->merge;
    if (!require(encoder, merge->inputs || merge->input_count == 0, "has NULL inputs") ||
        merge->input_count == 0 || !count_primitives(encoder, merge->input_count - 1)) {
        return add_moved(encoder, NODE_NOTHING, (smalti_point){0});
    }
    uint32_t merged = add_moved(encoder, input_node(encoder, merge->inputs[0]), (smalti_point){0});
    for (size_t i = 1; i < merge->input_count; i++) {
        merged = add_composited(encoder, input_node(encoder, merge->inputs[i]), merged,
                                (smalti_composite){0}, primitive->space);
    }
    return merged;
}

// The same function as a table that has values, a line or a curve, with its unused fields cleared.
static smalti_transfer plain_transfer(const Encoder *encoder, smalti_transfer function) {
    bool is_table =
        function.kind == SMALTI_TRANSFER_TABLE || function.kind == SMALTI_TRANSFER_DISCRETE;
    size_t count = is_table ? function.value_count : 0;
    if (!require(encoder, function.kind <= SMALTI_TRANSFER_GAMMA && (function.values || count == 0),
                 "has an unknown function or NULL values") ||
        !within_limit(encoder, count, MOST_TABLE_VALUES, "values in a table") ||
        (function.kind < SMALTI_TRANSFER_LINEAR && count == 0)) {
        return (smalti_transfer){.kind = SMALTI_TRANSFER_LINEAR, .gain = 1};
    }
    function.value_count = count;
    return function;
}

static bool lifts_zero(smalti_transfer function) {
    if (function.value_count > 0) {
        return function.values[0] > 0;
    }
    return function.offset > 0 ||
           (function.kind == SMALTI_TRANSFER_GAMMA && function.exponent <= 0);
}

static uint32_t add_transfer(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_for(encoder, primitive, OPERATION_STEP);
    smalti_transfer functions[4];
    size_t start = STEP_FIELDS + COUNT_OF(functions);
    put_word(encoder, STEP_TRANSFER);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        functions[i] = plain_transfer(encoder, primitive->transfer[i]);
        put_word(encoder, (uint32_t)start);
        start += TRANSFER_VALUES + functions[i].value_count;
    }
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        const smalti_transfer *function = &functions[i];
        put_word(encoder, function->kind);
        put_numbers(encoder, (float[]){function->gain, function->exponent, function->offset}, 3);
        put_word(encoder, (uint32_t)function->value_count);
        put_numbers(encoder, function->values, function->value_count);
    }
    node.fills = lifts_zero(functions[3]);
    return add_node(encoder, node);
}

static double kernel_divisor(const smalti_convolve *kernel, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += (double)kernel->weights[i];
    }
    return kernel->divisor != 0 ? (double)kernel->divisor : fabs(sum) < 1e-6 ? 1 : sum;
}

static uint32_t add_convolve(Encoder *encoder, const smalti_primitive *primitive) {
    const smalti_convolve *kernel = &primitive->convolve;
    if (!within_limit(encoder, MAX(kernel->columns, kernel->rows), SMALTI_MAX_KERNEL_SIDE,
                      "rows and columns in a kernel") ||
        !require(encoder,
                 kernel->weights && kernel->target_x < kernel->columns &&
                     kernel->target_y < kernel->rows,
                 "has no weights, or a target outside them")) {
        return NODE_NOTHING;
    }
    uint32_t input = with_edge(encoder, input_node(encoder, primitive->input), kernel->edge);
    FilterNode node = node_of(OPERATION_CONVOLVE, input, primitive->space);
    node.distance = (smalti_point){kernel->columns - 1, kernel->rows - 1};
    node.fills = kernel->bias > 0 && !kernel->preserves_alpha;
    put_word(encoder, 0 - kernel->target_x);
    put_word(encoder, 0 - kernel->target_y);
    put_word(encoder, kernel->columns - kernel->target_x);
    put_word(encoder, kernel->rows - kernel->target_y);
    put_number(encoder, (double)kernel->bias);
    put_word(encoder, kernel->preserves_alpha);
    size_t count = (size_t)kernel->columns * kernel->rows;
    double divisor = finite_number(encoder, kernel_divisor(kernel, count));
    while (count-- > 0) {
        put_number(encoder, (double)kernel->weights[count] / divisor);
    }
    return add_node(encoder, node);
}

static uint32_t add_morphology(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_for(encoder, primitive, OPERATION_MORPHOLOGY);
    node.distance = finite_size(encoder, primitive->morphology.radius);
    node.mode = primitive->morphology.dilates;
    return add_node(encoder, node);
}

static uint32_t add_displacement(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_of(OPERATION_DISPLACE, input_node(encoder, primitive->input), SPACE_ANY);
    node.inputs[1] = input_node(encoder, primitive->second_input);
    node.input_spaces[1] = (uint8_t)primitive->space;
    node.displacement = primitive->displacement;
    node.distance = finite_point(encoder, node.displacement.scale);
    require(encoder, MAX(node.displacement.x_channel, node.displacement.y_channel) < 4,
            "has an unknown channel");
    return add_node(encoder, node);
}

static uint32_t add_lighting(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_for(encoder, primitive, OPERATION_LIGHT);
    smalti_lighting light = primitive->lighting;
    const double numbers[] = {light.position.x,       light.position.y,
                              light.position.z,       light.target.x,
                              light.target.y,         light.target.z,
                              light.cone_angle,       (double)light.spot_exponent,
                              (double)light.gain,     (double)light.surface_scale,
                              (double)light.shininess};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        finite_number(encoder, numbers[i]);
    }
    require(encoder, light.light <= SMALTI_LIGHT_SPOT && light.shininess >= 0,
            "has an unknown light or a negative shininess");
    light.color = finite_color(encoder, light.color);
    node.lighting = light;
    node.input_spaces[0] = SPACE_ANY;
    node.distance = (smalti_point){1, 1};
    node.fills = true;
    return add_node(encoder, node);
}

static uint32_t add_turbulence(Encoder *encoder, const smalti_primitive *primitive) {
    FilterNode node = node_of(OPERATION_TURBULENCE, NODE_NOTHING, primitive->space);
    node.turbulence = primitive->turbulence;
    finite_size(encoder, node.turbulence.frequency);
    node.fills = true;
    return add_node(encoder, node);
}

static uint32_t add_image(Encoder *encoder, const smalti_primitive *primitive) {
    const smalti_filter_image *image = &primitive->image;
    FilterNode node = node_of(OPERATION_SCENE, NODE_NOTHING, SPACE_SRGB);
    node.scene = image->scene;
    node.scene_transform = smalti_transform_multiply(
        encoder->canvas->state.transform,
        image->transform ? *image->transform : smalti_transform_identity());
    if (require(encoder, image->scene && transform_is_finite(&node.scene_transform),
                "has no scene, or a transform that is not finite")) {
        canvas_note_nesting(encoder->canvas, 0, image->scene->summary.nesting + 1);
    }
    return add_node(encoder, node);
}

static uint32_t add_tile(Encoder *encoder, const smalti_primitive *primitive) {
    uint32_t tiled = with_edge(encoder, input_node(encoder, primitive->input), SMALTI_EDGE_REPEAT);
    return add_moved(encoder, tiled, (smalti_point){0});
}

// Each gives a node that it has added, which nothing reads yet.
static uint32_t (*const primitive_adders[])(Encoder *encoder, const smalti_primitive *primitive) = {
    [SMALTI_PRIMITIVE_BLUR] = add_blur,
    [SMALTI_PRIMITIVE_COLOR_MATRIX] = add_color_matrix,
    [SMALTI_PRIMITIVE_DROP_SHADOW] = add_drop_shadow,
    [SMALTI_PRIMITIVE_OFFSET] = add_offset,
    [SMALTI_PRIMITIVE_FLOOD] = add_flood,
    [SMALTI_PRIMITIVE_COMPOSITE] = add_composite,
    [SMALTI_PRIMITIVE_ARITHMETIC] = add_arithmetic,
    [SMALTI_PRIMITIVE_MERGE] = add_merge,
    [SMALTI_PRIMITIVE_TRANSFER] = add_transfer,
    [SMALTI_PRIMITIVE_CONVOLVE] = add_convolve,
    [SMALTI_PRIMITIVE_MORPHOLOGY] = add_morphology,
    [SMALTI_PRIMITIVE_DISPLACEMENT] = add_displacement,
    [SMALTI_PRIMITIVE_LIGHTING] = add_lighting,
    [SMALTI_PRIMITIVE_TURBULENCE] = add_turbulence,
    [SMALTI_PRIMITIVE_IMAGE] = add_image,
    [SMALTI_PRIMITIVE_TILE] = add_tile,
};

static bool rect_is_usable(const smalti_rect *rect) {
    return !rect || (isfinite(rect->x + rect->width) && isfinite(rect->y + rect->height) &&
                     rect->width >= 0 && rect->height >= 0);
}

static Extent extent_within(const smalti_rect *rect, Extent limit) {
    if (!rect) {
        return limit;
    }
    return area_intersect((Extent){rect->x, rect->y, rect->x + rect->width, rect->y + rect->height},
                          limit);
}

static void add_primitive(Encoder *encoder, const smalti_primitive *primitive) {
    if (!require(encoder,
                 primitive->kind < COUNT_OF(primitive_adders) &&
                     primitive->space <= SMALTI_SPACE_LINEAR && RESERVED_IS_ZERO(primitive),
                 "has an unknown kind or space, or a reserved word set") ||
        !require(encoder, rect_is_usable(primitive->subregion),
                 "has a subregion that is negative or not finite")) {
        return;
    }
    uint32_t result = primitive_adders[primitive->kind](encoder, primitive);
    if (canvas_is_sound(encoder->canvas)) {
        node_at(encoder, result)->subregion = extent_within(primitive->subregion, encoder->region);
        allocated(encoder, ARRAY_PUSH(&encoder->results, result));
    }
}

smalti_status encode_filter(smalti_canvas *canvas, const smalti_filter *filter, FilterNode source,
                            Instance *instance) {
    if ((!filter->primitives && filter->primitive_count > 0) || !rect_is_usable(filter->region) ||
        !RESERVED_IS_ZERO(filter)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                           "a filter has NULL primitives, a region that is negative or not finite, "
                           "or a reserved word set");
    }
    Encoder encoder = {.canvas = canvas,
                       .first_node = canvas->scene.nodes.count,
                       .region = extent_within(filter->region, ENDLESS_EXTENT),
                       .results = canvas->scratch.filter_results,
                       .record = canvas->scratch.filter_record};
    encoder.results.count = encoder.record.count = 0;
    count_primitives(&encoder, filter->primitive_count);
    source.subregion = encoder.region;
    add_node(&encoder, node_of(OPERATION_NOTHING, NODE_NOTHING, SPACE_ANY));
    add_node(&encoder, source);
    for (size_t i = 0; i < filter->primitive_count && canvas_is_sound(canvas); i++) {
        add_primitive(&encoder, &filter->primitives[i]);
    }
    if (filter->primitive_count == 0) {
        add_moved(&encoder, NODE_NOTHING, (smalti_point){0});
    }
    *instance =
        (Instance){.transform = canvas->state.transform,
                   .first_node = (uint32_t)encoder.first_node,
                   .node_count = (uint32_t)(canvas->scene.nodes.count - encoder.first_node)};
    canvas->scratch.filter_results = encoder.results;
    canvas->scratch.filter_record = encoder.record;
    TRY(canvas->error.status);
    smalti_filter given = *filter;
    Coder coder = begin_source(canvas);
    code_filter(&coder, &given);
    return keep_source(canvas, &coder, &instance->source);
}
