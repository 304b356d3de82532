// How the parts of lines are kept: a few thousand to a block, and within it by band.
#ifndef SMALTI_CPU_BLOCKS_H
#define SMALTI_CPU_BLOCKS_H

#include "cpu/slabs.h"
#include "shared/line.h"

// A part, or a heading, which gives the draw and the window of the parts after it. A window is 256
// columns of tiles.
typedef struct {
    int32_t across; // The left end within the window, then the width.
    int32_t down;   // The top within the band, then the height and the flags below.
} Entry;

enum {
    WINDOW_SHIFT = 20,
    WINDOW_TILES = 1 << (WINDOW_SHIFT - TILE_UNIT_SHIFT),
    HEADING_DRAW_SHIFT = 12,
    PART_HEIGHT_BITS = 2 * TILE_UNITS - 1,
    PART_RISES = 1 << 25, // Its left end is the lower.
    PART_UNWINDS = 1 << 26,
    DOWN_OF_HEADING = -1,
    BLOCK_PARTS = 4096,
    BLOCK_SPARE_PARTS = 512
};

// `draw` counts from the block's first. The first window lies left of the target.
#define HEADING_OF(draw, x) ((draw) << HEADING_DRAW_SHIFT | (((x) >> WINDOW_SHIFT) + 1))

static inline uint32_t heading_draw(Entry heading) {
    return (uint32_t)heading.across >> HEADING_DRAW_SHIFT;
}

static inline int heading_first_tile(Entry heading) {
    return ((heading.across & ((1 << HEADING_DRAW_SHIFT) - 1)) - 1) * WINDOW_TILES;
}

// Within its window.
static inline int part_tile(Entry part) {
    return part.across >> TILE_UNIT_SHIFT & (WINDOW_TILES - 1);
}

// Within its tile.
static inline Line unpack_part(Entry part) {
    int left = part.across & (TILE_UNITS - 1);
    int width = (int)((uint)part.across >> WINDOW_SHIFT);
    int rises = -(int)((part.down & PART_RISES) != 0);
    return (Line){left + (width & rises), part.down & (TILE_UNITS - 1), (width ^ rises) - rises,
                  part.down >> TILE_UNIT_SHIFT & PART_HEIGHT_BITS,
                  part.down & PART_UNWINDS ? -1 : 1};
}

// Parts in the order of their draws.
typedef struct {
    int count;
    int across[BLOCK_PARTS + BLOCK_SPARE_PARTS], down[BLOCK_PARTS + BLOCK_SPARE_PARTS];
    int heading[BLOCK_PARTS + BLOCK_SPARE_PARTS], band[BLOCK_PARTS + BLOCK_SPARE_PARTS];
} UnsortedParts;

typedef struct {
    uint32_t end; // Of its entries, which start at the end of the band before.
    int heading;  // The last among them.
} BlockBand;

typedef struct Block {
    struct Block *next;
    uint32_t first_draw;
    int first_band, band_count;
    Entry *entries;
    BlockBand *bands; // There is an empty one before the first.
} Block;

typedef struct {
    Block *first, *last;
    uint64_t part_count;
    bool failed; // Memory ran out.
} BlockList;

void blocks_append(BlockList *list, BlockList more);

// Moves the parts, which lie in those bands, to a new block at the end of the list.
void blocks_add(BlockList *list, Slabs *slabs, UnsortedParts *parts, Block model);

#endif
