// A store's record is a key, and the words after it are its value: a header, pieces and glyphs.
#include "text/string_cache.h"

#include "scene/prefetch.h"

enum {
    STORE_WORDS = 1 << 20,
    MOST_KEY_BYTES = 1 << 13,
    MOST_VALUE_BYTES = 1 << 18,
    HEAD_NUMBERS = 8,
    NAME_COUNT = 4
};

// A style's numbers, the length of the text, and which of the style's names are given.
typedef struct {
    uint64_t numbers[HEAD_NUMBERS];
} KeyHead;

// The head, the text, and each name with its zero byte. It has no padding.
typedef struct {
    size_t count; // Of words.
    union {
        uint32_t words[MOST_KEY_BYTES / sizeof(uint32_t)];
        struct {
            KeyHead head;
            char strings[MOST_KEY_BYTES - sizeof(KeyHead)];
        };
    };
} Key;

typedef struct {
    uint32_t piece_count, glyph_count;
    double baseline;
    smalti_rect box;
} ValueHeader;

typedef struct {
    const char *items[NAME_COUNT];
} Names;

static Names names_of(const smalti_text_style *style) {
    return (Names){{style->font.family, style->font.variations, style->features, style->language}};
}

static uint64_t double_bits(double value) {
    return hash_load((const unsigned char *)&value, sizeof value);
}

static KeyHead head_of(const StringKey *given) {
    const smalti_text_style *style = given->style;
    const smalti_font_query *font = &style->font;
    Names names = names_of(style);
    uint64_t rest = given->length * 2 + font->no_synthesis;
    for (size_t i = 0; i < NAME_COUNT; i++) {
        rest = rest * 2 + (names.items[i] != NULL);
    }
    return (KeyHead){{double_bits(style->size), double_bits(style->letter_spacing),
                      double_bits(style->word_spacing), double_bits(font->weight),
                      double_bits(font->stretch), (uint64_t)style->fit << 32 | style->decorations,
                      (uint64_t)style->orientation << 32 | font->slant, rest}};
}

static bool may_be_kept(const StringKey *given) {
    return given->text && given->length < MOST_KEY_BYTES && RESERVED_IS_ZERO(given->style) &&
           RESERVED_IS_ZERO(&given->style->font);
}

static size_t key_words(size_t string_bytes) {
    return (sizeof(KeyHead) + string_bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

static bool add_to_key(Key *key, size_t *used, const char *string, size_t size) {
    if (size > sizeof key->strings - sizeof(uint32_t) - *used) {
        return false;
    }
    memcpy(key->strings + *used, string, size);
    *used += size;
    return true;
}

// Returns false for one that is too long.
static bool make_key(const StringKey *given, Key *key) {
    key->head = head_of(given);
    Names names = names_of(given->style);
    size_t used = 0;
    bool fits = add_to_key(key, &used, given->text, given->length);
    for (size_t i = 0; fits && i < NAME_COUNT; i++) {
        const char *name = names.items[i];
        fits = !name || add_to_key(key, &used, name, strlen(name) + 1);
    }
    memset(key->strings + used, 0, sizeof(uint32_t));
    key->count = key_words(used);
    return fits;
}

// Gives the words of a kept key if make_key would give the same, and otherwise 0.
static size_t match_key(const uint32_t *kept, const StringKey *given) {
    const unsigned char *bytes = (const unsigned char *)kept;
    KeyHead head = head_of(given);
    for (size_t i = 0; i < HEAD_NUMBERS; i++) {
        if (hash_load(bytes + i * sizeof(uint64_t), sizeof(uint64_t)) != head.numbers[i]) {
            return 0;
        }
    }
    const char *strings = (const char *)bytes + sizeof head;
    size_t used = given->length;
    Names names = names_of(given->style);
    for (size_t i = 0; i < NAME_COUNT; i++) {
        if (names.items[i] && strcmp(strings + used, names.items[i]) != 0) {
            return 0;
        }
        used += names.items[i] ? strlen(strings + used) + 1 : 0;
    }
    return memcmp(strings, given->text, given->length) == 0 ? key_words(used) : 0;
}

// It is aligned for doubles and pointers.
static size_t value_offset(size_t key_end) {
    return (key_end + 1) / 2 * 2;
}

static ShapedText value_after(const Store *store, size_t key_end) {
    const ValueHeader *header = (const void *)(store->words.items + value_offset(key_end));
    const Piece *pieces = (const void *)(header + 1);
    return (ShapedText){pieces,
                        (const void *)(pieces + header->piece_count),
                        header->piece_count,
                        header->glyph_count,
                        header->baseline,
                        header->box};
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
    size_t offset = value_offset(store_index(store, key->count) + key->count);
    ValueHeader *header = (void *)(store->words.items + offset);
    Piece *pieces = (void *)(header + 1);
    *header = (ValueHeader){(uint32_t)shaped->piece_count, (uint32_t)shaped->glyph_count,
                            shaped->baseline, shaped->box};
    memcpy(pieces, shaped->pieces, shaped->piece_count * sizeof *pieces);
    memcpy(pieces + shaped->piece_count, shaped->glyphs,
           shaped->glyph_count * sizeof(smalti_glyph));
    store->words.count = offset + value_bytes(shaped) / sizeof(uint32_t);
}

static void take_from_newer(StringCache *cache, size_t key_end, ShapedText *shaped) {
    prefetch_ahead(cache->newer.words.items + key_end, 6);
    *shaped = value_after(&cache->newer, key_end);
    cache->next = value_offset(key_end) + value_bytes(shaped) / sizeof(uint32_t);
}

__attribute__((noinline)) static bool find_by_hash(StringCache *cache, const StringKey *given,
                                                   ShapedText *shaped) {
    Key key;
    if (!make_key(given, &key)) {
        return false;
    }
    size_t offset = store_find(&cache->newer, key.words, key.count);
    if (offset != 0) {
        take_from_newer(cache, offset + key.count, shaped);
        return true;
    }
    offset = store_find(&cache->older, key.words, key.count);
    if (offset != 0) {
        *shaped = value_after(&cache->older, offset + key.count);
        if (has_room(&cache->newer, &key, shaped)) {
            keep_in(&cache->newer, &key, shaped);
        }
    }
    return offset != 0;
}

// Frames ask for their strings in much the same order, which is also their order in memory.
__attribute__((flatten)) bool string_cache_find(StringCache *cache, const StringKey *given,
                                                ShapedText *shaped) {
    if (given->font_additions > cache->font_additions) {
        store_clear(&cache->newer);
        store_clear(&cache->older);
        cache->next = 0;
        cache->font_additions = given->font_additions;
    }
    if (!may_be_kept(given)) {
        return false;
    }
    const WordArray *words = &cache->newer.words;
    size_t next = cache->next;
    size_t count = next != 0 && next < words->count ? match_key(words->items + next, given) : 0;
    if (count == 0) {
        return find_by_hash(cache, given, shaped);
    }
    take_from_newer(cache, next + count, shaped);
    return true;
}

// Another thread may have added a font, or kept this string, since it was looked for.
void string_cache_keep(StringCache *cache, const StringKey *given, const ShapedText *shaped) {
    Key key;
    if (given->font_additions != cache->font_additions || value_bytes(shaped) > MOST_VALUE_BYTES ||
        !may_be_kept(given) || !make_key(given, &key) ||
        store_find(&cache->newer, key.words, key.count) != 0) {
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
