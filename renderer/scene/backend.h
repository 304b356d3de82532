// What joins the CPU renderer and the GPU pipeline: a plan of frames and jobs, and a backend for
// it.
#ifndef SMALTI_SCENE_BACKEND_H
#define SMALTI_SCENE_BACKEND_H

#include <smalti/render.h>

#include "base/cancel.h"
#include "scene/scene.h"
#include "shared/coverage.h"
#include "shared/filter_job.h"

// Draws that follow one another in one scene. Inner scenes make a frame of several runs.
typedef struct {
    const smalti_scene *scene;
    View view;
    uint32_t first, count; // Among the scene's draws.
    uint32_t position;     // Of the first, among the frame's draws.
    uint32_t first_image;  // Where the scene's slots start among the frame's images.
    uint32_t flag_mask;    // Takes DRAW_OCCLUDES from a scene that lies in a clip or a layer.
} Run;

// Whole rows of a region, counted in the whole picture.
typedef struct {
    const uint8_t *pixels;
    size_t stride;
    uint32_t y, count;
} SinkRows;

// Takes a picture as it is drawn, so that all of it need never be in memory. Each row comes once.
// Calls begin roughly from the top, on any worker, and no two with the same `worker` overlap.
typedef struct {
    // Returns false to end the render, which then succeeds with rows left out.
    bool (*take)(void *context, uint32_t worker, SinkRows rows);
    void *context;
} RowSink;

typedef struct {
    const RowSink *sink; // Only for the CPU backend, and in place of `pixels`.
    uint8_t *pixels;     // The region's first pixel; NULL leaves the picture with the backend.
    size_t stride;
    uint32_t format; // FORMAT_ bits. A wide target is an atlas, among the intermediate images.
    uint32_t offset; // Of an atlas, in words.
} Target;

// What an image paint samples.
typedef struct {
    smalti_image *image; // NULL for an intermediate image, which the rest describes.
    uint32_t offset, width, height;
} FrameImage;

typedef struct {
    ARRAY(Run) runs;
    ARRAY(FrameImage) images;
    uint32_t draw_count;
    Summary summary;
    smalti_region region;
    uint32_t background[4]; // A premultiplied colour record.
    smalti_antialias antialias;
    smalti_timing timing;
    Target target;
    const smalti_cancel *cancel; // A backend asks between pieces of its work.
} Frame;

// Jobs of one kind that can run together.
typedef struct {
    uint32_t kind;
    uint32_t first_job, job_count, block_count;
} Batch;

// Draws an atlas, unless its region is empty, and then runs jobs.
typedef struct {
    Frame atlas;
    size_t first_batch, end_batch;
} Round;

// Offsets among the intermediate images fit 32 bits, with room for the scenes beside them.
#define MOST_IMAGE_BYTES (UINT64_C(1) << 32)

// A job may read this far past an image, and nothing is written there meanwhile.
#define SPARE_IMAGE_WORDS 64u

// All that one render does: the rounds make the intermediate images that the last frame samples.
typedef struct {
    ARRAY(Round) rounds;
    ARRAY(Batch) batches;
    ARRAY(FilterJob) jobs;
    Store records;        // The jobs' parameters and steps.
    uint64_t image_words; // The room that the intermediate images take.
    const smalti_limits *limits;
    Frame frame;
} Plan;

_Static_assert(sizeof(FilterJob) == JOB_WORDS * sizeof(uint32_t), "shaders read it as words");

typedef struct Backend Backend;

// The first member of each backend's own struct.
struct Backend {
    char name[320];
    // Bytes of intermediate images: what a plan should stay within, and what it must.
    uint64_t image_budget, image_limit;
    // Adds what it did to the report.
    smalti_status (*draw)(Backend *backend, const Plan *plan, smalti_render_report *report,
                          smalti_error *error);
    void (*destroy)(Backend *backend);
    // These two are NULL where there is nothing to evict or save.
    void (*evict)(Backend *backend);
    size_t (*save_cache)(Backend *backend, void *bytes, size_t capacity);
};

smalti_status cpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                 smalti_error *error);

// Under SMALTI_BACKEND_AUTO a software device is not taken, and finding no device is no error: it
// leaves `backend` alone.
smalti_status gpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                 smalti_error *error);

static inline bool target_is_atlas(const Target *target) {
    return (target->format & FORMAT_WIDE) != 0;
}

static inline size_t target_pixel_bytes(const Target *target) {
    return target_is_atlas(target) ? 8 : 4;
}

static inline uint64_t region_pixels(smalti_region region) {
    return (uint64_t)region.width * region.height;
}

// In tiles or in pixels, as the box is.
static inline uint64_t box_area(Box box) {
    return (uint64_t)(box.x1 - box.x0) * (uint64_t)(box.y1 - box.y0);
}

// How many times each pixel is drawn.
static inline uint32_t frame_samples(const Frame *frame) {
    return frame->antialias == SMALTI_ANTIALIAS_SEAMLESS ? SEAMLESS_SAMPLE_COUNT : 1;
}

static inline uint64_t working_budget(const smalti_renderer_options *options) {
    return options->memory_budget ? options->memory_budget : UINT64_C(1) << 30;
}

static inline double filter_blocks(const Plan *plan) {
    double blocks = 0;
    for (size_t i = 0; i < plan->batches.count; i++) {
        blocks += plan->batches.items[i].block_count;
    }
    return blocks;
}

// The tiles that a region touches.
static inline Box region_box(smalti_region region) {
    return (Box){(int)(region.x / TILE_SIZE), (int)(region.y / TILE_SIZE),
                 (int)((region.x + region.width + TILE_SIZE - 1) / TILE_SIZE),
                 (int)((region.y + region.height + TILE_SIZE - 1) / TILE_SIZE)};
}

// Adds to the time of the stage of that name, which must be the same pointer each time.
void report_stage(smalti_render_report *report, const char *name, double time_us);

// Adds the time of a round's jobs, as far as the render is timed.
void report_filters(smalti_render_report *report, smalti_timing timing, double time_us);

#endif
