// Plans one filter: walks its nodes backwards to find the pixels that each must give, and then
// forwards to add their passes and jobs.
#include "render/planning.h"

// Inner scenes, backdrops and far reads nest deeper than any one canvas shows.
#define MOST_LEVELS (2 * SMALTI_MAX_FILTER_DEPTH)

// A node that reads farther than this gets inputs of its own, on a moved or a coarser grid, so that
// what it needs stays near the size of what it gives.
#define FARTHEST_READ_PX 1024.0
#define COARSE_READ_PX 512.0

// A node of a chain that reads no farther than this keeps its grid, and so its detail.
#define SHORT_READ_PX 16.0

// An input of this size costs little, however much of it is read.
#define SMALL_INPUT_PX 4096.0

// Within this, the places of a tile's copies are exact.
#define FARTHEST_TILE_PX 0x1p40

// Past the taps of bilinear sampling, and the rounding of their place.
#define WARP_MARGIN_PX 2.0

typedef struct {
    Planner *planner;
    const smalti_scene *scene;
    const FilterNode *nodes;
    smalti_point later_spread; // That of the node that is evaluated.
} Graph;

typedef struct {
    Extent need;
    uint32_t reader_count;
    Result result;
    bool is_reached;           // The result reads it on this grid, in some part of the picture.
    smalti_point later_spread; // The widest sum of spreads on a path from it to the result.
    smalti_point chain_spread; // The widest on a path to it, with its own.
    smalti_point coarseness;   // How many pixels one of the grid that it is made on spans.
} NodeState;

static Extent spread_need(const NodeWork *work) {
    return area_grow(work->area, node_spread(work->node, work->grid));
}

static Extent offset_need(const NodeWork *work) {
    smalti_point offset = node_whole_distance(work->node, work->grid);
    return area_move(work->area, (smalti_point){-offset.x, -offset.y});
}

static Result build_offset(const NodeWork *work) {
    smalti_point offset = node_whole_distance(work->node, work->grid);
    Result moved = work->first;
    moved.area = area_move(moved.area, offset);
    moved.origin = (smalti_point){moved.origin.x + offset.x, moved.origin.y + offset.y};
    return moved;
}

static Result build_scene(const NodeWork *work) {
    const smalti_scene *scene = work->node->scene;
    smalti_transform map =
        smalti_transform_multiply(work->grid->from_scene, work->node->scene_transform);
    return plan_pass(work->planner, scene, whole_scene(scene), &map, work->area);
}

static Result build_backdrop(const NodeWork *work) {
    Planner *planner = work->planner;
    Result drawn = plan_pass(planner, work->scene, work->node->backdrop.stretch,
                             &work->grid->from_scene, work->area);
    const uint32_t *color = planner->plan.frame.background;
    if (work->scene != planner->scene || work->node->backdrop.is_in_layer || color[3] == 0) {
        return drawn;
    }
    const uint32_t step[] = {STEP_GROUND, color[0], color[1], color[2], color[3]};
    return add_step(planner, RECORD_OF(step), work->area, drawn, NO_RESULT);
}

static Result build_step(const NodeWork *work) {
    return add_step(work->planner, node_record(work), work->area, work->first, work->second);
}

static const struct {
    Extent (*need)(const NodeWork *work);
    Result (*build)(const NodeWork *work);
} operations[OPERATION_COUNT] = {
    [OPERATION_SCENE] = {spread_need, build_scene},
    [OPERATION_BACKDROP] = {spread_need, build_backdrop},
    [OPERATION_STEP] = {spread_need, build_step},
    [OPERATION_OFFSET] = {offset_need, build_offset},
    [OPERATION_EXTEND] = {extend_need, build_extend},
    [OPERATION_BLUR] = {blur_need, build_blur},
    [OPERATION_MORPHOLOGY] = {spread_need, build_morphology},
    [OPERATION_CONVOLVE] = {spread_need, build_convolve},
    [OPERATION_DISPLACE] = {spread_need, build_displace},
    [OPERATION_LIGHT] = {spread_need, build_light},
    [OPERATION_TURBULENCE] = {spread_need, build_turbulence},
};

