// The outlines that a canvas has stored for the scene that it is recording.
#ifndef SMALTI_SCENE_GLYPH_CACHE_H
#define SMALTI_SCENE_GLYPH_CACHE_H

#include <smalti/outline.h>

#include "scene/counted.h"
#include "scene/path.h"

struct smalti_outline {
    Counted counted;
    smalti_path path;
    double extent;
    bool is_empty;
};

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

// Keeps its memory.
void glyph_cache_clear(GlyphCache *cache);

static inline bool transform_is_upright(const smalti_transform *map) {
    return map->b == 0 && map->c == 0 && map->a > 0 && map->d > 0;
}

#endif
