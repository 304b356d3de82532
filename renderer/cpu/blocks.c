#include "cpu/blocks.h"

void blocks_append(BlockList *list, BlockList more) {
    if (more.first) {
        *(list->last ? &list->last->next : &list->first) = more.first;
        list->last = more.last;
    }
    list->part_count += more.part_count;
    list->failed = list->failed || more.failed;
}

// Leaves each band's start in place of its end, and returns the count of all entries.
static uint32_t count_entries(Block *block, const UnsortedParts *parts) {
    BlockBand *bands = block->bands;
    int first_band = block->first_band;
    for (int band = -1; band < block->band_count; band++) {
        bands[band] = (BlockBand){0, -1};
    }
    for (int i = 0, count = parts->count; i < count; i++) {
        BlockBand *band = &bands[parts->band[i] - first_band];
        band->end += band->heading != parts->heading[i] ? 2 : 1;
        band->heading = parts->heading[i];
    }
    uint32_t total = 0;
    for (int band = 0; band < block->band_count; band++) {
        uint32_t count = bands[band].end;
        bands[band] = (BlockBand){total, -1};
        total += count;
    }
    return total;
}

// A heading is always written, and the part overwrites it if it says nothing new.
static void scatter_entries(Block *block, const UnsortedParts *parts) {
    Entry *entries = block->entries;
    int first_band = block->first_band;
    for (int i = 0, count = parts->count; i < count; i++) {
        BlockBand *band = &block->bands[parts->band[i] - first_band];
        int heading = parts->heading[i];
        uint32_t place = band->end;
        entries[place] = (Entry){heading, DOWN_OF_HEADING};
        place += band->heading != heading;
        entries[place] = (Entry){parts->across[i], parts->down[i]};
        band->end = place + 1;
        band->heading = heading;
    }
}

// A counting sort, which keeps the order of the draws.
static Block *sort_parts(Slabs *slabs, const UnsortedParts *parts, Block model) {
    Block *block =
        slabs_take(slabs, sizeof model + (size_t)(model.band_count + 1) * sizeof *block->bands);
    if (!block) {
        return NULL;
    }
    *block = model;
    block->bands = (BlockBand *)(block + 1) + 1;
    uint32_t count = count_entries(block, parts);
    block->entries = slabs_take(slabs, count * sizeof(Entry));
    if (!block->entries) {
        return NULL;
    }
    // Memory reaches the cache much faster in order than as it is scattered to.
    memset(block->entries, 0, count * sizeof(Entry));
    scatter_entries(block, parts);
    return block;
}

void blocks_add(BlockList *list, Slabs *slabs, UnsortedParts *parts, Block model) {
    Block *block = sort_parts(slabs, parts, model);
    blocks_append(list, (BlockList){block, block, (uint64_t)parts->count, !block});
    parts->count = 0;
}