static Result evaluate(const Graph *graph, uint32_t last, const Grid *grid, Extent area);

// Makes a node on another grid, and resamples it. A frame's picture wants it in sRGB first.
static Result evaluate_warped(const Graph *graph, uint32_t last, const Grid *grid,
                              smalti_transform from_grid, Extent area, uint32_t space) {
    smalti_transform to_grid;
    if (!smalti_transform_invert(from_grid, &to_grid)) {
        return NO_RESULT;
    }
    Result input = evaluate(graph, last, grid, area_around(&to_grid, area, WARP_MARGIN_PX));
    input = result_in_space(graph->planner, input, space, input.area);
    Extent reached = area_around(&from_grid, extent_grow(input.area, 1), 0);
    const double entries[] = {to_grid.a, to_grid.b, to_grid.c, to_grid.d, to_grid.e, to_grid.f};
    uint32_t record[WARP_WORDS];
    for (size_t i = 0; i < WARP_WORDS; i++) {
        record[i] = factor_word(entries[i]);
    }
    return add_job(graph->planner, JOB_WARP, RECORD_OF(record), area_intersect(area, reached),
                   input, NO_RESULT);
}

// One node along one axis, in pixels.
typedef struct {
    double spread, later_spread, chain_spread, input_size;
} AxisRead;

// What the node's grid must shrink to COARSE_READ_PX, or 0 if the grid may stay.
static double far_spread(Operation operation, AxisRead read) {
    bool is_large = read.input_size > SMALL_INPUT_PX;
    if (operation == OPERATION_BLUR ? read.spread > 3 * WIDEST_SIGMA
                                    : is_large && read.spread > FARTHEST_READ_PX) {
        return read.spread;
    }
    bool counts_pixels = operation == OPERATION_CONVOLVE || operation == OPERATION_LIGHT;
    if (counts_pixels || !is_large || read.later_spread + read.spread <= FARTHEST_READ_PX) {
        return 0;
    }
    return MIN(read.later_spread + read.chain_spread, read.spread * COARSE_READ_PX / SHORT_READ_PX);
}

static double axis_coarseness(Operation operation, AxisRead read) {
    double spread = far_spread(operation, read);
    double coarseness = 1;
    while (spread > COARSE_READ_PX * coarseness) {
        coarseness *= 2;
    }
    return coarseness;
}

static smalti_point node_coarseness(const NodeWork *work, const NodeState *state, Extent input) {
    smalti_point spread = node_spread(work->node, work->grid);
    AxisRead across = {spread.x, state->later_spread.x, state->chain_spread.x, input.x1 - input.x0};
    AxisRead down = {spread.y, state->later_spread.y, state->chain_spread.y, input.y1 - input.y0};
    return (smalti_point){axis_coarseness(work->node->operation, across),
                          axis_coarseness(work->node->operation, down)};
}

// The size of a repeated tile along each axis where it is too long to make whole, and else 0.
static smalti_point long_periods(const NodeWork *work) {
    Extent tile = node_subregion(&work->nodes[work->node->inputs[0]], work->grid);
    if (work->node->mode != EXTEND_REPEAT || extent_is_empty(tile) ||
        extent_magnitude(tile) > FARTHEST_TILE_PX) {
        return (smalti_point){0, 0};
    }
    smalti_point size = {tile.x1 - tile.x0, tile.y1 - tile.y0};
    return (smalti_point){size.x > SMALL_INPUT_PX ? size.x : 0,
                          size.y > SMALL_INPUT_PX ? size.y : 0};
}

static bool reads_far(const NodeWork *work, const NodeState *state) {
    if (work->node->operation == OPERATION_OFFSET) {
        smalti_point offset = node_whole_distance(work->node, work->grid);
        return MAX(fabs(offset.x), fabs(offset.y)) > FARTHEST_READ_PX;
    }
    if (work->node->operation == OPERATION_EXTEND) {
        smalti_point periods = long_periods(work);
        return periods.x > 0 || periods.y > 0;
    }
    return state->coarseness.x > 1 || state->coarseness.y > 1;
}

