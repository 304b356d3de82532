// The words of a scene as it is recorded. Equal records are stored once, though a small one that
// has not been used for long may be stored again: looking for it would cost more than it does.
#ifndef SMALTI_SCENE_STORE_H
#define SMALTI_SCENE_STORE_H

#include <smalti/core.h>

#include "base/array.h"
#include "base/error.h"
#include "base/hash.h"

typedef ARRAY(uint32_t) WordArray;

// It is empty unless its stamp is past the store's base. The difference is the record's offset.
typedef struct {
    uint32_t stamp, hash;
} StoreEntry;

enum {
    MOST_SMALL_WORDS = 64,
    LATELY_SET_BITS = 9,
    LATELY_SET_COUNT = 1 << LATELY_SET_BITS,
    FIRST_STORE_ENTRIES = 64,
    FIXED_STORE_WORDS = 1 << 11
};

// A zeroed store is empty. The capacity of its words is a power of two.
typedef struct {
    WordArray words;
    StoreEntry (*lately)[2]; // The small records used lately: sets of two, the latest first.
    StoreEntry *entries;     // An open-addressed table of the indexed records.
    size_t entry_count, entry_capacity;
    uint32_t base, last_stamp;
    bool is_fixed;
} Store;

typedef struct {
    uint32_t words[FIXED_STORE_WORDS];
    StoreEntry lately[LATELY_SET_COUNT][2];
    StoreEntry entries[FIRST_STORE_ENTRIES];
} StoreRoom;

// An empty store in the caller's memory, which is not to be freed. Past that it runs out of memory.
Store store_in(StoreRoom *room);

smalti_status store_grow(Store *store, size_t size, smalti_error *error);

// Gives room for a record of up to `size` words at the end, valid until the next call.
static inline smalti_status store_begin(Store *store, size_t size, uint32_t **record,
                                        smalti_error *error) {
    if (store->words.count == 0 || size > store->words.capacity - store->words.count ||
        store->entry_count * 2 >= store->entry_capacity) {
        TRY(store_grow(store, size, error));
    }
    *record = store->words.items + store->words.count;
    return SMALTI_OK;
}

// Keeps the first `size` words of that room as a record of their own, which may be changed later.
// Returns their offset.
static inline uint32_t store_keep(Store *store, size_t size) {
    store->words.count += size;
    return (uint32_t)(store->words.count - size);
}

// No step waits for the multiplication of the one before.
static inline uint32_t hash_words(const uint32_t *words, size_t count) {
    uint64_t hash = count % 2 ? words[count - 1] : 0;
#pragma GCC unroll 4
    for (size_t i = 0; i + 1 < count; i += 2) {
        uint64_t pair = 0;
        memcpy(&pair, words + i, sizeof pair);
        hash = (hash << 23 | hash >> 41) + pair * 0x9e3779b97f4a7c15u;
    }
    return (uint32_t)(hash_mix(count, hash ^ hash >> 32) >> 24);
}

static inline bool store_holds(const Store *store, StoreEntry entry, const uint32_t *record,
                               size_t size, uint32_t hash) {
    uint32_t offset = entry.stamp - store->base;
    return entry.hash == hash && entry.stamp > store->base && offset + size <= store->words.count &&
           memcmp(store->words.items + offset, record, size * sizeof *record) == 0;
}

static inline StoreEntry store_keep_entry(Store *store, size_t size, uint32_t hash) {
    store->last_stamp = store->base + store_keep(store, size);
    return (StoreEntry){store->last_stamp, hash};
}

// The same as store_keep, unless equal words were indexed before, however long ago.
uint32_t store_index(Store *store, size_t size);

// The offset of an indexed record that equals this one, or 0.
uint32_t store_find(const Store *store, const uint32_t *record, size_t size);

// store_share for a small record, with a hash of the caller's.
static inline uint32_t store_share_small(Store *store, size_t size, uint32_t hash) {
    const uint32_t *record = store->words.items + store->words.count;
    StoreEntry *set = store->lately[hash >> (32 - LATELY_SET_BITS)];
    if (!store_holds(store, set[0], record, size, hash)) {
        StoreEntry entry = store_holds(store, set[1], record, size, hash)
                               ? set[1]
                               : store_keep_entry(store, size, hash);
        set[1] = set[0];
        set[0] = entry;
    }
    return set[0].stamp - store->base;
}

// The same as store_keep, unless equal words are known to be stored.
static inline uint32_t store_share(Store *store, size_t size) {
    const uint32_t *record = store->words.items + store->words.count;
    return size > MOST_SMALL_WORDS ? store_index(store, size)
                                   : store_share_small(store, size, hash_words(record, size));
}

// Both steps for a record that is already made.
static inline smalti_status store_add(Store *store, const void *record, size_t size,
                                      uint32_t *offset, smalti_error *error) {
    uint32_t *room = NULL;
    TRY(store_begin(store, size, &room, error));
    memcpy(room, record, size * sizeof *room);
    *offset = store_share(store, size);
    return SMALTI_OK;
}

// Begins a record of bytes, after a word that holds their count. Gives its size in words.
smalti_status store_begin_bytes(Store *store, const void *bytes, size_t size, size_t *word_count,
                                smalti_error *error);

// Empties it in constant time, and keeps its memory.
void store_clear(Store *store);
void store_free(Store *store);

// The least power of two that is at least `count`.
static inline size_t power_of_two_from(size_t count) {
    return count <= 1 ? 1 : (size_t)1 << (64 - __builtin_clzll(count - 1));
}

#endif
