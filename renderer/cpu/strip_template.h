// Draws a strip. Included once for each instruction set, with DRAW_STRIP naming its function.
#include "cpu/brush.h"
#include "cpu/cells.h"
#include "cpu/output.h"

// One depth of clips and layers. A clip draws into the colours of the depth outside it.
typedef struct {
    union {
        Colors own_colors[LANE_GROUPS];
        Coverage own_clip[LANE_GROUPS];
    };
    Colors *colors;
    const Coverage *clip; // NULL for none.
} Level;

_Static_assert(sizeof(Level) <= TILE_BYTES, "a level fits its scratch memory");

// The state of making tiles.
typedef struct {
    const Strip *strip;
    int frame_sample;
    int tile;
    Level *level;
    Shares shares;
    Coverage coverage[LANE_GROUPS]; // Of the current cell, within its clip.
} Painter;

// Returns a bit for each group of rows that has shares.
static inline uint add_shares(Painter *painter, const Cell *cell, int sample_at) {
    const uint32_t *links = painter->strip->scratch->links.items;
    const BandPiece *piece = &painter->strip->scratch->pieces.items[cell->piece];
    int top = TILE_UNITS;
    int bottom = 0;
    for (uint32_t i = cell->parts; i != NO_PART; i = links[i]) {
        while (i < piece->first) {
            piece--;
        }
        Entry entry = piece->entries[i - piece->first];
        Line part = unpack_part(entry);
        top = int_min(top, part.y);
        bottom = int_max(bottom, part.y + part.dy - 1);
        if (sample_at == SAMPLE_AREA) {
            add_area_shares(&painter->shares, part);
        } else {
            add_stepped_shares(&painter->shares, unpack_part(entry), sample_at);
        }
    }
    return (2u << (uint)bottom / (LANE_COUNT * PIXEL_UNITS)) -
           (1u << (uint)top / (LANE_COUNT * PIXEL_UNITS));
}

ALWAYS_INLINE void sum_shares(Shares *shares, int group, LaneInt winding, uint flags,
                              Coverage *coverage) {
    uint covered = 0;
#pragma GCC unroll 16
    for (int column = 0; column < TILE_SIZE; column++) {
        int32_t *rows = shares->columns[column].rows + group * LANE_COUNT;
        winding += load_lanes(rows);
        store_lanes(rows, lane_int_of(0));
        coverage->columns[column] = coverage_of(winding, flags);
        covered |= (uint)lane_any(winding != 0) << column;
    }
    coverage->mask = VARIED;
    coverage->covered = covered;
}

KERNEL void cover_cell(Painter *restrict painter, const Cell *cell, uint32_t flags) {
    const int32_t *backdrop = painter->strip->scratch->backdrops.items[cell->backdrop].rows;
    uint groups = cell->parts == NO_PART
                      ? 0
                      : add_shares(painter, cell, draw_sample(flags, painter->frame_sample));
    for (int group = 0; group < LANE_GROUPS; group++) {
        Coverage *coverage = &painter->coverage[group];
        LaneInt winding = load_lanes(backdrop + group * LANE_COUNT);
        if (!(groups >> group & 1)) {
            cover_evenly(coverage, coverage_of(winding, flags));
        } else if (flags & DRAW_EVEN_ODD) {
            sum_shares(&painter->shares, group, winding, DRAW_EVEN_ODD, coverage);
        } else {
            sum_shares(&painter->shares, group, winding, 0, coverage);
        }
        if (painter->level->clip) {
            clip_coverage(coverage, &painter->level->clip[group]);
        }
    }
}

KERNEL void run_color(Painter *painter, const PlacedDraw *placed) {
    Pixel color = load_color(placed->paint);
    for (int group = 0; group < LANE_GROUPS; group++) {
        if (painter->coverage[group].covered) {
            paint_color(&painter->level->colors[group], &painter->coverage[group], color);
        }
    }
}

KERNEL void run_brush(Painter *painter, const PlacedDraw *placed) {
    const View *view = &placed->run->view;
    Brush brush;
    Colors source;
    load_brush(painter->strip, placed, &brush);
    for (int group = 0; group < LANE_GROUPS; group++) {
        const Coverage *coverage = &painter->coverage[group];
        if (coverage->covered) {
            Patch patch = {(painter->tile - view->shift_x) * TILE_SIZE,
                           (painter->strip->band - view->shift_y) * TILE_SIZE + group * LANE_COUNT,
                           first_covered(coverage), last_covered(coverage)};
            if (shade_patch(&brush, patch, &source)) {
                paint_colors(&painter->level->colors[group], coverage, &source);
            }
        }
    }
}

static void run_paint(Painter *painter, const Cell *cell, const PlacedDraw *placed) {
    cover_cell(painter, cell, placed->flags);
    ((placed->flags & DRAW_PAINT_MASK) == PAINT_COLOR ? run_color : run_brush)(painter, placed);
}

static void run_begin_clip(Painter *painter, const Cell *cell, const PlacedDraw *placed) {
    cover_cell(painter, cell, placed->flags);
    Level *inner = ++painter->level;
    memcpy(inner->own_clip, painter->coverage, sizeof inner->own_clip);
    inner->colors = inner[-1].colors;
    inner->clip = inner->own_clip;
}

static void run_end_clip(Painter *painter, const Cell *cell, const PlacedDraw *placed) {
    (void)cell, (void)placed;
    painter->level--;
}