static smalti_point spread_sum(smalti_point a, smalti_point b) {
    return (smalti_point){a.x + b.x, a.y + b.y};
}

static smalti_point wider_spread(smalti_point a, smalti_point b) {
    return (smalti_point){MAX(a.x, b.x), MAX(a.y, b.y)};
}

static void find_chain_spreads(NodeWork work, uint32_t last, NodeState *states) {
    for (uint32_t i = NODE_SOURCE; i <= last; i++) {
        const FilterNode *node = &work.nodes[i];
        smalti_point first =
            spread_sum(states[node->inputs[0]].chain_spread, node_spread(node, work.grid));
        states[i].chain_spread = wider_spread(first, states[node->inputs[1]].chain_spread);
    }
}

static void add_later_spread(NodeState *state, smalti_point spread) {
    state->later_spread = wider_spread(state->later_spread, spread);
    state->is_reached = true;
}

// No need is looked at, so that every region of a picture gets the same grids.
static void choose_coarseness(NodeWork work, uint32_t last, const Extent *covers,
                              NodeState *states) {
    for (uint32_t i = last; i > NODE_NOTHING; i--) {
        NodeState *state = &states[i];
        work.node = &work.nodes[i];
        state->coarseness = node_coarseness(&work, state, covers[work.node->inputs[0]]);
        if (state->is_reached && !reads_far(&work, state)) {
            add_later_spread(&states[work.node->inputs[0]],
                             spread_sum(state->later_spread, node_spread(work.node, work.grid)));
            add_later_spread(&states[work.node->inputs[1]], state->later_spread);
        }
    }
}

// Of two results that do not overlap.
static Result join_parts(Planner *planner, Result first, Result second) {
    if (extent_is_empty(first.area) || extent_is_empty(second.area)) {
        return extent_is_empty(first.area) ? second : first;
    }
    const uint32_t over[1 + LAYER_WORDS] = {STEP_COMPOSITE, [1 + LAYER_OPACITY] = float_bits(1)};
    return add_step(planner, RECORD_OF(over), extent_union(first.area, second.area), first, second);
}

// The copy of a tile that holds a place, along one axis. With no period, one copy stands for all.
typedef struct {
    double shift, end;
} TileCopy;

static TileCopy copy_at(double place, double tile_start, double period) {
    if (period == 0) {
        return (TileCopy){0, HUGE_VAL};
    }
    double shift = floor((place - tile_start) / period) * period;
    return (TileCopy){shift, tile_start + shift + period};
}

static Result build_tile_copy(const Graph *graph, NodeWork work, smalti_point shift) {
    Grid moved = grid_then(work.grid, smalti_transform_translation(shift.x, shift.y));
    work.grid = &moved;
    work.first = evaluate(graph, work.node->inputs[0], &moved, extend_need(&work));
    work.second = NO_RESULT;
    return build_extend(&work);
}

// Each copy that the area touches is made apart, on a grid that is moved to it.
static Result build_long_tiles(const Graph *graph, const NodeWork *work) {
    Extent tile = node_subregion(&work->nodes[work->node->inputs[0]], work->grid);
    smalti_point periods = long_periods(work);
    Extent area = work->area;
    NodeWork part = *work;
    Result whole = NO_RESULT;
    part.area.y1 = area.y0;
    while (part.area.y1 < area.y1 && area_is_usable(work->planner, area, FARTHEST_JOB_PX)) {
        TileCopy down = copy_at(part.area.y1, tile.y0, periods.y);
        part.area = (Extent){area.x0, part.area.y1, area.x0, MIN(down.end, area.y1)};
        Result row = NO_RESULT;
        while (part.area.x1 < area.x1) {
            TileCopy across = copy_at(part.area.x1, tile.x0, periods.x);
            part.area.x0 = part.area.x1;
            part.area.x1 = MIN(across.end, area.x1);
            Result copy = build_tile_copy(graph, part, (smalti_point){across.shift, down.shift});
            row = join_parts(work->planner, row, copy);
        }
        whole = join_parts(work->planner, whole, row);
    }
    return whole;
}

