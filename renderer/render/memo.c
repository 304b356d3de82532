#include "render/memo.h"

#include "base/hash.h"

enum {
    FIRST_CAPACITY = 16
};

static bool keys_match(const MemoKey *a, const MemoKey *b) {
    return memcmp((const void *)a, (const void *)b, sizeof *a) == 0;
}

static Memo *entry_for(const MemoTable *table, const MemoKey *key) {
    size_t mask = table->capacity - 1;
    size_t slot = hash_bytes(key, sizeof *key) & mask;
    while (table->entries[slot].key.subject && !keys_match(&table->entries[slot].key, key)) {
        slot = (slot + 1) & mask;
    }
    return &table->entries[slot];
}

const Memo *memo_find(const MemoTable *table, const MemoKey *key) {
    const Memo *memo = table->count > 0 ? entry_for(table, key) : NULL;
    return memo && memo->key.subject ? memo : NULL;
}

static bool grow(MemoTable *table) {
    MemoTable grown = {.count = table->count,
                       .capacity = MAX(2 * table->capacity, (size_t)FIRST_CAPACITY)};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].key.subject) {
            *entry_for(&grown, &table->entries[i].key) = table->entries[i];
        }
    }
    free(table->entries);
    *table = grown;
    return true;
}

bool memo_keep(MemoTable *table, const MemoKey *key, Extent area, const Result *result) {
    if (2 * table->count >= table->capacity && !grow(table)) {
        return false;
    }
    Memo *memo = entry_for(table, key);
    table->count += !memo->key.subject;
    *memo = (Memo){*key, area, *result};
    return true;
}

void memo_clear(MemoTable *table) {
    if (table->count > 0) {
        memset(table->entries, 0, table->capacity * sizeof *table->entries);
        table->count = 0;
    }
}

void memo_free(MemoTable *table) {
    free(table->entries);
    *table = (MemoTable){0};
}
