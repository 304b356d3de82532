#include "render/parts.h"

#include "base/error.h"
#include "render/plan_limits.h"
#include "render/plan_size.h"

enum {
    SMALLEST_PART_SIDE = 32,
    // A picture that streams from the CPU also keeps its images small where that costs little.
    STREAMING_BYTES = 8 << 20,
    STREAMING_BYTES_PER_ROUND_PIXEL = 64
};

// Each half needs the margins of its filters. This is how much more work the two may be.
#define GROWTH_PAST_BUDGET 1.75
#define GROWTH_WHEN_STREAMING 1.25

Request part_of(Request whole, smalti_region part) {
    if (whole.target.pixels) {
        whole.target.pixels += (part.y - whole.region.y) * whole.target.stride +
                               (part.x - whole.region.x) * target_pixel_bytes(&whole.target);
    }
    whole.region = part;
    return whole;
}

// Gives false if the region is too small. A sink takes whole rows, and best takes whole bands.
static bool find_halves(const Request *request, smalti_region halves[2]) {
    smalti_region whole = request->region;
    uint32_t width = request->target.sink ? 0 : whole.width;
    halves[0] = halves[1] = whole;
    if (width > whole.height) {
        halves[0].width /= 2;
        halves[1].x += halves[0].width;
        halves[1].width -= halves[0].width;
    } else {
        halves[0].height = whole.height / 2 / TILE_SIZE * TILE_SIZE;
        halves[1].y += halves[0].height;
        halves[1].height -= halves[0].height;
    }
    return MAX(width, whole.height) > SMALLEST_PART_SIDE;
}

// In pixels drawn and filtered.
static double work_of(const Plan *plan) {
    return drawn_pixels(plan) + filter_blocks(plan) * JOB_BLOCK_WIDTH * JOB_BLOCK_HEIGHT;
}

// 0 where there is no such aim.
static uint64_t streaming_bytes(const Backends *backends, const Request *request) {
    return request->target.sink && !backends->gpu ? STREAMING_BYTES : 0;
}

static double tolerable_growth(const Backends *backends, const Request *request, uint64_t bytes) {
    const Backend *backend = leading_backend(backends);
    uint64_t aim = streaming_bytes(backends, request);
    return bytes > backend->image_limit    ? (double)INFINITY
           : bytes > backend->image_budget ? GROWTH_PAST_BUDGET
           : aim > 0 && bytes > aim        ? GROWTH_WHEN_STREAMING
                                           : 0;
}

// The planner holds the plan of the whole, and holds it again if the answer is no.
static smalti_status weigh_halves(Planner *planner, const Request *request,
                                  const smalti_region halves[2], double growth, bool *are_better,
                                  smalti_error *error) {
    *are_better = true;
    if (isinf(growth)) {
        return SMALTI_OK;
    }
    double spare_work = growth * work_of(&planner->plan);
    for (size_t i = 0; i < 2; i++) {
        Request half = part_of(*request, halves[i]);
        TRY(make_plan(planner, &half, error));
        spare_work -= work_of(&planner->plan);
    }
    *are_better = spare_work > 0;
    return *are_better ? SMALTI_OK : make_plan(planner, request, error);
}

static smalti_status draw_halves(smalti_renderer *renderer, const Request *request,
                                 const smalti_region halves[2], smalti_error *error) {
    TRY(draw_in_parts(renderer, part_of(*request, halves[0]), error));
    return draw_in_parts(renderer, part_of(*request, halves[1]), error);
}

// Says whether a GPU ran out of memory before it drew any pixel, and then gives no error. It is
// kept out of the stack frames of the recursion.
__attribute__((noinline)) static smalti_status draw_plan(smalti_renderer *renderer, bool can_halve,
                                                         bool *needs_halves, smalti_error *error) {
    Planner *planner = &renderer->planner;
    smalti_render_report *report = &renderer->report;
    uint32_t regions = report->regions;
    smalti_error failure;
    smalti_status status = backends_draw(&renderer->backends, &planner->plan, report, &failure);
    *needs_halves = can_halve && status == SMALTI_ERROR_MEMORY && report->regions == regions &&
                    renderer->backends.options.backend == SMALTI_BACKEND_GPU;
    if (status == SMALTI_OK || *needs_halves) {
        return SMALTI_OK;
    }
    return FAIL(error, status, "%s", failure.message);
}

smalti_status draw_in_parts(smalti_renderer *renderer, Request request, smalti_error *error) {
    Planner *planner = &renderer->planner;
    request.round_pixels =
        streaming_bytes(&renderer->backends, &request) / STREAMING_BYTES_PER_ROUND_PIXEL;
    TRY(make_plan(planner, &request, error));
    uint64_t bytes = planner->plan.image_words * sizeof(uint32_t);
    double growth = tolerable_growth(&renderer->backends, &request, bytes);
    smalti_region halves[2];
    bool is_halved = false;
    bool can_halve = planner->has_filters && find_halves(&request, halves);
    if (can_halve && growth > 0) {
        TRY(weigh_halves(planner, &request, halves, growth, &is_halved, error));
    }
    if (is_halved) {
        return draw_halves(renderer, &request, halves, error);
    }
    if (bytes > MOST_IMAGE_BYTES) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "the images of filters and patterns are past the size limit of 4 GiB");
    }
    double samples = planner->drawn_samples;
    TRY(count_part(planner, error));
    TRY(draw_plan(renderer, can_halve, &is_halved, error));
    if (is_halved) {
        planner->drawn_samples = samples;
        return draw_halves(renderer, &request, halves, error);
    }
    renderer->report.stretched_cells += planner->stretched_cells;
    return SMALTI_OK;
}
