#include "cpu/slabs.h"

#include "base/huge_pages.h"

enum {
    CACHE_LINE = 64,
    FIRST_SLAB = 512 << 10
};

void slabs_start(Slabs *slabs) {
    *slabs = (Slabs){0};
    pthread_mutex_init(&slabs->lock, NULL);
}

void slabs_free(Slabs *slabs) {
    for (size_t i = 0; i < slabs->all.count; i++) {
        free(slabs->all.items[i].bytes);
    }
    ARRAY_FREE(&slabs->all);
    pthread_mutex_destroy(&slabs->lock);
}

void slabs_rewind(Slabs *slabs, uint64_t budget) {
    slabs->current = slabs->used = 0;
    slabs->spare_bytes = budget;
    slabs->is_full = false;
}

// Slabs grow with their number, so that aligning them wastes little address space.
static bool add_slab(Slabs *slabs, size_t least) {
    size_t usual = slabs->all.count == 0 ? FIRST_SLAB : slabs->all.count * HUGE_PAGE_SIZE;
    Slab slab = {.size = MAX(usual, least)};
    slab.bytes = ARRAY_RESERVE(&slabs->all, 1) ? allocate_to_fill(slab.size) : NULL;
    return slab.bytes && ARRAY_PUSH(&slabs->all, slab);
}

static void *take(Slabs *slabs, size_t size) {
    if (size > slabs->spare_bytes) {
        slabs->is_full = true;
        return NULL;
    }
    slabs->spare_bytes -= size;
    while (slabs->current < slabs->all.count &&
           slabs->used + size > slabs->all.items[slabs->current].size) {
        slabs->current++;
        slabs->used = 0;
    }
    if (slabs->current == slabs->all.count && !add_slab(slabs, size)) {
        return NULL;
    }
    slabs->used += size;
    return slabs->all.items[slabs->current].bytes + slabs->used - size;
}

void *slabs_take(Slabs *slabs, size_t size) {
    pthread_mutex_lock(&slabs->lock);
    void *bytes = take(slabs, size + -size % CACHE_LINE);
    pthread_mutex_unlock(&slabs->lock);
    return bytes;
}