// The spreads that follow a node add up across a move, and start again on a coarser grid.
static Result build_far(const Graph *graph, const NodeWork *work, const NodeState *state) {
    const FilterNode *node = work->node;
    Graph apart = *graph;
    apart.later_spread = state->later_spread;
    if (node->operation == OPERATION_OFFSET) {
        smalti_point offset = node_whole_distance(node, work->grid);
        Grid moved = grid_then(work->grid, smalti_transform_translation(offset.x, offset.y));
        return evaluate(&apart, node->inputs[0], &moved, work->area);
    }
    if (node->operation == OPERATION_EXTEND) {
        return build_long_tiles(&apart, work);
    }
    smalti_point size = state->coarseness;
    Grid coarse = grid_then(work->grid, smalti_transform_scaling(1 / size.x, 1 / size.y));
    apart.later_spread = (smalti_point){size.x > 1 ? 0 : apart.later_spread.x,
                                        size.y > 1 ? 0 : apart.later_spread.y};
    return evaluate_warped(&apart, (uint32_t)(node - graph->nodes), &coarse,
                           smalti_transform_scaling(size.x, size.y), work->area, SPACE_ANY);
}

// Far reads that meet again on one grid would double the work at each level if they were not kept.
static Result find_far(const Graph *graph, NodeWork work, const NodeState *state) {
    Planner *planner = graph->planner;
    MemoKey key = {work.node, work.grid->from_scene, work.grid->from_filter, state->later_spread};
    const Memo *known = memo_find(&planner->memos, &key);
    if (known && area_holds(known->area, work.area)) {
        return known->result;
    }
    work.area = known ? extent_union(known->area, work.area) : work.area;
    Result result = build_far(graph, &work, state);
    result.is_shared = true;
    planner_allocated(planner, memo_keep(&planner->memos, &key, work.area, &result));
    return result;
}

static Result build_near(NodeWork *work, const NodeState *states) {
    const FilterNode *node = work->node;
    Result first =
        result_within(states[node->inputs[0]].result, operations[node->operation].need(work));
    Result second = result_within(states[node->inputs[1]].result, work->area);
    // A blur's cover is cut at three deviations, and so is not that of the pixels that it reads.
    if (node->operation != OPERATION_BLUR) {
        work->area =
            area_intersect(work->area, node_cover(node, work->grid, first.area, second.area));
    }
    if (extent_is_empty(work->area)) {
        return NO_RESULT;
    }
    bool is_step = node->operation == OPERATION_STEP;
    work->first = result_in_space(work->planner, first, node->input_spaces[0],
                                  is_step ? work->area : first.area);
    work->second = result_in_space(work->planner, second, node->input_spaces[1], second.area);
    Result result = operations[node->operation].build(work);
    result.space = node->result_space == SPACE_ANY ? work->first.space : node->result_space;
    return result;
}

static void add_reader(NodeState *state, Extent need) {
    state->need = extent_union(state->need, need);
    state->reader_count++;
}

static void find_needs(NodeWork work, uint32_t last, const Extent *covers, NodeState *states) {
    for (uint32_t i = last; i > NODE_NOTHING; i--) {
        work.node = &work.nodes[i];
        work.area = states[i].need = area_intersect(states[i].need, covers[i]);
        if (!extent_is_empty(work.area) && !reads_far(&work, &states[i])) {
            add_reader(&states[work.node->inputs[0]], operations[work.node->operation].need(&work));
            add_reader(&states[work.node->inputs[1]], work.area);
        }
    }
}

static Result build_nodes(const Graph *graph, NodeWork work, uint32_t last, NodeState *states) {
    for (uint32_t i = NODE_SOURCE; i <= last && planner_is_sound(graph->planner); i++) {
        work.node = &work.nodes[i];
        work.area = states[i].need;
        if (!extent_is_empty(work.area)) {
            Result result = reads_far(&work, &states[i]) ? find_far(graph, work, &states[i])
                                                         : build_near(&work, states);
            result.is_shared |= states[i].reader_count > 1;
            states[i].result = result_within(result, states[i].need);
        }
    }
    return planner_is_sound(graph->planner) ? states[last].result : NO_RESULT;
}

