// What the GPU host and the stages tell each other about a frame.
#ifndef SMALTI_SHARED_CONTROL_H
#define SMALTI_SHARED_CONTROL_H

#include "placement.h"

// The arrays whose length only the stages can count. Each has a capacity and a counter.
#define POOL_SEGMENTS 0
#define POOL_CELLS 1
#define POOL_PIECES 2
#define POOL_LINES 3
#define POOL_RECORDS 4
#define POOL_CROSSINGS 5
#define POOL_COUNT 6

// Above the bit of each pool that ran short.
#define FAULT_TOO_MANY 64u    // A counter came near wrapping, or the arcs are past their most.
#define FAULT_HEAVY_TILE 128u // A tile's load is past the config's most, and it was not drawn.
#define MOST_POOL_ITEMS 0x40000000u

// A tile's load is one for each record, and one more for each this many of its crossings.
#define CROSSINGS_IN_A_LOAD 32u

// Items that one workgroup takes at a time.
#define DRAW_BLOCK 256u
#define SEGMENT_BLOCK 256u
#define PIECE_BLOCK 128u
#define LINE_BLOCK 256u
#define CELL_BLOCK 1024u
#define TILE_BLOCK 256u
#define RECORD_BLOCK 256u

// Words of one level of one workgroup's stack: four of colour and one of clip for each pixel.
#define STACK_LEVEL_WORDS 1280u

// Read as a uniform block, so it holds scalars alone.
STRUCT(Config) {
    Box box; // The tiles to draw.
    uint run_count, draw_count;
    uint draw_capacity; // The count, in whole blocks.
    uint stack_depth;
    float background_red, background_green, background_blue, background_alpha;
    int sample_at;
    uint sample_count, format;
    uint target_start, target_stride; // In groups of four words.
    uint is_atlas;                    // Its runs may have shifts.
    uint two;                         // A loop count that no compiler can know.
    uint segment_capacity, cell_capacity, piece_capacity;
    uint line_capacity, record_capacity, crossing_capacity;
    // Where each array starts in the work buffer, in words.
    uint draws, draw_segments, draw_cells, tiles, stack;
    uint segments, segment_pieces, segment_owners, piece_owners, cells, cell_owners;
    uint lines, records, record_places, lists, crossings;
    uint most_tile_load, most_arc_load;
};

STRUCT(Counters) {
    uint counts[POOL_COUNT];
    uint list_count, faults;
    uint arc_load; // What the arcs of wide strokes cost, in pieces.
};

// The frame's table holds these, and then an ImageEntry for each image.
STRUCT(RunEntry) {
    View view;
    uint position;    // Of its first draw in the frame.
    uint draws, data; // Offsets in the resident buffer.
    uint images;      // The offset of its first ImageEntry in the table.
    uint flag_mask;
};
#define RUN_ENTRY_WORDS 26u

STRUCT(ImageEntry) {
    uint pixels, width, height, pixel_words;
};
#define IMAGE_ENTRY_WORDS 4u

// One level of a caller's texture: the first is fetched, and the rest shrink the one above.
STRUCT(LevelConstants) {
    ImageEntry above, level;
    uint is_straight;
};
#define LEVEL_BLOCK 256u

// The view, limited to the tiles that are drawn.
FUNCTION View view_within(View view, Box box) {
    View limited = view;
    limited.limit = box_intersect(view.limit, box_move(box, -view.shift_x, -view.shift_y));
    return limited;
}

// Each draw has this many groups of four words in the work buffer.
#define DRAW_QUADS 7u

#endif
