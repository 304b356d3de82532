#include "svg/path_batch.h"

#include <stdatomic.h>

#include "base/workers.h"
#include "svg/outline.h"

enum {
    BYTES_PER_THREAD = 384 << 10,
    BYTES_PER_CHUNK = 32 << 10,
    // More would only wait for the thread that reads the XML.
    MOST_THREADS = 4
};

// Consecutive lifted values.
typedef struct {
    const LiftedValue *first, *end;
    smalti_path *paths;
} Chunk;

struct PathBatch {
    smalti_svg *svg;
    const Abridgement *abridgement;
    Workers *workers;
    uint32_t thread_count;
    smalti_path *unclaimed;
    Chunk *chunks;
    size_t chunk_count;
    atomic_size_t next_chunk;
    atomic_bool out_of_memory;
    Arena arenas[MOST_THREADS];
    void (*job)(void *context); // NULL once it has run.
    void *context;
};

static void divide_into_chunks(PathBatch *batch) {
    const LiftedValue *next = batch->abridgement->lifted.items;
    const LiftedValue *end = next + batch->abridgement->lifted.count;
    for (smalti_path *path = batch->unclaimed; next < end;) {
        Chunk *chunk = &batch->chunks[batch->chunk_count++];
        *chunk = (Chunk){next, .paths = path};
        for (size_t size = 0; next < end && size < BYTES_PER_CHUNK; next++) {
            size += next->is_path_data ? next->length : 0;
            path += next->is_path_data;
        }
        chunk->end = next;
    }
}

// For that many paths, whose data has that size in all.
static PathBatch *allocate_batch(smalti_svg *svg, size_t count, size_t size) {
    PathBatch batch = {svg, .unclaimed = svg_allocate(svg, count * sizeof(smalti_path)),
                       .chunks = svg_allocate(svg, (size / BYTES_PER_CHUNK + 1) * sizeof(Chunk))};
    return svg_failed(svg) ? NULL : svg_copy(svg, &batch, sizeof batch);
}

PathBatch *path_batch_create(smalti_svg *svg, const Abridgement *abridgement) {
    size_t count = 0;
    size_t size = 0;
    for (size_t i = 0; i < abridgement->lifted.count; i++) {
        const LiftedValue *value = &abridgement->lifted.items[i];
        count += value->is_path_data;
        size += value->is_path_data ? value->length : 0;
    }
    if (size < BYTES_PER_THREAD || svg->options.threads == 1) {
        return NULL;
    }
    Workers *workers = workers_create(svg->options.threads);
    PathBatch *batch = NULL;
    if (svg_allocated(svg, workers != NULL) && workers_count(workers) > 1) {
        batch = allocate_batch(svg, count, size);
    }
    if (!batch) {
        workers_destroy(workers);
        return NULL;
    }
    batch->thread_count =
        workers_for(workers, MIN(1 + size / BYTES_PER_THREAD, (size_t)MOST_THREADS));
    batch->workers = workers;
    batch->abridgement = abridgement;
    divide_into_chunks(batch);
    return batch;
}

smalti_path *path_batch_next(PathBatch *batch) {
    return batch ? batch->unclaimed++ : NULL;
}

static void read_chunk(PathBatch *batch, Chunk chunk, smalti_path *scratch, Arena *arena) {
    for (const LiftedValue *value = chunk.first; value < chunk.end; value++) {
        if (value->is_path_data) {
            smalti_path_clear(scratch);
            path_add_data(scratch,
                          &(PathDataReader){.rest = lifted_text(batch->abridgement, value)});
            if (!keep_path(arena, scratch, chunk.paths++)) {
                batch->out_of_memory = true;
            }
        }
    }
}

static void run_job_once(PathBatch *batch) {
    if (batch->job) {
        batch->job(batch->context);
        batch->job = NULL;
    }
}

// Worker 0 is the calling thread, the only one on which the caller's functions may be called.
static void take_part(void *context, size_t task, uint32_t worker) {
    PathBatch *batch = context;
    if (worker == 0) {
        run_job_once(batch);
    }
    smalti_path scratch = {0};
    Arena arena = {0};
    for (size_t i = batch->next_chunk++; i < batch->chunk_count; i = batch->next_chunk++) {
        read_chunk(batch, batch->chunks[i], &scratch, &arena);
    }
    path_free_arrays(&scratch);
    batch->arenas[task] = arena;
}

void path_batch_run_beside(PathBatch *batch, void (*job)(void *context), void *context) {
    batch->job = job;
    batch->context = context;
    workers_run(batch->workers, batch->thread_count, take_part, batch);
    workers_destroy(batch->workers);
    run_job_once(batch);
    for (size_t i = 0; i < batch->thread_count; i++) {
        arena_adopt(&batch->svg->arena, &batch->arenas[i]);
    }
    svg_allocated(batch->svg, !batch->out_of_memory);
}