// The pixels of node `last` within `area`.
static Result evaluate(const Graph *graph, uint32_t last, const Grid *grid, Extent area) {
    Planner *planner = graph->planner;
    size_t count = last + 1;
    if (planner->filter_depth == MOST_LEVELS) {
        describe_error(&planner->error, SMALTI_ERROR_LIMIT,
                       "filters and what they read are nested past the depth limit of %u",
                       MOST_LEVELS);
    }
    if (!spend_steps(planner, count)) {
        return NO_RESULT;
    }
    NodeState *states = planner_scratch(planner, count * (sizeof *states + sizeof(Extent)));
    if (!states) {
        return NO_RESULT;
    }
    Extent *covers = (Extent *)(states + count);
    for (size_t i = 0; i < count; i++) {
        states[i] = (NodeState){.need = i == last ? area : EMPTY_EXTENT, .result = NO_RESULT};
    }
    NodeWork work = {
        .planner = planner, .scene = graph->scene, .nodes = graph->nodes, .grid = grid};
    find_covers(graph->nodes, count, grid, covers);
    find_chain_spreads(work, last, states);
    add_later_spread(&states[last], graph->later_spread);
    choose_coarseness(work, last, covers, states);
    find_needs(work, last, covers, states);
    planner->filter_depth++;
    Result result = build_nodes(graph, work, last, states);
    planner->filter_depth--;
    return result;
}

static Result evaluate_in_picture(const Graph *graph, const Instance *filter,
                                  const smalti_transform *map, Extent area) {
    Grid grid;
    smalti_transform from_grid;
    if (!choose_grid(*map, smalti_transform_multiply(*map, filter->transform), &grid, &from_grid)) {
        return NO_RESULT;
    }
    uint32_t last = filter->node_count - 1;
    bool is_aligned = from_grid.a == 1 && from_grid.b == 0 && from_grid.c == 0 && from_grid.d == 1;
    Result result = is_aligned ? evaluate(graph, last, &grid, area)
                               : evaluate_warped(graph, last, &grid, from_grid, area, SPACE_SRGB);
    return result_alone(graph->planner,
                        result_in_space(graph->planner, result, SPACE_SRGB, result.area));
}

// Each backdrop draws all those before it again, and would double the work if they were not kept.
static Result find_backdrop(const Graph *graph, const Instance *filter, const smalti_transform *map,
                            Extent area) {
    Planner *planner = graph->planner;
    MemoKey key = {.subject = filter, .map = *map};
    const Memo *known = memo_find(&planner->memos, &key);
    if (known && area_holds(known->area, area)) {
        return known->result;
    }
    Extent wanted = known ? extent_union(known->area, area) : area;
    Result result = evaluate_in_picture(graph, filter, map, wanted);
    planner_allocated(planner, memo_keep(&planner->memos, &key, wanted, &result));
    return result;
}

smalti_status plan_filter(Planner *planner, const smalti_scene *scene, const Instance *filter,
                          const smalti_transform *map, Box limit) {
    if (box_is_empty(limit)) {
        return SMALTI_OK;
    }
    planner->has_filters = true;
    Graph graph = {planner, scene, scene->nodes.items + filter->first_node, {0, 0}};
    Extent area = {limit.x0 * TILE_SIZE, limit.y0 * TILE_SIZE, limit.x1 * TILE_SIZE,
                   limit.y1 * TILE_SIZE};
    Result result = graph.nodes[NODE_SOURCE].operation == OPERATION_BACKDROP
                        ? find_backdrop(&graph, filter, map, area)
                        : evaluate_in_picture(&graph, filter, map, area);
    TRY(planner->error.status);
    if (extent_is_empty(result.area)) {
        return SMALTI_OK;
    }
    spend_samples(planner, PASS_PIXEL_SAMPLES * MIN(area_pixels(area), area_pixels(result.area)));
    TRY(planner->error.status);
    return plan_stamp(planner, result, limit);
}
