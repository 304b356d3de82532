// The CPU backend: builds each frame's geometry, then gives each worker strips to draw.
#include <stdio.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "base/huge_pages.h"
#include "base/limit_table.h"
#include "cpu/jobs.h"
#include "cpu/strip.h"

#define DEFAULT_IMAGE_BUDGET (UINT64_C(256) << 20)

enum {
    ALIGNMENT = 64,
    // Each of these takes longer than starting a thread: tiles of the target, tiles in the boxes of
    // draws, and parts.
    TILES_PER_WORKER = 512,
    BOX_TILES_PER_WORKER = 2048,
    PARTS_PER_WORKER = 8192,
    // Of an atlas, for a worker that is at hand.
    TILES_PER_READY_WORKER = 32,
    // Edges that do not count against their limit.
    FREE_EDGES_PER_SEGMENT = 64,
    PIXELS_PER_FREE_EDGE = 4
};

typedef struct {
    const char *name;
    FlattenCode *flatten_chunk;
    StripCode *draw_strip;
    JobCode *run_job_block;
} SpanCode;

typedef struct {
    Scratch scratch;
    ARRAY(uint8_t) band;    // The rows that a sink takes.
    uint8_t gap[ALIGNMENT]; // Keeps the next worker's counts out of these cache lines.
} WorkerMemory;

typedef struct {
    Backend backend;
    SpanCode code;
    Workers *workers;
    uint32_t crew; // For the jobs of the current plan.
    Geometry geometry;
    uint64_t geometry_budget;
    ARRAY(Run) slice_runs;
    ARRAY(uint8_t) picture; // For a frame with no target.
    uint32_t *intermediates;
    uint64_t intermediate_words;
    WorkerMemory *memory;
} CpuBackend;

typedef struct {
    CpuBackend *cpu;
    Strip model;
    Box box;
    atomic_bool failed, is_ended;
} StripJob;

// Its function is NULL if the processor lacks the instructions.
static SpanCode span_code_for(smalti_instruction_set wanted) {
#ifdef __x86_64__
    bool is_best = wanted == SMALTI_INSTRUCTIONS_BEST;
    if ((is_best || wanted == SMALTI_INSTRUCTIONS_AVX512) && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("bmi2")) {
        return (SpanCode){"AVX-512", flatten_chunk_avx512, draw_strip_avx512, run_job_block_avx512};
    }
    if ((is_best || wanted == SMALTI_INSTRUCTIONS_AVX2) && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi2")) {
        return (SpanCode){"AVX2", flatten_chunk_avx2, draw_strip_avx2, run_job_block_avx2};
    }
#endif
    return (SpanCode){"baseline", flatten_chunk_baseline,
                      wanted <= SMALTI_INSTRUCTIONS_BASELINE ? draw_strip_baseline : NULL,
                      run_job_block_baseline};
}

static bool reserve_tiles(Scratch *scratch, size_t count) {
    if (count > scratch->tile_count) {
        free(scratch->tiles);
        scratch->tiles = aligned_alloc(ALIGNMENT, count * TILE_BYTES);
        scratch->tile_count = scratch->tiles ? count : 0;
    }
    return scratch->tiles;
}

// The rows of the region that lie in some bands.
static smalti_region region_rows(smalti_region region, int first_band, int end_band) {
    uint32_t top = MAX((uint32_t)first_band * TILE_SIZE, region.y);
    uint32_t bottom = MIN((uint32_t)end_band * TILE_SIZE, region.y + region.height);
    return (smalti_region){region.x, top, region.width, bottom - top};
}

static bool draw_band(const StripJob *job, Strip *strip) {
    FloatMode mode = float_mode_flush_denormals();
    StripResult result = STRIP_DRAWN;
    int width = MOST_STRIP_TILES;
    for (strip->left = job->box.x0; strip->left < job->box.x1 && result != STRIP_FAILED;) {
        strip->right = MIN(strip->left + width, job->box.x1);
        result = job->cpu->code.draw_strip(strip);
        if (result == STRIP_TOO_WIDE) {
            width = (strip->right - strip->left) / 2;
        } else {
            strip->left = strip->right;
        }
    }
    float_mode_restore(&mode);
    return result == STRIP_DRAWN;
}

