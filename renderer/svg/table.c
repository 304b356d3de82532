#include "svg/table.h"

#include <stdlib.h>

#include "base/hash.h"

enum {
    SMALLEST_CAPACITY = 64
};

static TableEntry entry_for(const Table *table, Span key) {
    return (TableEntry){.key = key.at,
                        .length = (uint32_t)span_length(key),
                        .hash = (uint32_t)hash_seeded(table->seed, key.at, span_length(key))};
}

// The slot that holds the entry's key, or the empty one where it belongs.
static TableEntry *slot_for(const Table *table, const TableEntry *entry) {
    for (size_t i = entry->hash;; i++) {
        TableEntry *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->key || (slot->hash == entry->hash && slot->length == entry->length &&
                           memcmp(slot->key, entry->key, entry->length) == 0)) {
            return slot;
        }
    }
}

TableEntry *table_find(const Table *table, Span key) {
    if (table->count == 0) {
        return NULL;
    }
    TableEntry entry = entry_for(table, key);
    TableEntry *slot = slot_for(table, &entry);
    return slot->key ? slot : NULL;
}

static bool grow(Table *table) {
    Table grown = {.count = table->count,
                   .capacity = table->capacity ? table->capacity * 2 : SMALLEST_CAPACITY};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    grown.seed = table->capacity ? table->seed : hash_mix(0, (uintptr_t)grown.slots);
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].key) {
            *slot_for(&grown, &table->slots[i]) = table->slots[i];
        }
    }
    free(table->slots);
    *table = grown;
    return true;
}

TableEntry *table_add(Table *table, Span key) {
    if (table->count * 3 >= table->capacity * 2 && !grow(table)) {
        return NULL;
    }
    TableEntry entry = entry_for(table, key);
    TableEntry *slot = slot_for(table, &entry);
    *slot = entry;
    table->count++;
    return slot;
}

void table_free(Table *table) {
    free(table->slots);
    *table = (Table){0};
}
