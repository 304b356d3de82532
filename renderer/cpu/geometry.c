// Shares the segments of a frame's draws out among the workers.
#include "cpu/geometry.h"

enum {
    CHUNKS_PER_WORKER = 16,
    LEAST_CHUNK_SEGMENTS = 64,
    MOST_CHUNK_SEGMENTS = 4096,
    // Flattening this many takes longer than starting a thread.
    SEGMENTS_PER_WORKER = 512
};

typedef struct {
    Geometry *geometry;
    const Frame *frame;
    FlattenCode *code;
} Job;

static void flatten_task(void *context, size_t task, uint32_t worker) {
    const Job *job = context;
    if (flattening_must_stop(job->geometry, job->frame)) {
        return;
    }
    Chunk *chunk = &job->geometry->chunks.items[task];
    UnsortedParts **unsorted = &job->geometry->unsorted.items[worker];
    *unsorted = *unsorted ? *unsorted : malloc(sizeof **unsorted);
    if (*unsorted) {
        job->code(job->geometry, job->frame, chunk, *unsorted);
    } else {
        chunk->blocks.failed = true;
    }
}

static bool add_chunk(Geometry *geometry, Cursor end) {
    Cursor start = geometry->chunks.count > 0 ? ARRAY_LAST(&geometry->chunks).end : (Cursor){0, 0};
    return ARRAY_PUSH(&geometry->chunks, (Chunk){.start = start, .end = end});
}

// Each chunk but the last has `size` segments, with one more counted for each draw.
static bool make_chunks(Geometry *geometry, const Frame *frame, uint32_t size) {
    uint32_t room = size;
    for (size_t i = 0; i < frame->runs.count; i++) {
        const Run *run = &frame->runs.items[i];
        for (uint32_t draw = 0; draw < run->count; draw++) {
            uint32_t path = flattened_path(&run->scene->draws.items[run->first + draw]);
            uint32_t count = 1 + (path ? run->scene->words.items[path + PATH_SEGMENT_COUNT] : 0);
            uint32_t taken = 0;
            for (; count - taken > room; room = size) {
                taken += room;
                if (!add_chunk(geometry, (Cursor){run->position + draw, taken})) {
                    return false;
                }
            }
            room -= count - taken;
        }
    }
    return add_chunk(geometry, (Cursor){frame->draw_count, 0});
}

static bool make_room(Geometry *geometry, const Frame *frame, uint32_t worker_count) {
    while (geometry->unsorted.count < worker_count) {
        if (!ARRAY_PUSH(&geometry->unsorted, NULL)) {
            return false;
        }
    }
    geometry->chunks.count = 0;
    geometry->blocks = (BlockList){0};
    geometry->box_tiles = 0;
    return ARRAY_RESERVE(&geometry->draws, frame->draw_count);
}

void geometry_start(Geometry *geometry) {
    *geometry = (Geometry){0};
    slabs_start(&geometry->slabs);
}

bool geometry_build(Geometry *geometry, const Frame *frame, uint64_t budget, Workers *workers,
                    FlattenCode *code) {
    uint64_t segments = frame->summary.segment_count;
    uint32_t hands = workers_for(workers, segments / SEGMENTS_PER_WORKER);
    uint64_t share = hands > 1 ? segments / hands / CHUNKS_PER_WORKER : MOST_CHUNK_SEGMENTS;
    uint32_t size = (uint32_t)MIN(MAX(share, LEAST_CHUNK_SEGMENTS), MOST_CHUNK_SEGMENTS);
    slabs_rewind(&geometry->slabs, budget);
    if (!make_room(geometry, frame, workers_count(workers)) ||
        !make_chunks(geometry, frame, size)) {
        return false;
    }
    Job job = {geometry, frame, code};
    workers_run_on(workers, hands, geometry->chunks.count, flatten_task, &job);
    for (size_t i = 0; i < geometry->chunks.count; i++) {
        blocks_append(&geometry->blocks, geometry->chunks.items[i].blocks);
        geometry->box_tiles += geometry->chunks.items[i].box_tiles;
    }
    return !geometry->blocks.failed && !flattening_must_stop(geometry, frame);
}

void geometry_free(Geometry *geometry) {
    for (size_t i = 0; i < geometry->unsorted.count; i++) {
        free(geometry->unsorted.items[i]);
    }
    ARRAY_FREE(&geometry->draws);
    ARRAY_FREE(&geometry->chunks);
    ARRAY_FREE(&geometry->unsorted);
    slabs_free(&geometry->slabs);
}
