#include "scene/store.h"

enum {
    MOST_WORDS = 1 << 28,
    // Only records that were made to collide get this far. They are then stored again.
    MOST_PROBES = 256
};

Store store_in(StoreRoom *room) {
    memset(room->lately, 0, sizeof room->lately);
    memset(room->entries, 0, sizeof room->entries);
    room->words[0] = 0;
    return (Store){.words = {room->words, 1, FIXED_STORE_WORDS},
                   .lately = room->lately,
                   .entries = room->entries,
                   .entry_capacity = FIRST_STORE_ENTRIES,
                   .is_fixed = true};
}

static bool grow_entries(Store *store) {
    size_t capacity = MAX(store->entry_capacity * 4, (size_t)FIRST_STORE_ENTRIES);
    StoreEntry *entries = calloc(capacity, sizeof *entries);
    if (!entries) {
        return false;
    }
    for (size_t i = 0; i < store->entry_capacity; i++) {
        StoreEntry entry = store->entries[i];
        if (entry.stamp <= store->base) {
            continue;
        }
        size_t slot = entry.hash & (capacity - 1);
        while (entries[slot].stamp != 0) {
            slot = (slot + 1) & (capacity - 1);
        }
        entries[slot] = entry;
    }
    free(store->entries);
    store->entries = entries;
    store->entry_capacity = capacity;
    return true;
}

smalti_status store_grow(Store *store, size_t size, smalti_error *error) {
    if (store->is_fixed) {
        return FAIL_MEMORY(error);
    }
    // No record starts at offset 0, which means none.
    size_t count = MAX(store->words.count, 1u);
    if (size > MOST_WORDS - count) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "the scene's size is past the limit of 1 GiB");
    }
    if (!store->lately) {
        store->lately = calloc(LATELY_SET_COUNT, sizeof *store->lately);
    }
    if (!store->lately ||
        !ARRAY_RESERVE(&store->words, power_of_two_from(count + size) - store->words.count) ||
        (store->entry_count * 2 >= store->entry_capacity && !grow_entries(store))) {
        return FAIL_MEMORY(error);
    }
    store->words.items[0] = 0;
    store->words.count = count;
    return SMALTI_OK;
}

// The record's entry, or the empty one that it would take; NULL if neither is near.
static inline StoreEntry *find_entry(const Store *store, const uint32_t *record, size_t size,
                                     uint32_t hash) {
    size_t mask = store->entry_capacity - 1;
    for (size_t probe = 0; probe < MOST_PROBES; probe++) {
        StoreEntry *entry = &store->entries[(hash + probe) & mask];
        if (entry->stamp <= store->base || store_holds(store, *entry, record, size, hash)) {
            return entry;
        }
    }
    return NULL;
}

uint32_t store_find(const Store *store, const uint32_t *record, size_t size) {
    if (store->entry_count == 0) {
        return 0;
    }
    const StoreEntry *entry = find_entry(store, record, size, hash_words(record, size));
    return entry && entry->stamp > store->base ? entry->stamp - store->base : 0;
}

uint32_t store_index(Store *store, size_t size) {
    const uint32_t *record = store->words.items + store->words.count;
    uint32_t hash = hash_words(record, size);
    StoreEntry *entry = find_entry(store, record, size, hash);
    if (!entry) {
        return store_keep(store, size);
    }
    if (entry->stamp <= store->base) {
        store->entry_count++;
        *entry = store_keep_entry(store, size, hash);
    }
    return entry->stamp - store->base;
}

smalti_status store_begin_bytes(Store *store, const void *bytes, size_t size, size_t *word_count,
                                smalti_error *error) {
    *word_count = 1 + (size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    uint32_t *record = NULL;
    TRY(store_begin(store, *word_count, &record, error));
    record[*word_count - 1] = 0;
    record[0] = (uint32_t)size;
    memcpy(record + 1, bytes, size);
    return SMALTI_OK;
}

void store_clear(Store *store) {
    store->base = store->last_stamp;
    if (store->base > UINT32_MAX - 2u * MOST_WORDS) {
        memset(store->entries, 0, store->entry_capacity * sizeof *store->entries);
        memset(store->lately, 0, LATELY_SET_COUNT * sizeof *store->lately);
        store->base = store->last_stamp = 0;
    }
    store->words.count = 0;
    store->entry_count = 0;
}

void store_free(Store *store) {
    free(store->words.items);
    free(store->lately);
    free(store->entries);
    *store = (Store){0};
}
