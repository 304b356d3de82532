// The first half of the CPU renderer: every draw's outline as parts of lines, sorted into bands one
// tile high.
#ifndef SMALTI_CPU_GEOMETRY_H
#define SMALTI_CPU_GEOMETRY_H

#include "base/workers.h"
#include "cpu/blocks.h"
#include "scene/backend.h"

// Set only for a draw that the frame shows.
typedef struct {
    Box box; // Among the target's tiles.
    const Run *run;
    Words paint;
    uint32_t flags; // DRAW_OCCLUDES says that it is opaque, whatever scope it lies in.
    bool has_path;
} PlacedDraw;

// A place among the segments of all draws.
typedef struct {
    uint32_t draw, segment;
} Cursor;

// A stretch of segments that one worker flattens.
typedef struct {
    Cursor start, end;
    BlockList blocks;
    uint64_t box_tiles; // In the boxes of the draws that start in it.
} Chunk;

// Its memory is kept from one frame to the next.
typedef struct {
    ARRAY(PlacedDraw) draws;
    ARRAY(Chunk) chunks;
    ARRAY(UnsortedParts *) unsorted; // For each worker; NULL until it has worked.
    Slabs slabs;
    BlockList blocks; // Those of all chunks, in draw order.
    uint64_t box_tiles;
    _Atomic int64_t spare_edges; // Flattening stops once this is negative.
} Geometry;

typedef void FlattenCode(Geometry *geometry, const Frame *frame, Chunk *chunk,
                         UnsortedParts *unsorted);

// One template, compiled for each instruction set.
FlattenCode flatten_chunk_baseline, flatten_chunk_avx2, flatten_chunk_avx512;

void geometry_start(Geometry *geometry);

// Returns false if memory ran out, or if flattening had to stop. The budget is for the blocks.
bool geometry_build(Geometry *geometry, const Frame *frame, uint64_t budget, Workers *workers,
                    FlattenCode *code);
void geometry_free(Geometry *geometry);

static inline bool flattening_must_stop(const Geometry *geometry, const Frame *frame) {
    return geometry->spare_edges < 0 || geometry->slabs.is_full || is_cancelled(frame->cancel);
}

// Here a clip itself notes the tiles that it covers, and its end needs no path.
static inline uint32_t flattened_path(const Draw *draw) {
    return (draw->flags & DRAW_ACTION_MASK) == ACTION_END_CLIP ? 0 : draw->path;
}

#endif
