#include "pipeline/pools.h"

#include <stddef.h>

// Arrays start on a cache line.
#define ARRAY_ALIGNMENT_WORDS 32u

// An array of the work buffer that has `words` for every `items` of a pool.
typedef struct {
    size_t field;
    int pool;
    uint32_t words, items;
} PoolArray;

static const PoolArray pool_arrays[] = {
    {offsetof(Config, segments), POOL_SEGMENTS, 4, 1},
    {offsetof(Config, segment_pieces), POOL_SEGMENTS, 1, 1},
    {offsetof(Config, segment_owners), POOL_SEGMENTS, 1, SEGMENT_BLOCK},
    {offsetof(Config, cells), POOL_CELLS, 2, 1},
    {offsetof(Config, cell_owners), POOL_CELLS, 1, CELL_BLOCK},
    {offsetof(Config, piece_owners), POOL_PIECES, 1, PIECE_BLOCK},
    {offsetof(Config, lines), POOL_LINES, 4, 1},
    {offsetof(Config, records), POOL_RECORDS, 4, 1},
    {offsetof(Config, record_places), POOL_RECORDS, 2, 1},
    {offsetof(Config, lists), POOL_RECORDS, 4, 1},
    {offsetof(Config, crossings), POOL_CROSSINGS, 2, 1},
};

static uint64_t array_words(const PoolArray *array, const Pools *pools) {
    return blocks_of(pools->items[array->pool], array->items) * array->words;
}

uint64_t pools_bytes(const Pools *pools) {
    uint64_t words = 0;
    for (size_t i = 0; i < COUNT_OF(pool_arrays); i++) {
        words += array_words(&pool_arrays[i], pools);
    }
    return words * sizeof(uint32_t);
}

static Pools larger_of(const Pools *a, const Pools *b) {
    Pools larger;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        uint64_t items = MAX(a->items[pool], b->items[pool]);
        larger.items[pool] = MIN(items, MOST_POOL_ITEMS);
    }
    return larger;
}

Pools pools_smaller(const Pools *a, const Pools *b) {
    Pools smaller;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        smaller.items[pool] = MIN(a->items[pool], b->items[pool]);
    }
    return smaller;
}

Pools pools_counted(const Counters *counters) {
    Pools counted;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        counted.items[pool] = counters->counts[pool];
    }
    return counted;
}

bool pools_hold(const Pools *room, const Pools *items) {
    Pools held = pools_smaller(room, items);
    return memcmp(&held, items, sizeof held) == 0;
}

// What is wanted if the budget allows. If not, what is needed and as much of the rest as fits.
static Pools within_budget(const Pools *needed, Pools wanted, uint64_t budget) {
    while (pools_bytes(&wanted) > budget && memcmp(&wanted, needed, sizeof wanted) != 0) {
        for (int pool = 0; pool < POOL_COUNT; pool++) {
            wanted.items[pool] =
                needed->items[pool] + (wanted.items[pool] - needed->items[pool]) * 7 / 8;
        }
    }
    return wanted;
}

void pools_expect(Pools *capacities, const Frame *frame, Box box, uint64_t budget) {
    uint64_t groups = blocks_of(frame->draw_count, DRAW_BLOCK);
    uint64_t segments = frame->summary.segment_count + groups * SEGMENT_BLOCK;
    uint64_t tiles = box_area(box);
    uint64_t lines = 3 * segments + 8 * tiles;
    Pools guess = {{
        [POOL_SEGMENTS] = segments,
        [POOL_CELLS] = 4 * (uint64_t)frame->draw_count + 16 * tiles + groups * CELL_BLOCK,
        [POOL_PIECES] = 64 * segments,
        [POOL_LINES] = lines,
        [POOL_RECORDS] = 3 * (uint64_t)frame->draw_count + 6 * tiles,
        [POOL_CROSSINGS] = 2 * lines,
    }};
    // What earlier frames were found to need counts for more than a guess.
    Pools kept = within_budget(&(Pools){{0}}, *capacities, budget);
    *capacities = within_budget(&kept, larger_of(&kept, &guess), budget);
}

// A pool after the first that ran short has counted nothing, but the lines bound its need roughly.
bool pools_grow(Pools *capacities, const Counters *counters, uint64_t budget) {
    Pools needed = pools_counted(counters);
    Pools roomy;
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        roomy.items[pool] = needed.items[pool] + needed.items[pool] / 4;
    }
    if (pools_bytes(&needed) > budget) {
        return false;
    }
    if (needed.items[POOL_CROSSINGS] == 0) {
        roomy.items[POOL_CROSSINGS] = 2 * needed.items[POOL_LINES];
    }
    Pools wanted = larger_of(capacities, &roomy);
    if (!pools_hold(&wanted, &needed)) {
        return false;
    }
    *capacities = within_budget(&needed, wanted, budget);
    return true;
}

static uint32_t take_words(uint64_t *used, uint64_t count) {
    uint64_t first = *used;
    *used += blocks_of(count, ARRAY_ALIGNMENT_WORDS) * ARRAY_ALIGNMENT_WORDS;
    return (uint32_t)first;
}

uint64_t lay_out_work(Config *config, const Pools *capacities, uint32_t stack_count) {
    config->segment_capacity = (uint32_t)capacities->items[POOL_SEGMENTS];
    config->cell_capacity = (uint32_t)capacities->items[POOL_CELLS];
    config->piece_capacity = (uint32_t)capacities->items[POOL_PIECES];
    config->line_capacity = (uint32_t)capacities->items[POOL_LINES];
    config->record_capacity = (uint32_t)capacities->items[POOL_RECORDS];
    config->crossing_capacity = (uint32_t)capacities->items[POOL_CROSSINGS];
    uint64_t draws = blocks_of(config->draw_count, DRAW_BLOCK) * DRAW_BLOCK;
    config->draw_capacity = (uint32_t)draws;
    uint64_t used = 0;
    config->draws = take_words(&used, draws * DRAW_QUADS * 4);
    config->draw_segments = take_words(&used, draws);
    config->draw_cells = take_words(&used, draws);
    config->tiles =
        take_words(&used, blocks_of(box_area(config->box), TILE_BLOCK) * TILE_BLOCK * 4);
    config->stack =
        take_words(&used, (uint64_t)stack_count * config->stack_depth * STACK_LEVEL_WORDS);
    for (size_t i = 0; i < COUNT_OF(pool_arrays); i++) {
        uint32_t offset = take_words(&used, array_words(&pool_arrays[i], capacities));
        memcpy((uint8_t *)config + pool_arrays[i].field, &offset, sizeof offset);
    }
    return used * sizeof(uint32_t);
}
