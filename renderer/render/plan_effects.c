// Plans the nodes that are one job each: puts their parameters into the pixels of the grid.
#include "base/elementary.h"
#include "render/planning.h"

enum {
    MOST_OCTAVES = 16
};

// A subregion is cut to this, which is past all that can be drawn.
#define FARTHEST_SIDE_PX 0x1p22

static Extent input_subregion(const NodeWork *work) {
    return extent_clamp(
        node_subregion(&work->nodes[work->node->inputs[0]], work->grid),
        (Extent){-FARTHEST_SIDE_PX, -FARTHEST_SIDE_PX, FARTHEST_SIDE_PX, FARTHEST_SIDE_PX});
}

static void write_area(uint32_t *record, Extent area) {
    Box box = area_box(area);
    memcpy(record, &box, sizeof box);
}

static Result add_node_job(const NodeWork *work, uint32_t kind, Record parameters) {
    return add_job(work->planner, kind, parameters, work->area, work->first, work->second);
}

typedef struct {
    double start, end;
} Range;

static Range tile_need(Range wanted, Range tile, uint32_t extend) {
    double size = tile.end - tile.start;
    if (extend == EXTEND_REPEAT) {
        double shift = floor((wanted.start - tile.start) / size) * size;
        return wanted.end - shift <= tile.end ? (Range){wanted.start - shift, wanted.end - shift}
                                              : tile;
    }
    double overhang = MAX(MAX(tile.start - wanted.start, wanted.end - tile.end), 0);
    double margin = extend == EXTEND_REFLECT ? 2 * overhang : 0;
    return (Range){clamp_double(wanted.start - margin, tile.start, tile.end - 1),
                   clamp_double(wanted.end + margin, tile.start + 1, tile.end)};
}

Extent extend_need(const NodeWork *work) {
    Extent tile = node_subregion(&work->nodes[work->node->inputs[0]], work->grid);
    if (extent_is_empty(tile)) {
        return EMPTY_EXTENT;
    }
    // A tile that is wholly out of reach is asked for as it is, and refused if it has any colour.
    if (extent_is_empty(area_intersect(tile, input_subregion(work)))) {
        return tile;
    }
    tile = input_subregion(work);
    Extent area = work->area;
    Range across =
        tile_need((Range){area.x0, area.x1}, (Range){tile.x0, tile.x1}, work->node->mode);
    Range down = tile_need((Range){area.y0, area.y1}, (Range){tile.y0, tile.y1}, work->node->mode);
    return (Extent){across.start, down.start, across.end, down.end};
}

Result build_extend(const NodeWork *work) {
    Extent tile = input_subregion(work);
    if (!area_is_usable(work->planner, work->first.area, FARTHEST_SIDE_PX)) {
        return NO_RESULT;
    }
    if (area_holds(tile, work->area)) {
        return work->first;
    }
    uint32_t record[TILING_WORDS] = {[TILING_EXTEND] = work->node->mode};
    write_area(record + TILING_AREA, tile);
    return add_node_job(work, JOB_EXTEND, RECORD_OF(record));
}

Result build_convolve(const NodeWork *work) {
    return add_node_job(work, JOB_CONVOLVE, node_record(work));
}

Result build_displace(const NodeWork *work) {
    smalti_point scale = node_distance(work->node, work->grid);
    const uint32_t record[DISPLACE_WORDS] = {[DISPLACE_SCALE] = factor_word(scale.x),
                                             factor_word(scale.y),
                                             [DISPLACE_CHANNELS] =
                                                 work->node->displacement.x_channel,
                                             work->node->displacement.y_channel};
    return add_node_job(work, JOB_DISPLACE, RECORD_OF(record));
}

// Heights take the root mean square of the two scales, as SVG does for lengths with no axis.
static smalti_point_3d place_in_grid(const Grid *grid, smalti_point_3d point) {
    const smalti_transform *map = &grid->from_filter;
    return (smalti_point_3d){
        clamp_double(point.x * map->a + map->e, -1e30, 1e30),
        clamp_double(point.y * map->d + map->f, -1e30, 1e30),
        clamp_double(point.z * length_of(map->a, map->d) / sqrt(2), -1e30, 1e30)};
}

static void write_point(uint32_t *record, smalti_point_3d point) {
    record[0] = factor_word(point.x);
    record[1] = factor_word(point.y);
    record[2] = factor_word(point.z);
}

static void write_direction(uint32_t *record, smalti_point_3d way) {
    double length = MAX(length_of(length_of(way.x, way.y), way.z), 1e-300);
    write_point(record, (smalti_point_3d){way.x / length, way.y / length, way.z / length});
}

static double level_in_space(float encoded, uint32_t space) {
    double level = (double)encoded;
    if (space == SPACE_SRGB) {
        return level;
    }
    return level < 0.04045 ? level / 12.92 : power_of((level + 0.055) / 1.055, 2.4);
}

