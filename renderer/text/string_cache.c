// A store's record is a key, and the words after it are its value: a header, pieces and glyphs.
#include "text/string_cache.h"

#include "scene/prefetch.h"

enum {
    STORE_WORDS = 1 << 20,
    MOST_KEY_BYTES = 1 << 13,
    MOST_VALUE_BYTES = 1 << 18,
    STRING_COUNT = 5
};

// A style's numbers, then its strings and the text, each with its zero byte. It has no padding.
typedef struct {
    size_t count; // Of words.
    union {
        uint32_t words[MOST_KEY_BYTES / sizeof(uint32_t)];
        struct {
            double size, letter_spacing, word_spacing, weight, stretch;
            uint64_t lines, shape; // Two options each.
            uint16_t no_synthesis;
            uint16_t text_length;   // The text may hold zero bytes.
            uint32_t given_strings; // A bit for each that is not NULL.
            char strings[MOST_KEY_BYTES - 64];
        };
    };
} Key;

typedef struct {
    uint32_t piece_count, glyph_count;
    double baseline;
    smalti_rect box;
} ValueHeader;

// Returns false for one that is never kept.
static bool make_key(const StringKey *given, Key *key) {
    const smalti_text_style *style = given->style;
    const smalti_font_query *font = &style->font;
    const char *strings[STRING_COUNT] = {given->text, font->family, font->variations,
                                         style->features, style->language};
    key->size = style->size;
    key->letter_spacing = style->letter_spacing;
    key->word_spacing = style->word_spacing;
    key->weight = font->weight;
    key->stretch = font->stretch;
    key->lines = (uint64_t)style->decorations << 32 | style->fit;
    key->shape = (uint64_t)style->orientation << 32 | font->slant;
    key->no_synthesis = font->no_synthesis;
    key->text_length = 0;
    key->given_strings = 0;
    size_t used = 0;
    for (size_t i = 0; i < STRING_COUNT; i++) {
        if (strings[i]) {
            size_t length =
                i == 0 && given->end ? (size_t)(given->end - given->text) : strlen(strings[i]);
            if (length >= sizeof key->strings - sizeof(uint32_t) - used) {
                return false;
            }
            memcpy(key->strings + used, strings[i], length);
            key->strings[used + length] = '\0';
            key->text_length = i == 0 ? (uint16_t)length : key->text_length;
            key->given_strings |= 1u << i;
            used += length + 1;
        }
    }
    memset(key->strings + used, 0, sizeof(uint32_t));
    used += offsetof(Key, strings) - offsetof(Key, words);
    key->count = (used + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    return RESERVED_IS_ZERO(style) && RESERVED_IS_ZERO(font);
}

// It is aligned for doubles and pointers.
static size_t value_offset(size_t key_offset, const Key *key) {
    return (key_offset + key->count + 1) / 2 * 2;
}

static ShapedText value_at(const Store *store, size_t key_offset, const Key *key) {
    const ValueHeader *header = (const void *)(store->words.items + value_offset(key_offset, key));
    const Piece *pieces = (const void *)(header + 1);
    return (ShapedText){pieces,
                        (const void *)(pieces + header->piece_count),
                        header->piece_count,
                        header->glyph_count,
                        header->baseline,
                        header->box};
}

// Frames ask for their strings in much the same order, which is also their order in memory.
static size_t find_in_newer(const StringCache *cache, const Key *key) {
    const WordArray *words = &cache->newer.words;
    bool is_next =
        cache->next != 0 && cache->next + key->count < words->count &&
        memcmp(words->items + cache->next, key->words, key->count * sizeof(uint32_t)) == 0;
    return is_next ? cache->next : store_find(&cache->newer, key->words, key->count);
}

static size_t value_bytes(const ShapedText *shaped) {
    return sizeof(ValueHeader) + shaped->piece_count * sizeof(Piece) +
           shaped->glyph_count * sizeof(smalti_glyph);
}

static size_t entry_words(const Key *key, const ShapedText *shaped) {
    return key->count + 1 + value_bytes(shaped) / sizeof(uint32_t);
}

static bool has_room(const Store *store, const Key *key, const ShapedText *shaped) {
    return store->words.count + entry_words(key, shaped) < STORE_WORDS;
}

// The store does not hold the key.
static void keep_in(Store *store, const Key *key, const ShapedText *shaped) {
    uint32_t *room = NULL;
    if (store_begin(store, entry_words(key, shaped), &room, NULL) != SMALTI_OK) {
        return;
    }
    memcpy(room, key->words, key->count * sizeof *room);
    size_t offset = value_offset(store_index(store, key->count), key);
    ValueHeader *header = (void *)(store->words.items + offset);
    Piece *pieces = (void *)(header + 1);
    *header = (ValueHeader){(uint32_t)shaped->piece_count, (uint32_t)shaped->glyph_count,
                            shaped->baseline, shaped->box};
    memcpy(pieces, shaped->pieces, shaped->piece_count * sizeof *pieces);
    memcpy(pieces + shaped->piece_count, shaped->glyphs,
           shaped->glyph_count * sizeof(smalti_glyph));
    store->words.count = offset + value_bytes(shaped) / sizeof(uint32_t);
}

bool string_cache_find(StringCache *cache, const StringKey *given, ShapedText *shaped) {
    if (given->font_additions > cache->font_additions) {
        store_clear(&cache->newer);
        store_clear(&cache->older);
        cache->next = 0;
        cache->font_additions = given->font_additions;
    }
    Key key;
    if (!make_key(given, &key)) {
        return false;
    }
    size_t offset = find_in_newer(cache, &key);
    if (offset != 0) {
        prefetch_ahead(cache->newer.words.items + offset, 6);
        *shaped = value_at(&cache->newer, offset, &key);
        cache->next = value_offset(offset, &key) + value_bytes(shaped) / sizeof(uint32_t);
        return true;
    }
    offset = store_find(&cache->older, key.words, key.count);
    if (offset != 0) {
        *shaped = value_at(&cache->older, offset, &key);
        if (has_room(&cache->newer, &key, shaped)) {
            keep_in(&cache->newer, &key, shaped);
        }
    }
    return offset != 0;
}

// Another thread may have added a font, or kept this string, since it was looked for.
void string_cache_keep(StringCache *cache, const StringKey *given, const ShapedText *shaped) {
    Key key;
    if (given->font_additions != cache->font_additions || value_bytes(shaped) > MOST_VALUE_BYTES ||
        !make_key(given, &key) || store_find(&cache->newer, key.words, key.count) != 0) {
        return;
    }
    if (!has_room(&cache->newer, &key, shaped)) {
        Store emptied = cache->older;
        store_clear(&emptied);
        cache->older = cache->newer;
        cache->newer = emptied;
        cache->next = 0;
    }
    keep_in(&cache->newer, &key, shaped);
}

void string_cache_free(StringCache *cache) {
    pthread_mutex_destroy(&cache->lock);
    store_free(&cache->newer);
    store_free(&cache->older);
}