static void run_begin_layer(Painter *painter, const Cell *cell, const PlacedDraw *placed) {
    (void)cell, (void)placed;
    Level *inner = ++painter->level;
    inner->colors = inner->own_colors;
    inner->clip = NULL;
    for (int group = 0; group < LANE_GROUPS; group++) {
        make_flat(&inner->colors[group], clear_pixel());
    }
}

static void run_end_layer(Painter *painter, const Cell *cell, const PlacedDraw *placed) {
    const Colors *content = painter->level--->colors;
    cover_cell(painter, cell, placed->flags);
    for (int group = 0; group < LANE_GROUPS; group++) {
        if (painter->coverage[group].covered) {
            composite_colors(&painter->level->colors[group], &painter->coverage[group],
                             &content[group], placed->paint);
        }
    }
}

static void (*const actions[])(Painter *painter, const Cell *cell, const PlacedDraw *placed) = {
    [ACTION_PAINT] = run_paint,         [ACTION_BEGIN_CLIP] = run_begin_clip,
    [ACTION_END_CLIP] = run_end_clip,   [ACTION_BEGIN_LAYER] = run_begin_layer,
    [ACTION_END_LAYER] = run_end_layer,
};

// Turns a tile's list round, and returns its first cell.
static uint32_t reverse_cells(Cell *cells, uint32_t last) {
    uint32_t after = NO_CELL;
    while (last != NO_CELL) {
        uint32_t before = cells[last].link;
        cells[last].link = after;
        after = last;
        last = before;
    }
    return after;
}

// Whether two tiles' lists do the same thing, wherever the tiles lie.
static bool lists_are_alike(const Strip *strip, uint32_t first, uint32_t second) {
    const Cell *cells = strip->scratch->cells.items;
    for (; first != NO_CELL && second != NO_CELL;
         first = cells[first].link, second = cells[second].link) {
        const Cell *a = &cells[first];
        const Cell *b = &cells[second];
        if (a->draw != b->draw || a->backdrop != b->backdrop || a->parts != b->parts ||
            (placed_draw(strip, a->draw)->flags & DRAW_PAINT_MASK) != PAINT_COLOR) {
            return false;
        }
    }
    return first == second;
}

static void make_tile(Painter *painter, int tile, uint32_t first_cell) {
    const Strip *strip = painter->strip;
    const Cell *cells = strip->scratch->cells.items;
    Level *top = (Level *)strip->scratch->tiles;
    top->colors = top->own_colors;
    top->clip = NULL;
    painter->level = top;
    painter->tile = tile;
    start_tile(strip, top->colors, tile);
    for (uint32_t i = first_cell; i != NO_CELL; i = cells[i].link) {
        const PlacedDraw *placed = placed_draw(strip, cells[i].draw);
        actions[placed->flags & DRAW_ACTION_MASK](painter, &cells[i], placed);
    }
}

// Adds one of the samples of `seamless` to a tile's mean, and stores that after the last.
static void add_sample(const Strip *strip, const Colors *colors, int tile, int index) {
    Level *means = (Level *)strip->scratch->tiles + strip->frame->summary.depth + 1;
    Colors *mean = means[tile - strip->left].own_colors;
    for (int group = 0; group < LANE_GROUPS; group++) {
        if (index == 0) {
            make_flat(&mean[group], clear_pixel());
        }
        int mask = mean[group].mask | colors[group].mask;
        for (int column = mask; column >= 0; column--) {
            mean[group].columns[column] = add_seamless_sample(color_in(&mean[group], column),
                                                              color_in(&colors[group], column));
        }
        mean[group].mask = mask;
    }
    if (index == SEAMLESS_SAMPLE_COUNT - 1) {
        store_tile(strip, mean, tile);
    }
}

// A tile that is like the one before keeps that one's colours.
static void make_tiles(Painter *painter, const Lister *lister, int sample_index) {
    const Strip *strip = painter->strip;
    const Colors *colors = ((const Level *)strip->scratch->tiles)->own_colors;
    uint32_t cell_before = NO_CELL;
    for (int tile = strip->left; tile < strip->right && !is_cancelled(strip->frame->cancel);
         tile++) {
        uint32_t cell =
            reverse_cells(strip->scratch->cells.items, lister->tiles[tile - strip->left + 1].last);
        if (tile == strip->left || strip->target.format & FORMAT_LOAD ||
            !lists_are_alike(strip, cell, cell_before)) {
            make_tile(painter, tile, cell);
        }
        if (strip->frame->antialias == SMALTI_ANTIALIAS_SEAMLESS) {
            add_sample(strip, colors, tile, sample_index);
        } else {
            store_tile(strip, colors, tile);
        }
        cell_before = cell;
    }
}

StripResult DRAW_STRIP(const Strip *strip) {
    smalti_antialias antialias = strip->frame->antialias;
    bool is_seamless = antialias == SMALTI_ANTIALIAS_SEAMLESS;
    Lister lister;
    Painter painter = {.strip = strip};
    for (int index = 0; index < (is_seamless ? SEAMLESS_SAMPLE_COUNT : 1); index++) {
        painter.frame_sample = is_seamless                          ? seamless_sample(index)
                               : antialias == SMALTI_ANTIALIAS_NONE ? SAMPLE_CENTER
                                                                    : SAMPLE_AREA;
        if (list_strip(&lister, strip, painter.frame_sample) != STRIP_DRAWN) {
            return lister.result;
        }
        make_tiles(&painter, &lister, index);
    }
    return STRIP_DRAWN;
}
