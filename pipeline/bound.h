// An upper bound of what the stages can put in each pool, found without flattening anything.
#ifndef SMALTI_PIPELINE_BOUND_H
#define SMALTI_PIPELINE_BOUND_H

#include "pipeline/pools.h"

// Of an outline, with the sum of its edges' lengths in pixels.
typedef struct {
    double pieces, edges, length;
} Outline;

// Sums over a path's segments, in its own units. A dashed segment's length and roots are weighted
// by how much its dashes could overlap.
typedef struct {
    Words path, dashing; // What was measured; no dashing for a fill or a solid stroke.
    uint64_t walk;
    double lines, curves, subpaths;
    double line_dashes, curve_dashes;
    double curve_weight, bend_roots, length;
    // The path's last outline, and what that was for. Moving a path does not change it.
    Outline outline;
    uint32_t stroke;
    Vec x_axis, y_axis;
} PathSums;

// Keeps a walk from measuring a path, such as a glyph's, each time that it is drawn.
typedef struct {
    PathSums entries[1024];
    uint64_t walk;
} PathMemory;

// A need past MOST_POOL_ITEMS is given as more than that, and no more exactly.
Pools bound_pools(PathMemory *memory, const Frame *frame, Box box);

#endif
