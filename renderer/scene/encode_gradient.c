#include "base/elementary.h"
#include "scene/encode.h"

// Stops closer than this are a hard edge.
#define NARROWEST_INTERVAL 1e-12

_Static_assert(SMALTI_SPACE_LINEAR == SPACE_LINEAR && SMALTI_SPACE_OKLAB == SPACE_OKLAB,
               "the space is stored as it is given");

// Björn Ottosson's matrices: from linear sRGB to cone responses, and from their roots to Oklab.
static const double light_to_cones[3][3] = {{0.4122214708, 0.5363325363, 0.0514459929},
                                            {0.2119034982, 0.6806995451, 0.1073969566},
                                            {0.0883024619, 0.2817188376, 0.6299787005}};
static const double cones_to_oklab[3][3] = {{0.2104542553, 0.7936177850, -0.0040720468},
                                            {1.9779984951, -2.4285922050, 0.4505937099},
                                            {0.0259040371, 0.7827717662, -0.8086757660}};

static void multiply_color(const double matrix[3][3], double channels[3]) {
    const double before[] = {channels[0], channels[1], channels[2]};
    for (int i = 0; i < 3; i++) {
        channels[i] =
            matrix[i][0] * before[0] + matrix[i][1] * before[1] + matrix[i][2] * before[2];
    }
}

// From sRGB to one of the other spaces.
static void convert_color(double channels[3], smalti_color_space space) {
    for (int i = 0; i < 3; i++) {
        channels[i] = channels[i] <= 0.04045 ? channels[i] / 12.92
                                             : power_of((channels[i] + 0.055) / 1.055, 2.4);
    }
    if (space == SMALTI_SPACE_OKLAB) {
        multiply_color(light_to_cones, channels);
        for (int i = 0; i < 3; i++) {
            channels[i] = power_of(channels[i], 1.0 / 3);
        }
        multiply_color(cones_to_oklab, channels);
    }
}

__attribute__((noinline)) static FloatQuad convert_stop(const smalti_gradient *gradient,
                                                        FloatQuad levels) {
    double channels[] = {(double)levels[0], (double)levels[1], (double)levels[2]};
    double scale = gradient->premultiplied ? (double)levels[3] : 1;
    convert_color(channels, gradient->space);
    return quad_of_points(pair_at(channels) * scale,
                          (DoublePair){channels[2] * scale, (double)levels[3]});
}

static FloatQuad stop_color(const smalti_gradient *gradient, const smalti_color *color) {
    FloatQuad levels = levels_of(color);
    if (gradient->space != SMALTI_SPACE_SRGB) {
        return convert_stop(gradient, levels);
    }
    return gradient->premultiplied ? (FloatQuad){levels[0], levels[1], levels[2], 1} * levels[3]
                                   : levels;
}

static void write_stops(uint32_t *record, const smalti_gradient *gradient) {
    float offset = 0;
    for (size_t i = 0; i < gradient->stop_count; i++, record += STOP_WORDS) {
        const smalti_stop *stop = &gradient->stops[i];
        float previous = offset;
        offset = level_of((float)clamp_double(stop->offset, (double)previous, 1));
        double width = (double)offset - (double)previous;
        if (i > 0 && width > NARROWEST_INTERVAL) {
            (record - STOP_WORDS)[STOP_INVERSE_WIDTH] = float_bits((float)(1 / width));
        }
        FloatQuad color = stop_color(gradient, &stop->color);
        record[STOP_OFFSET] = float_bits(offset);
        record[STOP_INVERSE_WIDTH] = 0;
        memcpy(record + STOP_COLOR, &color, sizeof color);
    }
    memcpy(record, record - STOP_WORDS, STOP_WORDS * sizeof *record);
}

// The space whose origin is `start` and whose x axis is `axis`.
static smalti_transform frame_at(smalti_point start, smalti_point axis) {
    return (smalti_transform){axis.x, axis.y, -axis.y, axis.x, start.x, start.y};
}

static smalti_point start_to_end(const smalti_gradient *gradient) {
    return (smalti_point){gradient->end.x - gradient->start.x, gradient->end.y - gradient->start.y};
}

// Each of these writes the fields of its kind, and returns the map from the paint's space.
static smalti_transform write_linear(const smalti_gradient *gradient, uint32_t *record) {
    (void)record;
    return frame_at(gradient->start, start_to_end(gradient));
}

static smalti_transform write_radial(const smalti_gradient *gradient, uint32_t *record) {
    smalti_point way = start_to_end(gradient);
    double apart = length_of(way.x, way.y);
    double size = MAX(apart, MAX(gradient->start_radius, gradient->end_radius));
    double distance = apart / size;
    double growth = (gradient->end_radius - gradient->start_radius) / size;
    double square_term = distance * distance - growth * growth;
    bool touches = fabs(square_term) < 1e-6 * growth * growth;
    record[RADIAL_DISTANCE] = float_bits(matrix_float(distance));
    record[RADIAL_START_RADIUS] = float_bits(matrix_float(gradient->start_radius / size));
    record[RADIAL_GROWTH] = float_bits(matrix_float(growth));
    record[RADIAL_SQUARE_TERM] = float_bits(touches ? 0 : matrix_float(square_term));
    return frame_at(gradient->start, distance < 1e-18
                                         ? (smalti_point){size, 0}
                                         : (smalti_point){way.x / distance, way.y / distance});
}

