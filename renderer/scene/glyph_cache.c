#include "scene/glyph_cache.h"

enum {
    FIRST_CAPACITY = 256
};

void glyph_cache_clear(GlyphCache *cache) {
    for (; cache->count > 0; cache->count--) {
        GlyphEntry *entry = &cache->entries[cache->latest];
        counted_forget(&entry->outline->counted);
        entry->outline = NULL;
        cache->latest = entry->earlier;
    }
    cache->largest_extent = 0;
}

static void add_entry(GlyphCache *cache, smalti_outline *outline, uint32_t path) {
    GlyphEntry *entry = glyph_cache_find(cache, outline);
    *entry = (GlyphEntry){outline, path, cache->latest};
    cache->latest = (uint32_t)(entry - cache->entries);
    cache->count++;
}

static bool grow(GlyphCache *cache) {
    GlyphCache grown = {.capacity = MAX(cache->capacity * 4, (size_t)FIRST_CAPACITY),
                        .largest_extent = cache->largest_extent};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < cache->capacity; i++) {
        if (cache->entries[i].outline) {
            add_entry(&grown, cache->entries[i].outline, cache->entries[i].path);
        }
    }
    free(cache->entries);
    *cache = grown;
    return true;
}

// A search that goes past its first entry costs a wrong branch, so the table is kept sparse.
bool glyph_cache_add(GlyphCache *cache, smalti_outline *outline, uint32_t path) {
    if (cache->count * 8 >= cache->capacity && !grow(cache)) {
        return false;
    }
    counted_watch(&outline->counted);
    add_entry(cache, outline, path);
    cache->largest_extent = MAX(cache->largest_extent, outline->extent);
    return true;
}