static bool prepare_worker(const StripJob *job, WorkerMemory *memory) {
    const Target *target = &job->model.target;
    return (!target->sink || ARRAY_RESERVE(&memory->band, TILE_SIZE * target->stride)) &&
           reserve_tiles(&memory->scratch, scratch_tile_count(job->model.frame));
}

static void band_task(void *context, size_t task, uint32_t worker) {
    StripJob *job = context;
    WorkerMemory *memory = &job->cpu->memory[worker];
    if (job->is_ended || is_cancelled(job->model.frame->cancel)) {
        return;
    }
    if (!prepare_worker(job, memory)) {
        job->failed = job->is_ended = true;
        return;
    }
    Strip strip = job->model;
    Target *target = &strip.target;
    strip.band = job->box.y0 + (int)task;
    strip.region = region_rows(strip.frame->region, strip.band, strip.band + 1);
    strip.scratch = &memory->scratch;
    target->pixels =
        target->sink ? memory->band.items
                     : target->pixels + (strip.region.y - strip.frame->region.y) * target->stride;
    if (!draw_band(job, &strip)) {
        job->failed = job->is_ended = true;
        return;
    }
    SinkRows rows = {target->pixels, target->stride, strip.region.y, strip.region.height};
    if (is_cancelled(strip.frame->cancel) ||
        (target->sink && !target->sink->take(target->sink->context, worker, rows))) {
        job->is_ended = true;
    }
}

static uint32_t workers_worth(const CpuBackend *cpu, const Frame *frame) {
    uint64_t passes = frame_samples(frame);
    uint64_t tiles = box_area(region_box(frame->region));
    uint64_t worth = tiles / TILES_PER_WORKER +
                     passes * cpu->geometry.box_tiles / BOX_TILES_PER_WORKER +
                     passes * cpu->geometry.blocks.part_count / PARTS_PER_WORKER;
    uint64_t ready =
        target_is_atlas(&frame->target) ? MIN(cpu->crew, tiles / TILES_PER_READY_WORKER) : 0;
    return workers_for(cpu->workers, MAX(worth, ready));
}

// An odd number of cache lines, or the rows of a tile would all compete for one set of them.
static size_t sink_stride(const Frame *frame) {
    size_t row_bytes = frame->region.width * target_pixel_bytes(&frame->target);
    return ((row_bytes + ALIGNMENT - 1) / ALIGNMENT | 1) * ALIGNMENT;
}

static bool draw_strips(CpuBackend *cpu, const Frame *frame) {
    StripJob job = {.cpu = cpu,
                    .box = region_box(frame->region),
                    .model = {.frame = frame,
                              .geometry = &cpu->geometry,
                              .target = frame->target,
                              .intermediates = cpu->intermediates}};
    if (target_is_atlas(&frame->target)) {
        job.model.target.pixels = (uint8_t *)(cpu->intermediates + frame->target.offset);
    } else if (frame->target.sink) {
        job.model.target.stride = sink_stride(frame);
    } else if (!frame->target.pixels) {
        if (!ARRAY_RESERVE(&cpu->picture, frame->target.stride * frame->region.height)) {
            return false;
        }
        job.model.target.pixels = cpu->picture.items;
    }
    workers_run_on(cpu->workers, workers_worth(cpu, frame), (size_t)(job.box.y1 - job.box.y0),
                   band_task, &job);
    return !job.failed;
}

// The drawing of one frame. Where its geometry is past the budget, that is done a slice at a time.
typedef struct {
    CpuBackend *cpu;
    const Frame *whole;
    const smalti_limits *limits;
    int64_t spare_edges; // For each slice, since one edge may lie in all of them.
    smalti_render_report *report;
} Drawing;