static smalti_transform write_conic(const smalti_gradient *gradient, uint32_t *record) {
    double sweeps = gradient->sweep_angle == 0 ? 1 : 2 * PI / gradient->sweep_angle;
    record[CONIC_SWEEPS_PER_TURN] = float_bits(matrix_float(sweeps));
    SineCosine start = sine_cosine(gradient->start_angle);
    return frame_at(gradient->start, (smalti_point){start.cosine, start.sine});
}

static const struct {
    uint32_t paint_kind;
    smalti_transform (*write)(const smalti_gradient *gradient, uint32_t *record);
} kinds[] = {
    [SMALTI_GRADIENT_LINEAR] = {PAINT_LINEAR, write_linear},
    [SMALTI_GRADIENT_RADIAL] = {PAINT_RADIAL, write_radial},
    [SMALTI_GRADIENT_CONIC] = {PAINT_CONIC, write_conic},
};

static smalti_status check_gradient(smalti_canvas *canvas, const smalti_gradient *gradient) {
    const char *fault = NULL;
    if (gradient->kind >= COUNT_OF(kinds) || gradient->extend > SMALTI_EXTEND_REFLECT ||
        gradient->space > SMALTI_SPACE_OKLAB || !RESERVED_IS_ZERO(gradient)) {
        fault = "an unknown value or a reserved word that is not zero";
    } else if (!point_is_finite(start_to_end(gradient)) || !isfinite(gradient->start_radius) ||
               !isfinite(gradient->end_radius) || !isfinite(gradient->start_angle) ||
               !isfinite(gradient->sweep_angle)) {
        fault = "a number that is not finite";
    } else if (MIN(gradient->start_radius, gradient->end_radius) < 0 || gradient->sweep_angle < 0) {
        fault = "a negative radius or sweep";
    } else if (!gradient->stops || gradient->stop_count == 0) {
        fault = "no stops";
    }
    for (size_t i = 0; !fault && i < gradient->stop_count; i++) {
        const smalti_stop *stop = &gradient->stops[i];
        bool is_finite = isfinite(stop->offset) && color_is_finite(stop->color);
        fault = is_finite ? NULL : "a stop that is not finite";
    }
    return fault ? CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "a gradient has %s", fault)
                 : SMALTI_OK;
}

static bool has_no_length(const smalti_gradient *gradient) {
    smalti_point way = start_to_end(gradient);
    return gradient->kind != SMALTI_GRADIENT_CONIC && way.x == 0 && way.y == 0 &&
           (gradient->kind == SMALTI_GRADIENT_LINEAR ||
            gradient->start_radius == gradient->end_radius);
}

// A radial gradient may leave part of the plane unpainted.
static bool is_opaque(const smalti_gradient *gradient, float opacity) {
    bool hides = gradient->kind != SMALTI_GRADIENT_RADIAL && opacity == 1;
    for (size_t i = 0; hides && i < gradient->stop_count; i++) {
        hides = gradient->stops[i].color.alpha >= 1;
    }
    return hides;
}

static smalti_status keep_gradient(smalti_canvas *canvas, smalti_gradient gradient,
                                   PaintPlace *place, uint32_t *offset) {
    Coder source = begin_source(canvas);
    code_place(&source, place);
    code_gradient(&source, &gradient);
    return keep_source(canvas, &source, offset);
}

smalti_status encode_gradient(smalti_canvas *canvas, const smalti_gradient *gradient,
                              PaintPlace *place, Draw *draw) {
    TRY(check_gradient(canvas, gradient));
    if (has_no_length(gradient)) {
        return encode_color(canvas, gradient->stops[gradient->stop_count - 1].color, place->opacity,
                            draw);
    }
    size_t size = gradient_words(gradient->stop_count);
    uint32_t *record = NULL;
    TRY(store_begin(&canvas->store, size + 1, &record, &canvas->error));
    memset(record, 0, GRADIENT_STOPS * sizeof *record);
    smalti_transform frame = kinds[gradient->kind].write(gradient, record);
    uint32_t options = gradient->extend | gradient->space << OPTION_METHOD_SHIFT |
                       (gradient->premultiplied ? OPTION_PREMULTIPLIED : 0) |
                       (gradient->dither ? OPTION_DITHER : 0);
    smalti_transform to_scene = transform_multiply(&place->to_scene, &frame);
    if (write_paint_header(record, &to_scene, place->opacity, options)) {
        record[GRADIENT_STOP_COUNT] = (uint32_t)gradient->stop_count;
        write_stops(record + GRADIENT_STOPS, gradient);
        TRY(keep_gradient(canvas, *gradient, place, &record[size]));
        draw->flags |= kinds[gradient->kind].paint_kind;
        draw->flags |= is_opaque(gradient, place->opacity) ? DRAW_OCCLUDES : 0;
        draw->paint = share_derived(&canvas->store, size + 1);
    }
    return SMALTI_OK;
}
