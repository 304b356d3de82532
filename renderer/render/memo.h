// The results that a plan may use more than once: pattern cells, backdrops and far reads.
#ifndef SMALTI_RENDER_MEMO_H
#define SMALTI_RENDER_MEMO_H

#include "render/result.h"

// It has no padding, so its bytes are compared.
typedef struct {
    const void *subject; // NULL in a free entry.
    smalti_transform map;
    smalti_transform from_filter; // Of a far read's grid.
    smalti_point later_spread;    // Of the nodes between a far read and its filter's result.
} MemoKey;

typedef struct {
    MemoKey key;
    Extent area; // What was asked for. The result is transparent in the rest of it.
    Result result;
} Memo;

// Open-addressed. A zeroed table is empty.
typedef struct {
    Memo *entries;
    size_t count, capacity;
} MemoTable;

// NULL if there is none. Valid until the next memo_keep.
const Memo *memo_find(const MemoTable *table, const MemoKey *key);

// Replaces any memo with the same key. Returns false if memory ran out.
bool memo_keep(MemoTable *table, const MemoKey *key, Extent area, const Result *result);

// Empties it, and keeps its memory.
void memo_clear(MemoTable *table);
void memo_free(MemoTable *table);

#endif
