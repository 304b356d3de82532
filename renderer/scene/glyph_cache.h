// The outlines that a canvas has stored for the scene that it is recording.
#ifndef SMALTI_SCENE_GLYPH_CACHE_H
#define SMALTI_SCENE_GLYPH_CACHE_H

#include "scene/outline.h"

// The reference is weak, so no other outline can take the address while the entry lasts.
typedef struct {
    smalti_outline *outline;
    uint32_t path;
    uint32_t earlier; // The place of the entry that was made before this one.
} GlyphEntry;

// An open-addressed table. A zeroed one is empty.
typedef struct {
    GlyphEntry *entries;
    size_t count, capacity;
    uint32_t latest;
    double largest_extent;
} GlyphCache;

// The outline's entry, or the empty one that it would take. The table must hold something.
static inline GlyphEntry *glyph_cache_find(const GlyphCache *cache, const smalti_outline *outline) {
    size_t slot =
        (size_t)((uintptr_t)outline * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (cache->capacity - 1);
    while (__builtin_expect(cache->entries[slot].outline != outline, 0) &&
           cache->entries[slot].outline) {
        slot = (slot + 1) & (cache->capacity - 1);
    }
    return &cache->entries[slot];
}

// For an outline that it does not hold. Returns false if memory ran out.
bool glyph_cache_add(GlyphCache *cache, smalti_outline *outline, uint32_t path);

// Keeps its memory.
void glyph_cache_clear(GlyphCache *cache);

#endif