// One band cannot be halved, so it may take as much as a plan's images may.
static smalti_status flatten_slice(const Drawing *drawing, const Frame *slice, bool *fits,
                                   smalti_error *error) {
    CpuBackend *cpu = drawing->cpu;
    Geometry *geometry = &cpu->geometry;
    Box box = region_box(slice->region);
    bool is_one_band = box.y1 - box.y0 == 1;
    uint64_t budget = MAX(cpu->geometry_budget, is_one_band ? cpu->backend.image_limit : 0);
    geometry->spare_edges = drawing->spare_edges;
    *fits = geometry_build(geometry, slice, budget, cpu->workers, cpu->code.flatten_chunk);
    if (*fits) {
        return SMALTI_OK;
    }
    TRY(check_cancel(slice->cancel, error));
    if (geometry->spare_edges < 0) {
        return fail_limit(drawing->limits, LIMIT_EDGES, error);
    }
    if (!geometry->slabs.is_full) {
        return FAIL_MEMORY(error);
    }
    return is_one_band ? FAIL(error, SMALTI_ERROR_MEMORY,
                              "the lines in one row of tiles need more memory than the budget")
                       : SMALTI_OK;
}

static smalti_status draw_slice(const Drawing *drawing, const Frame *slice, bool *fits,
                                smalti_error *error) {
    static const char flatten_stage[] = "flatten";
    static const char raster_stage[] = "raster";
    smalti_render_report *report = drawing->report;
    double start_us = clock_us();
    TRY(flatten_slice(drawing, slice, fits, error));
    double flattened_us = clock_us();
    if (*fits && !draw_strips(drawing->cpu, slice)) {
        return FAIL_MEMORY(error);
    }
    TRY(check_cancel(slice->cancel, error));
    double end_us = clock_us();
    report->regions += *fits && !target_is_atlas(&slice->target);
    report->frame_us += slice->timing != SMALTI_TIMING_NONE ? end_us - start_us : 0;
    if (slice->timing == SMALTI_TIMING_STAGES) {
        report_stage(report, flatten_stage, flattened_us - start_us);
        report_stage(report, raster_stage, end_us - flattened_us);
    }
    return SMALTI_OK;
}

// The frame, cut down to some of its tiles' rows. It is valid until the next call.
static Frame slice_of(const Drawing *drawing, Box rows) {
    const Frame *whole = drawing->whole;
    Frame slice = *whole;
    slice.region = region_rows(whole->region, rows.y0, rows.y1);
    size_t skipped_bytes = (slice.region.y - whole->region.y) * whole->target.stride;
    if (target_is_atlas(&whole->target)) {
        slice.target.offset += (uint32_t)(skipped_bytes / sizeof(uint32_t));
    } else if (whole->target.pixels) {
        slice.target.pixels += skipped_bytes;
    }
    slice.runs.items = drawing->cpu->slice_runs.items;
    for (size_t i = 0; i < whole->runs.count; i++) {
        Run run = whole->runs.items[i];
        run.view.limit =
            box_intersect(run.view.limit, box_move(rows, -run.view.shift_x, -run.view.shift_y));
        slice.runs.items[i] = run;
    }
    return slice;
}

static smalti_status draw_halves(const Drawing *drawing, Box rows, smalti_error *error) {
    Box halves[2] = {rows, rows};
    halves[0].y1 = halves[1].y0 = (rows.y0 + rows.y1) / 2;
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        Frame slice = slice_of(drawing, halves[i]);
        bool fits = false;
        TRY(draw_slice(drawing, &slice, &fits, error));
        if (!fits) {
            TRY(draw_halves(drawing, halves[i], error));
        }
    }
    return SMALTI_OK;
}

static smalti_status draw_frame(CpuBackend *cpu, const Frame *frame, const smalti_limits *limits,
                                smalti_render_report *report, smalti_error *error) {
    uint64_t free_edges = FREE_EDGES_PER_SEGMENT * frame->summary.segment_count +
                          region_pixels(frame->region) / PIXELS_PER_FREE_EDGE;
    Drawing drawing = {cpu, frame, limits, cpu->geometry.spare_edges + (int64_t)free_edges, report};
    bool fits = false;
    TRY(draw_slice(&drawing, frame, &fits, error));
    if (fits) {
        return SMALTI_OK;
    }
    return ARRAY_RESERVE(&cpu->slice_runs, frame->runs.count)
               ? draw_halves(&drawing, region_box(frame->region), error)
               : FAIL_MEMORY(error);
}

