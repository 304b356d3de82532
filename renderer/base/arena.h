// Many small allocations that are freed together. A zeroed arena is empty.
#ifndef SMALTI_BASE_ARENA_H
#define SMALTI_BASE_ARENA_H

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    char *next;
    size_t room;
    size_t total;
} Arena;

// Uninitialised memory, aligned for pointers and doubles. NULL only if memory ran out.
void *arena_allocate(Arena *arena, size_t size);

// Takes over the other's blocks, and leaves it empty.
void arena_adopt(Arena *arena, Arena *other);

void arena_free(Arena *arena);

#endif
