// The words of a scene as it is recorded. Equal records are stored once.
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

// A zeroed store is empty. The capacity of its words is a power of two.
typedef struct {
    WordArray words;
    StoreEntry *entries; // An open-addressed table of the records.
    size_t entry_count, entry_capacity;
    uint32_t base, last_stamp;
} Store;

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

// The same, unless equal words are stored.
uint32_t store_share(Store *store, size_t size);

// The offset of a shared record that equals this one, or 0.
uint32_t store_find(const Store *store, const uint32_t *record, size_t size);

// Both steps for a record that is already made.
static inline smalti_status store_add(Store *store, const void *record, size_t size,
                                      uint32_t *offset, smalti_error *error) {
    uint32_t *room = NULL;
    TRY(store_begin(store, size, &room, error));
    memcpy(room, record, size * sizeof *room);
    *offset = store_share(store, size);
    return SMALTI_OK;
}

// Stores bytes, after a word that holds their count.
smalti_status store_add_bytes(Store *store, const void *bytes, size_t size, uint32_t *offset,
                              smalti_error *error);

// Empties it in constant time, and keeps its memory.
void store_clear(Store *store);
void store_free(Store *store);

// The least power of two that is at least `count`.
static inline size_t power_of_two_from(size_t count) {
    return count <= 1 ? 1 : (size_t)1 << (64 - __builtin_clzll(count - 1));
}

#endif