Result build_light(const NodeWork *work) {
    const smalti_lighting *light = &work->node->lighting;
    uint32_t space = work->node->result_space;
    double cone_cosine = light->cone_angle == 0 ? 0 : sine_cosine(light->cone_angle).cosine;
    uint32_t record[LIGHT_WORDS] = {
        [LIGHT_KIND] = light->light,
        [LIGHT_CONE_COSINE] = factor_word(MAX(cone_cosine, 1e-6)),
        [LIGHT_SPOT_EXPONENT] = factor_word((double)light->spot_exponent),
        [LIGHT_SURFACE_SCALE] = factor_word((double)light->surface_scale),
        [LIGHT_GAIN] = factor_word((double)light->gain),
        [LIGHT_SHININESS] = factor_word((double)light->shininess)};
    write_area(record + LIGHT_SURFACE, input_subregion(work));
    write_point(record + LIGHT_COLOR, (smalti_point_3d){level_in_space(light->color.red, space),
                                                        level_in_space(light->color.green, space),
                                                        level_in_space(light->color.blue, space)});
    if (light->light == SMALTI_LIGHT_DISTANT) {
        write_direction(record + LIGHT_POSITION, light->position);
    } else {
        smalti_point_3d from = place_in_grid(work->grid, light->position);
        smalti_point_3d to = place_in_grid(work->grid, light->target);
        write_point(record + LIGHT_POSITION, from);
        write_direction(record + LIGHT_AXIS,
                        (smalti_point_3d){to.x - from.x, to.y - from.y, to.z - from.z});
    }
    return add_node_job(work, JOB_LIGHT, RECORD_OF(record));
}

// The minimal standard generator of Park and Miller (1988), which SVG names.
#define RANDOM_MODULUS 2147483647

static int64_t next_random(int64_t *state) {
    return *state = *state * 16807 % RANDOM_MODULUS;
}

static double random_component(int64_t *state) {
    return (double)(next_random(state) % (INT64_C(2) * LATTICE_SIZE) - LATTICE_SIZE);
}

// The order in which numbers are drawn is the specification's.
static uint32_t keep_lattice(Planner *planner, int64_t seed) {
    int64_t state = seed <= 0 ? 1 + -seed % (RANDOM_MODULUS - 1) : MIN(seed, RANDOM_MODULUS - 1);
    uint32_t record[LATTICE_WORDS];
    for (uint32_t channel = 0; channel < 4; channel++) {
        for (uint32_t point = 0; point < LATTICE_SIZE; point++) {
            double x = random_component(&state);
            double y = random_component(&state);
            double length = MAX(sqrt(x * x + y * y), 1);
            record[point] = point;
            record[LATTICE_GRADIENTS + 8 * point + 2 * channel] = factor_word(x / length);
            record[LATTICE_GRADIENTS + 8 * point + 2 * channel + 1] = factor_word(y / length);
        }
    }
    for (size_t point = LATTICE_SIZE - 1; point > 0; point--) {
        int64_t other = next_random(&state) % LATTICE_SIZE;
        uint32_t moved = record[point];
        record[point] = record[other];
        record[other] = moved;
    }
    return keep_record(planner, RECORD_OF(record));
}

// Stitching takes the frequency with the nearest ratio that fits whole periods into the tile.
static void write_noise_axis(uint32_t *record, double frequency, bool stitches, Range tile,
                             double scale, double origin) {
    double size = tile.end - tile.start;
    if (stitches && frequency > 0 && isfinite(size * frequency)) {
        double fewer = floor(size * frequency);
        double more = ceil(size * frequency);
        double period = size * frequency * size * frequency < fewer * more ? fewer : more;
        frequency = period / size;
        record[NOISE_AXIS_WRAP] = factor_word(floor(tile.start * frequency) + period);
        record[NOISE_AXIS_PERIOD] = factor_word(period);
    }
    record[NOISE_AXIS_ORIGIN] = factor_word(origin);
    record[NOISE_AXIS_FREQUENCY] = factor_word(frequency / scale);
}

Result build_turbulence(const NodeWork *work) {
    const smalti_turbulence *noise = &work->node->turbulence;
    const smalti_transform *map = &work->grid->from_filter;
    Extent tile = work->node->subregion;
    spend_steps(work->planner, LATTICE_SIZE / 8);
    uint32_t record[NOISE_WORDS] = {[NOISE_OCTAVES] = MIN(noise->octaves, MOST_OCTAVES),
                                    [NOISE_IS_FRACTAL] = noise->is_fractal,
                                    [NOISE_LATTICE] = keep_lattice(work->planner, noise->seed)};
    write_noise_axis(record, noise->frequency.x, noise->stitches, (Range){tile.x0, tile.x1}, map->a,
                     map->e);
    write_noise_axis(record + NOISE_AXIS_WORDS, noise->frequency.y, noise->stitches,
                     (Range){tile.y0, tile.y1}, map->d, map->f);
    return add_node_job(work, JOB_TURBULENCE, RECORD_OF(record));
}