static bool reserve_intermediates(CpuBackend *cpu, uint64_t words) {
    if (words > cpu->intermediate_words) {
        free(cpu->intermediates);
        cpu->intermediates = allocate_to_fill(words * sizeof(uint32_t));
        cpu->intermediate_words = cpu->intermediates ? words : 0;
    }
    return words <= cpu->intermediate_words;
}

static smalti_status draw(Backend *backend, const Plan *plan, smalti_render_report *report,
                          smalti_error *error) {
    CpuBackend *cpu = (CpuBackend *)backend;
    if (!reserve_intermediates(cpu, plan->image_words)) {
        return FAIL_MEMORY(error);
    }
    cpu->crew = workers_for_jobs(cpu->workers, plan);
    cpu->geometry.spare_edges = (int64_t)limit_value(plan->limits, LIMIT_EDGES);
    for (size_t i = 0; i < plan->rounds.count; i++) {
        const Round *round = &plan->rounds.items[i];
        if (!region_is_zero(round->atlas.region)) {
            TRY(draw_frame(cpu, &round->atlas, plan->limits, report, error));
        }
        double start_us = clock_us();
        for (size_t batch = round->first_batch; batch < round->end_batch; batch++) {
            run_batch(cpu->workers, cpu->crew, cpu->code.run_job_block, plan,
                      &plan->batches.items[batch], cpu->intermediates);
        }
        report_filters(report, plan->frame.timing, clock_us() - start_us);
    }
    report->backend = SMALTI_BACKEND_CPU;
    return draw_frame(cpu, &plan->frame, plan->limits, report, error);
}

static void destroy(Backend *backend) {
    CpuBackend *cpu = (CpuBackend *)backend;
    for (uint32_t i = 0; cpu->memory && i < workers_count(cpu->workers); i++) {
        Scratch *scratch = &cpu->memory[i].scratch;
        free(scratch->cells.items);
        free(scratch->pieces.items);
        free(scratch->links.items);
        free(scratch->backdrops.items);
        free(scratch->tiles);
        free(cpu->memory[i].band.items);
    }
    free(cpu->memory);
    free(cpu->picture.items);
    free(cpu->slice_runs.items);
    free(cpu->intermediates);
    geometry_free(&cpu->geometry);
    workers_destroy(cpu->workers);
    free(cpu);
}

smalti_status cpu_backend_create(const smalti_renderer_options *options, Backend **backend,
                                 smalti_error *error) {
    SpanCode code = span_code_for(options->instruction_set);
    if (!code.draw_strip) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "this processor lacks the instruction set that was asked for");
    }
    CpuBackend *cpu = calloc(1, sizeof *cpu);
    if (!cpu) {
        return FAIL_MEMORY(error);
    }
    cpu->backend = (Backend){.image_budget = options->memory_budget ? options->memory_budget
                                                                    : DEFAULT_IMAGE_BUDGET,
                             .image_limit = MOST_IMAGE_BYTES,
                             .draw = draw,
                             .destroy = destroy};
    cpu->code = code;
    cpu->geometry_budget = working_budget(options);
    geometry_start(&cpu->geometry);
    cpu->workers = workers_create(options->threads);
    cpu->memory = cpu->workers ? calloc(workers_count(cpu->workers), sizeof *cpu->memory) : NULL;
    if (!cpu->memory) {
        destroy(&cpu->backend);
        return FAIL_MEMORY(error);
    }
    uint32_t threads = workers_count(cpu->workers);
    (void)snprintf(cpu->backend.name, sizeof cpu->backend.name, "CPU, %s, %u thread%s", code.name,
                   threads, threads == 1 ? "" : "s");
    *backend = &cpu->backend;
    return SMALTI_OK;
}
