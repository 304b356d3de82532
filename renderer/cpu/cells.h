// Lists, for each tile of a strip, the draws that show in it. What an opaque draw or an empty clip
// hides is dropped here, before any share or pixel is computed.
#ifndef SMALTI_CPU_CELLS_H
#define SMALTI_CPU_CELLS_H

#include "cpu/shares.h"
#include "cpu/tile.h"

enum {
    // A strip with more is drawn in halves.
    MOST_STRIP_CELLS = 1 << 17,
    // Tiles count from 1, with a slot for all that lies left of them and one for the right.
    STRIP_SLOTS = MOST_STRIP_TILES + 2
};

// The first of the backdrops. The second stands for any that covers every row.
enum {
    EMPTY_BACKDROP,
    FULL_BACKDROP
};

typedef struct {
    uint32_t last;  // Cell.
    uint32_t scope; // The cell that began the innermost clip or layer here.
    uint32_t parts; // Of the current draw.
    bool is_hidden; // That scope is a clip that covers nothing here.
} TileList;

typedef struct {
    const Strip *strip;
    Scratch *scratch;
    int frame_sample;
    StripResult result;
    uint32_t depth;
    // The current draw.
    uint32_t draw, flags;
    int left, right; // The slots of its box.
    int sample_at;
    bool is_opaque;
    uint64_t touched[STRIP_SLOTS / 64 + 1];
    TileList tiles[STRIP_SLOTS];
    _Alignas(64) Windings covers[STRIP_SLOTS];
} Lister;

static inline const PlacedDraw *placed_draw(const Strip *strip, uint32_t draw) {
    return &strip->geometry->draws.items[draw];
}

// Room has been made for it.
static inline void push_cell(Lister *lister, TileList *tile, uint32_t backdrop) {
    Scratch *scratch = lister->scratch;
    uint32_t index = (uint32_t)scratch->cells.count++;
    scratch->cells.items[index] =
        (Cell){tile->last, lister->draw, tile->parts,  (uint32_t)scratch->pieces.count - 1,
               backdrop,   tile->scope,  lister->depth};
    tile->last = index;
}

static inline bool is_within_clip(const Lister *lister, const TileList *tile) {
    return tile->scope != NO_CELL &&
           (placed_draw(lister->strip, lister->scratch->cells.items[tile->scope].draw)->flags &
            DRAW_ACTION_MASK) == ACTION_BEGIN_CLIP;
}

static inline void list_paint(Lister *lister, TileList *tile, uint32_t backdrop) {
    if (tile->is_hidden) {
        return;
    }
    if (backdrop == FULL_BACKDROP && lister->is_opaque && !is_within_clip(lister, tile)) {
        tile->last = tile->scope;
    }
    push_cell(lister, tile, backdrop);
}

// A clip that covers the whole tile changes nothing in it.
static inline void list_beginning(Lister *lister, TileList *tile, uint32_t backdrop) {
    bool is_clip = (lister->flags & DRAW_ACTION_MASK) == ACTION_BEGIN_CLIP;
    if (!tile->is_hidden && !(is_clip && backdrop == FULL_BACKDROP)) {
        push_cell(lister, tile, backdrop);
        tile->scope = tile->last;
        tile->is_hidden = backdrop == EMPTY_BACKDROP && tile->parts == NO_PART;
    }
}

// Whether ending the scope would leave the tile as it was at the beginning.
static inline bool scope_is_idle(const Lister *lister, const TileList *tile, uint32_t backdrop) {
    if ((lister->flags & DRAW_ACTION_MASK) == ACTION_END_CLIP) {
        return tile->last == tile->scope;
    }
    Words layer = placed_draw(lister->strip, lister->draw)->paint;
    return (backdrop == EMPTY_BACKDROP && tile->parts == NO_PART) ||
           (tile->last == tile->scope && layer[LAYER_OPERATOR] == OPERATOR_SOURCE_OVER);
}

static inline void list_end(Lister *lister, TileList *tile, uint32_t backdrop) {
    const Cell *beginning = &lister->scratch->cells.items[tile->scope];
    if (beginning->depth != lister->depth) {
        return;
    }
    if (scope_is_idle(lister, tile, backdrop)) {
        tile->last = beginning->link;
    } else {
        push_cell(lister, tile, backdrop);
    }
    tile->scope = beginning->outer;
    tile->is_hidden = false;
}

typedef void ListFunction(Lister *lister, TileList *tile, uint32_t backdrop);

static inline uint32_t keep_backdrop(Lister *lister, const LaneInt windings[LANE_GROUPS]) {
    LaneInt any = {0};
    Scratch *scratch = lister->scratch;
    uint32_t index = (uint32_t)scratch->backdrops.count;
    for (int group = 0; group < LANE_GROUPS; group++) {
        store_lanes(scratch->backdrops.items[index].rows + group * LANE_COUNT, windings[group]);
        any |= windings[group];
    }
    bool is_empty = !lane_any(any != 0);
    scratch->backdrops.count += !is_empty;
    return is_empty ? EMPTY_BACKDROP : index;
}

