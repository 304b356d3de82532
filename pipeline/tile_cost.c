// Runs the geometry stages, and reads what they left for each tile.
#include <smalti/tile_cost.h>

#include "base/float_mode.h"
#include "pipeline/gpu.h"
#include "render/renderer.h"

extern const Spirv tile_cost_spirv;

_Static_assert(SMALTI_TILE_SIDE == TILE_SIZE, "the header states the size of a tile");

typedef struct {
    Workspace *workspace;
    const Frame *frame;
    smalti_tile_cost *costs;
} Survey;

// What the kernel writes for a tile.
typedef struct {
    uint32_t draws, edges;
} TileSums;

static void copy_costs(const Survey *survey, Box box) {
    Box whole = region_box(survey->frame->region);
    const TileSums *sums = (const TileSums *)survey->workspace->readback.mapped;
    for (int y = box.y0; y < box.y1; y++) {
        smalti_tile_cost *row =
            survey->costs + (size_t)(y - whole.y0) * (size_t)(whole.x1 - whole.x0);
        for (int x = box.x0; x < box.x1; x++, sums++) {
            row[x - whole.x0] = (smalti_tile_cost){.draws = sums->draws, .edges = sums->edges};
        }
    }
}

static smalti_status survey_box(void *context, Box box, bool *fits, smalti_error *error) {
    const Survey *survey = context;
    Workspace *workspace = survey->workspace;
    Gpu *gpu = workspace->gpu;
    Pass pass;
    size_t size = box_area(box) * sizeof(TileSums);
    TRY(pass_create(workspace, survey->frame, box, box, &pass, error));
    TRY(kernels_find(&gpu->device, &gpu->kernels, (Shader){&tile_cost_spirv, &tile_cost_spirv}, 0,
                     &pass.schedule.pipelines[LAST_STAGE], error));
    pass.schedule.readback_bytes = size;
    TRY(buffer_reserve(&gpu->device, &workspace->target, MEMORY_DEVICE, size, error));
    TRY(buffer_reserve(&gpu->device, &workspace->readback, MEMORY_HOST, size, error));
    TRY(pass_run(workspace, survey->frame, &pass, NULL, fits, &(smalti_render_report){0}, error));
    if (*fits) {
        copy_costs(survey, box);
    }
    return SMALTI_OK;
}

// Nothing is sampled, so the plan's intermediate images need no room.
static smalti_status survey_frame(Workspace *workspace, const Frame *frame, smalti_tile_cost *costs,
                                  smalti_error *error) {
    TRY(workspace_load(workspace, &(Plan){.frame = *frame}, error));
    TRY(load_control_block(workspace, frame, error));
    return for_each_box(region_box(frame->region), survey_box, &(Survey){workspace, frame, costs},
                        error);
}

smalti_status smalti_renderer_tile_costs(smalti_renderer *renderer, const smalti_scene *scene,
                                         const smalti_render_options *options,
                                         smalti_tile_cost *costs, size_t capacity,
                                         smalti_error *error) {
    USE_DEFAULT_FLOAT_MODE();
    Gpu *gpu = renderer ? (Gpu *)renderer->backends.gpu : NULL;
    if (!gpu) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "tile costs need a GPU renderer");
    }
    Request request = {.scene = scene,
                       .options = options ? options : &(smalti_render_options){0},
                       .allows_textures = true};
    TRY(smalti_region_of_render(scene, options, &request.region, error));
    Box box = region_box(request.region);
    size_t count = box_area(box);
    if (!costs || capacity < count) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the costs need room for %zu tiles", count);
    }
    TRY(make_plan(&renderer->planner, &request, error));
    return workspace_settle(
        &gpu->workspace,
        survey_frame(&gpu->workspace, &renderer->planner.plan.frame, costs, error));
}
