// Filtered layers and backdrops. The content of a filtered layer is recorded as a scene of its own.
#include "base/float_mode.h"
#include "scene/encode.h"

// An endless result is bounded by this, or by a few times the filter's content if that is larger.
#define ENDLESS_BOUND 1e15

// Each of a result's sides is rounded to whole pixels, and then it may be resampled.
#define ROUNDING_REACH_PX 2.0

// On a grid this fine, no offset or radius is rounded by as much as a view can show.
#define FINEST_SCALE 0x1p32

// The bounds of the result in the scene, under a view that only scales. `covers` is scratch space.
static Extent bounds_at_scale(const FilterNode *nodes, const Instance *filter, double scale,
                              Extent *covers) {
    smalti_transform view = smalti_transform_scaling(scale, scale);
    Grid grid;
    smalti_transform to_view;
    if (!choose_grid(view, smalti_transform_multiply(view, filter->transform), &grid, &to_view)) {
        return EMPTY_EXTENT;
    }
    find_covers(nodes, filter->node_count, &grid, covers);
    Extent area = area_around(&to_view, covers[filter->node_count - 1], 0);
    return (Extent){area.x0 / scale, area.y0 / scale, area.x1 / scale, area.y1 / scale};
}

// How many pixels a node can add to its input's bounds, at any scale.
static double node_pixel_reach(const FilterNode *node) {
    switch (node->operation) {
    case OPERATION_SCENE:
        return (double)node->scene->summary.pixel_reach;
    case OPERATION_CONVOLVE:
        return MAX(node->distance.x, node->distance.y);
    case OPERATION_OFFSET:
    case OPERATION_MORPHOLOGY:
        return 0.5;
    default:
        return 0;
    }
}

// The bounds of the result in the scene, and how many pixels past them another view may put it.
static smalti_status measure_filter(smalti_canvas *canvas, const Instance *filter, Extent *bounds,
                                    double *pixel_reach) {
    const FilterNode *nodes = canvas->scene.nodes.items + filter->first_node;
    if (!ARRAY_RESERVE(&canvas->scratch.covers, filter->node_count)) {
        return FAIL_MEMORY(&canvas->error);
    }
    Extent *covers = canvas->scratch.covers.items;
    Extent rounded = bounds_at_scale(nodes, filter, 1, covers);
    *bounds = extent_union(rounded, bounds_at_scale(nodes, filter, FINEST_SCALE, covers));
    for (uint32_t i = 0; i < filter->node_count; i++) {
        *pixel_reach += node_pixel_reach(&nodes[i]);
    }
    return SMALTI_OK;
}

// Draws the filter's result here.
static smalti_status add_filter(smalti_canvas *canvas, Instance filter) {
    Extent bounds = EMPTY_EXTENT;
    double pixel_reach = ROUNDING_REACH_PX;
    TRY(measure_filter(canvas, &filter, &bounds, &pixel_reach));
    const smalti_scene *content = canvas->scene.nodes.items[filter.first_node + NODE_SOURCE].scene;
    double limit = MAX(ENDLESS_BOUND, content ? 4 * content->summary.magnitude : 0);
    bounds = area_intersect(bounds, (Extent){-limit, -limit, limit, limit});
    if (extent_is_empty(bounds)) {
        return SMALTI_OK;
    }
    Summary result = {.bounds = bounds,
                      .effects = EFFECT_GRADIENTS | EFFECT_OTHERS,
                      .magnitude = extent_magnitude(bounds),
                      .pixel_reach = (float)pixel_reach,
                      .draw_count = 1,
                      .segment_count = 4};
    return canvas_add_instance(canvas, filter, &result);
}

smalti_status canvas_add_backdrop(smalti_canvas *canvas, const smalti_filter *filter,
                                  Stretch beneath, bool is_in_layer) {
    FilterNode source = {
        .operation = OPERATION_BACKDROP, .fills = true, .backdrop = {beneath, is_in_layer}};
    Instance instance;
    TRY(encode_filter(canvas, filter, source, &instance));
    return add_filter(canvas, instance);
}

smalti_status canvas_begin_filter(smalti_canvas *canvas, const smalti_filter *filter) {
    if (canvas->suspended.count == SMALTI_MAX_FILTER_DEPTH) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT,
                           "filters are nested past the depth limit of %u",
                           SMALTI_MAX_FILTER_DEPTH);
    }
    FilterNode source = {.operation = OPERATION_SCENE,
                         .scene_transform = smalti_transform_identity()};
    Instance instance;
    TRY(encode_filter(canvas, filter, source, &instance));
    return canvas_suspend(canvas, instance);
}

smalti_status canvas_end_filter(smalti_canvas *canvas) {
    USE_DEFAULT_FLOAT_MODE();
    Instance filter = ARRAY_LAST(&canvas->suspended).filter;
    smalti_scene *content = NULL;
    TRY(canvas_take_scene(canvas, &content));
    canvas_resume(canvas);
    canvas->scene.nodes.items[filter.first_node + NODE_SOURCE].scene = content;
    TRY(canvas_note_nesting(canvas, 0, content->summary.nesting + 1));
    return add_filter(canvas, filter);
}

static void begin_primitive(smalti_canvas *canvas, const smalti_primitive *primitive) {
    smalti_filter filter = {.primitives = primitive, .primitive_count = 1};
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.filter = &filter});
}

void smalti_canvas_begin_blur(smalti_canvas *canvas, double sigma) {
    begin_primitive(
        canvas, &(smalti_primitive){.kind = SMALTI_PRIMITIVE_BLUR, .blur.sigma = {sigma, sigma}});
}

void smalti_canvas_begin_drop_shadow(smalti_canvas *canvas, double x, double y, double sigma,
                                     smalti_color color) {
    begin_primitive(canvas, &(smalti_primitive){.kind = SMALTI_PRIMITIVE_DROP_SHADOW,
                                                .drop_shadow = {{x, y}, {sigma, sigma}, color}});
}

void smalti_canvas_begin_color_matrix(smalti_canvas *canvas, const float matrix[20]) {
    smalti_primitive primitive = {.kind = SMALTI_PRIMITIVE_COLOR_MATRIX};
    if (matrix) {
        memcpy(primitive.color_matrix, matrix, sizeof primitive.color_matrix);
    } else if (canvas_is_sound(canvas)) {
        describe_error(&canvas->error, SMALTI_ERROR_ARGUMENT, "the colour matrix is NULL");
    }
    begin_primitive(canvas, &primitive);
}

// Reflecting what lies inside the shape's box keeps the glass as opaque at its edge as within.
void smalti_canvas_blur_backdrop(smalti_canvas *canvas, const smalti_path *shape, double sigma) {
    USE_DEFAULT_FLOAT_MODE();
    if (!canvas_is_sound(canvas) || check_path(canvas, shape) != SMALTI_OK) {
        return;
    }
    Extent hull = path_hull(shape);
    smalti_rect box = extent_is_empty(hull) ? (smalti_rect){0} : extent_rect(hull);
    smalti_primitive blur = {.kind = SMALTI_PRIMITIVE_BLUR,
                             .blur = {{sigma, sigma}, SMALTI_EDGE_REFLECT}};
    smalti_filter filter = {.primitives = &blur, .primitive_count = 1, .region = &box};
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.clip = shape, .backdrop = &filter});
    smalti_canvas_end_layer(canvas);
}