// Lists the draw in tiles that none of its parts lie in.
ALWAYS_INLINE void list_span(Lister *lister, int first, int end,
                             const LaneInt windings[LANE_GROUPS], ListFunction *list) {
    LaneMask has_gap = {0};
    LaneMask has_cover = {0};
    for (int group = 0; group < LANE_GROUPS; group++) {
        Lane coverage = coverage_of(windings[group], lister->flags);
        has_gap |= coverage < 1.0f;
        has_cover |= coverage > 0.0f;
    }
    if (!lane_any(has_cover) && list == list_paint) {
        return;
    }
    uint32_t backdrop = !lane_any(has_cover) ? EMPTY_BACKDROP
                        : lane_any(has_gap)  ? keep_backdrop(lister, windings)
                                             : FULL_BACKDROP;
    for (int slot = first; slot < end; slot++) {
        list(lister, &lister->tiles[slot], backdrop);
    }
}

static inline void take_covers(Lister *lister, int slot, LaneInt windings[LANE_GROUPS]) {
    for (int group = 0; group < LANE_GROUPS; group++) {
        int32_t *rows = lister->covers[slot].rows + group * LANE_COUNT;
        windings[group] += load_lanes(rows);
        store_lanes(rows, lane_int_of(0));
    }
    lister->tiles[slot].parts = NO_PART;
}

// Goes through the draw's tiles from the left, and leaves no slot touched.
ALWAYS_INLINE void list_tiles(Lister *lister, int winding, ListFunction *list) {
    LaneInt windings[LANE_GROUPS];
    for (int group = 0; group < LANE_GROUPS; group++) {
        windings[group] = lane_int_of(winding);
    }
    int next = lister->left;
    for (int word = (lister->left - 1) / 64; word <= lister->right / 64; word++) {
        for (uint64_t bits = lister->touched[word]; bits != 0; bits &= bits - 1) {
            int slot = word * 64 + __builtin_ctzll(bits);
            if (next < slot) {
                list_span(lister, next, slot, windings, list);
            }
            if (lister->left <= slot && slot < lister->right) {
                list(lister, &lister->tiles[slot], keep_backdrop(lister, windings));
            }
            take_covers(lister, slot, windings);
            next = slot + 1;
        }
        lister->touched[word] = 0;
    }
    if (next < lister->right) {
        list_span(lister, next, lister->right, windings, list);
    }
}

static inline StripResult make_room_for_draw(Lister *lister) {
    Scratch *scratch = lister->scratch;
    if (scratch->cells.count > MOST_STRIP_CELLS && lister->strip->right - lister->strip->left > 1) {
        return STRIP_TOO_WIDE;
    }
    return ARRAY_RESERVE(&scratch->cells, STRIP_SLOTS) &&
                   ARRAY_RESERVE(&scratch->backdrops, STRIP_SLOTS)
               ? STRIP_DRAWN
               : STRIP_FAILED;
}

NEVER_INLINE void list_scope(Lister *lister) {
    uint32_t action = lister->flags & DRAW_ACTION_MASK;
    int winding = placed_draw(lister->strip, lister->draw)->has_path ? 0 : FULL_COVER;
    if (action == ACTION_BEGIN_CLIP || action == ACTION_BEGIN_LAYER) {
        lister->depth++;
        list_tiles(lister, winding, list_beginning);
    } else {
        list_tiles(lister, winding, list_end);
        lister->depth--;
    }
}

static inline void finish_draw(Lister *lister) {
    if (lister->result == STRIP_DRAWN) {
        lister->result = make_room_for_draw(lister);
    }
    if (lister->result != STRIP_DRAWN) {
        return;
    }
    if ((lister->flags & DRAW_ACTION_MASK) == ACTION_PAINT) {
        list_tiles(lister, 0, list_paint);
    } else {
        list_scope(lister);
    }
}

static inline void start_draw(Lister *lister, uint32_t draw) {
    const Strip *strip = lister->strip;
    const PlacedDraw *placed = placed_draw(strip, draw);
    int width = strip->right - strip->left;
    bool is_in_band = placed->box.y0 <= strip->band && strip->band < placed->box.y1;
    lister->draw = draw;
    lister->flags = is_in_band ? placed->flags : ACTION_PAINT;
    lister->left = int_clamp(placed->box.x0 - strip->left, 0, width) + 1;
    lister->right =
        is_in_band ? int_clamp(placed->box.x1 - strip->left, 0, width) + 1 : lister->left;
    lister->sample_at = draw_sample(placed->flags, lister->frame_sample);
    lister->is_opaque = placed->flags & DRAW_OCCLUDES;
}

