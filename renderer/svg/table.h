// A hash table from bytes to a pointer or a number. A zeroed table is empty.
#ifndef SMALTI_SVG_TABLE_H
#define SMALTI_SVG_TABLE_H

#include "svg/span.h"

typedef struct {
    const char *key; // NULL in an empty slot.
    uint32_t length;
    uint32_t hash;
    union {
        void *pointer;
        size_t number;
    };
} TableEntry;

typedef struct {
    TableEntry *slots;
    size_t count, capacity;
    uint64_t seed; // Differs from run to run, so that no document can be made of keys that collide.
} Table;

// An entry is valid until the next is added.
TableEntry *table_find(const Table *table, Span key);

// Adds a key that is not in the table and that outlives it. NULL if memory ran out.
TableEntry *table_add(Table *table, Span key);

void table_free(Table *table);

#endif
