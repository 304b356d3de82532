#include "render/damage.h"

#include <math.h>

#include "base/array.h"
#include "base/error.h"
#include "base/float_mode.h"

// Wide enough for the far edge of any region.
typedef struct {
    uint64_t left, top, right, bottom;
} Edges;

typedef struct {
    const smalti_region *damage;
    PartFunction *function;
    void *context;
} Visit;

static Edges edges_of(smalti_region region) {
    return (Edges){region.x, region.y, (uint64_t)region.x + region.width,
                   (uint64_t)region.y + region.height};
}

static smalti_region region_of(Edges edges) {
    return (smalti_region){(uint32_t)edges.left, (uint32_t)edges.top,
                           (uint32_t)(edges.right - edges.left),
                           (uint32_t)(edges.bottom - edges.top)};
}

static Edges overlap_of(Edges a, Edges b) {
    return (Edges){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                   MIN(a.bottom, b.bottom)};
}

static bool is_empty(Edges edges) {
    return edges.left >= edges.right || edges.top >= edges.bottom;
}

// Gives what the first `earlier` rectangles leave of `part`.
static smalti_status visit_rest(const Visit *visit, Edges part, size_t earlier) {
    if (is_empty(part)) {
        return SMALTI_OK;
    }
    while (earlier > 0) {
        Edges hole = overlap_of(part, edges_of(visit->damage[--earlier]));
        if (!is_empty(hole)) {
            TRY(visit_rest(visit, (Edges){part.left, part.top, part.right, hole.top}, earlier));
            TRY(visit_rest(visit, (Edges){part.left, hole.top, hole.left, hole.bottom}, earlier));
            TRY(visit_rest(visit, (Edges){hole.right, hole.top, part.right, hole.bottom}, earlier));
            return visit_rest(visit, (Edges){part.left, hole.bottom, part.right, part.bottom},
                              earlier);
        }
    }
    return visit->function(visit->context, region_of(part));
}

smalti_status for_each_damaged_part(const smalti_render_options *options, smalti_region region,
                                    PartFunction *function, void *context) {
    if (!options->damage) {
        return function(context, region);
    }
    Visit visit = {options->damage, function, context};
    for (size_t i = 0; i < options->damage_count; i++) {
        TRY(visit_rest(&visit, overlap_of(edges_of(region), edges_of(options->damage[i])), i));
    }
    return SMALTI_OK;
}

smalti_status check_damage(const smalti_render_options *options, smalti_error *error) {
    if (!options->damage && options->damage_count > 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the damage list has a count, but is NULL");
    }
    if (options->damage_count > SMALTI_MAX_DAMAGE) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "%zu damage rectangles are past the limit of %u: join some",
                    options->damage_count, SMALTI_MAX_DAMAGE);
    }
    return SMALTI_OK;
}

// A number that is not one gives 0.
static uint64_t picture_edge(double coordinate) {
    return (uint64_t)fmin(fmax(coordinate, 0), SMALTI_MAX_PICTURE_SIDE);
}

// Flattening may put an edge this far outside its curve.
#define OUTLINE_ERROR_PX 0.125

smalti_region smalti_region_around(smalti_rect rect) {
    USE_DEFAULT_FLOAT_MODE();
    Edges edges = {picture_edge(floor(rect.x - OUTLINE_ERROR_PX)),
                   picture_edge(floor(rect.y - OUTLINE_ERROR_PX)),
                   picture_edge(ceil(rect.x + rect.width + OUTLINE_ERROR_PX)),
                   picture_edge(ceil(rect.y + rect.height + OUTLINE_ERROR_PX))};
    return is_empty(edges) ? (smalti_region){0} : region_of(edges);
}
