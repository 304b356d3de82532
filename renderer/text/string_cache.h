// The strings that a font set has shaped lately, so that a label costs a look-up in later frames.
#ifndef SMALTI_TEXT_STRING_CACHE_H
#define SMALTI_TEXT_STRING_CACHE_H

#include <pthread.h>
#include <smalti/outline.h>
#include <smalti/text.h>

#include "scene/store.h"

// A run of glyphs, or a decoration.
typedef struct {
    const smalti_paint *paint; // NULL for the paint given on drawing.
    smalti_font *font;         // NULL for a decoration.
    union {
        struct {
            double size;
            const smalti_transform *transform; // Static.
            uint32_t glyph_count;
            uint16_t fit;
            bool has_outlines; // They stand in the place of its glyphs.
        } run;
        struct {
            double left, right, top, height;
        } line;
    };
} Piece;

_Static_assert(sizeof(smalti_placed_outline) == sizeof(smalti_glyph), "they share an array");

// All that drawing or measuring some text needs. The runs take the glyphs in order.
typedef struct {
    const Piece *pieces;
    const void *glyphs;
    size_t piece_count, glyph_count;
    double baseline; // Of the first line.
    smalti_rect box; // About the left end of that baseline.
} ShapedText;

// A string that is found in the older store is copied to the newer. When the newer is full, the
// older is emptied and they change places. So the strings in use stay, whatever others pass by.
typedef struct {
    pthread_mutex_t lock;
    Store newer, older;
    size_t next; // The offset in the newer of the string after the last one found, or 0.
    uint64_t font_additions; // Of the set and its parents, when the stores were last emptied.
} StringCache;

typedef struct {
    const char *text;
    size_t length; // The text may hold zero bytes.
    const smalti_text_style *style;
    uint64_t font_additions;
} StringKey;

// The caller holds the lock. What is found lasts until the next call.
bool string_cache_find(StringCache *cache, const StringKey *given, ShapedText *shaped);

// Keeps nothing if the text is long or memory has run out.
void string_cache_keep(StringCache *cache, const StringKey *given, const ShapedText *shaped);

void string_cache_free(StringCache *cache);

#endif