// Takes the parts after a heading, and returns where they end.
ALWAYS_INLINE const Entry *list_parts(Lister *lister, const Entry *entry, const Entry *end,
                                      int first_slot, int sample_at) {
    BandPiece piece = ARRAY_LAST(&lister->scratch->pieces);
    uint32_t *links = lister->scratch->links.items;
    uint32_t number = piece.first + (uint32_t)(entry - piece.entries);
    int low = lister->left - 1;
    int high = lister->right;
    for (; entry < end && entry->down != DOWN_OF_HEADING; entry++) {
        uint slot = (uint)int_clamp(first_slot + part_tile(*entry), low, high);
        add_covers(&lister->covers[slot], unpack_part(*entry), sample_at);
        links[number] = lister->tiles[slot].parts;
        lister->tiles[slot].parts = number++;
        lister->touched[slot / 64] |= UINT64_C(1) << slot % 64;
    }
    return entry;
}

// The first entry of all is a heading, so no part has the number NO_PART.
static inline bool add_piece(Scratch *scratch, const Entry *entries, size_t count) {
    BandPiece piece = {entries, (uint32_t)scratch->links.count};
    if (piece.first + count > UINT32_MAX || !ARRAY_RESERVE(&scratch->links, count)) {
        return false;
    }
    scratch->links.count += count;
    return ARRAY_PUSH(&scratch->pieces, piece);
}

static inline void list_block(Lister *lister, const Block *block, int band) {
    const Entry *entry = block->entries + block->bands[band - 1].end;
    const Entry *end = block->entries + block->bands[band].end;
    if (entry < end && !add_piece(lister->scratch, entry, (size_t)(end - entry))) {
        lister->result = STRIP_FAILED;
    }
    while (entry < end && lister->result == STRIP_DRAWN) {
        uint32_t draw = block->first_draw + heading_draw(*entry);
        int first_slot = heading_first_tile(*entry) - lister->strip->left + 1;
        if (draw != lister->draw) {
            finish_draw(lister);
            start_draw(lister, draw);
        }
        entry = lister->sample_at == SAMPLE_AREA
                    ? list_parts(lister, entry + 1, end, first_slot, SAMPLE_AREA)
                    : list_parts(lister, entry + 1, end, first_slot, lister->sample_at);
    }
}

// Growing an empty list would copy all its room, and so touch it.
#define RESERVE_AFRESH(list, room)                                                                 \
    ((list)->capacity >= (room) || (ARRAY_FREE(list), ARRAY_RESERVE(list, room)))

// Room that is never touched takes no memory, whereas a list that grows leaves old copies behind.
static bool reserve_lists(Scratch *scratch, const Geometry *geometry) {
    size_t parts = power_of_two_from(MIN(geometry->blocks.part_count + 1, MOST_STRIP_CELLS));
    size_t cells =
        power_of_two_from(MIN(geometry->box_tiles + 1, MOST_STRIP_CELLS / 4)) + STRIP_SLOTS;
    return RESERVE_AFRESH(&scratch->links, parts) && RESERVE_AFRESH(&scratch->cells, cells) &&
           RESERVE_AFRESH(&scratch->backdrops, cells);
}

static bool start_lists(Scratch *scratch, const Geometry *geometry) {
    Windings full;
    for (int row = 0; row < TILE_SIZE; row++) {
        full.rows[row] = FULL_COVER;
    }
    scratch->cells.count = scratch->backdrops.count = 0;
    scratch->pieces.count = scratch->links.count = 0;
    return reserve_lists(scratch, geometry) &&
           ARRAY_PUSH(&scratch->cells, (Cell){.depth = UINT32_MAX}) &&
           ARRAY_PUSH(&scratch->backdrops, (Windings){0}) && ARRAY_PUSH(&scratch->backdrops, full);
}

KERNEL StripResult list_strip(Lister *lister, const Strip *strip, int frame_sample) {
    size_t slots = (size_t)(strip->right - strip->left) + 2;
    memset(lister, 0, offsetof(Lister, tiles) + slots * sizeof *lister->tiles);
    memset(lister->covers, 0, slots * sizeof *lister->covers);
    lister->strip = strip;
    lister->scratch = strip->scratch;
    lister->frame_sample = frame_sample;
    lister->draw = UINT32_MAX;
    lister->left = lister->right = 1;
    lister->result = start_lists(strip->scratch, strip->geometry) ? STRIP_DRAWN : STRIP_FAILED;
    for (const Block *block = strip->geometry->blocks.first; block; block = block->next) {
        int band = strip->band - block->first_band;
        if (band >= 0 && band < block->band_count) {
            list_block(lister, block, band);
        }
    }
    finish_draw(lister);
    return lister->result;
}

#endif
