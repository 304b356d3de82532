// The second half of the CPU renderer: draws a strip, which is some tiles of one band. It lists
// what each draw does in each tile, and then makes one tile at a time, within the first-level
// cache.
#ifndef SMALTI_CPU_STRIP_H
#define SMALTI_CPU_STRIP_H

#include "cpu/geometry.h"

enum {
    MOST_STRIP_TILES = 256,
    // Enough for a tile's colours or clip, with what is noted beside them.
    TILE_BYTES = (TILE_SIZE + 1) * TILE_SIZE * sizeof(float[4]),
    NO_CELL = 0,
    NO_PART = 0
};

// A winding for each row of a tile.
typedef struct {
    int32_t rows[TILE_SIZE];
} Windings;

// What one draw does in one tile.
typedef struct {
    uint32_t link; // The cell before it in its tile, or after it once the tile is being made.
    uint32_t draw;
    uint32_t parts;    // The last of a list.
    uint32_t piece;    // No part of the list lies in a later one.
    uint32_t backdrop; // The windings at the tile's left side.
    // For a cell that begins a clip or a layer: the one that it lies in, and how deep it is.
    uint32_t outer, depth;
} Cell;

// One block's entries in the band. A band's entries are numbered through all blocks.
typedef struct {
    const Entry *entries;
    uint32_t first;
} BandPiece;

// One worker's memory.
typedef struct {
    ARRAY(Cell) cells;
    ARRAY(BandPiece) pieces;
    ARRAY(uint32_t) links; // For each part, the one before it in its cell.
    ARRAY(Windings) backdrops;
    uint8_t *tiles; // One for each depth of clips and layers, then the means of seamless samples.
    size_t tile_count;
} Scratch;

typedef struct {
    const Frame *frame;
    const Geometry *geometry;
    smalti_region region; // The part of the frame's region that lies in the band.
    Target target;        // With the first pixel of that part.
    const uint32_t *intermediates;
    int band;
    int left, right; // In tiles.
    Scratch *scratch;
} Strip;

typedef enum {
    STRIP_DRAWN,
    STRIP_TOO_WIDE, // Its lists would take too much memory. Nothing was drawn.
    STRIP_FAILED    // Memory ran out.
} StripResult;

static inline size_t scratch_tile_count(const Frame *frame) {
    return frame->summary.depth + 1 +
           (frame->antialias == SMALTI_ANTIALIAS_SEAMLESS ? MOST_STRIP_TILES : 0);
}

static inline ImageLevel strip_image(const Strip *strip, uint32_t index) {
    const FrameImage *entry = &strip->frame->images.items[index];
    return entry->image ? entry->image->top
                        : (ImageLevel){strip->intermediates + entry->offset, (int)entry->width,
                                       (int)entry->height, 2};
}

typedef StripResult StripCode(const Strip *strip);

// One template, compiled for each instruction set.
StripCode draw_strip_baseline, draw_strip_avx2, draw_strip_avx512;

#endif
