#include "base/arena.h"

#include <stdint.h>

#include "base/array.h"
#include "base/huge_pages.h"

enum {
    ALIGNMENT = 8,
    SMALLEST_BLOCK = 16 << 10,
    LARGEST_PLAIN_BLOCK = 512 << 10
};

struct ArenaBlock {
    ArenaBlock *older;
    _Alignas(ALIGNMENT) char bytes[];
};

static char *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = allocate_to_fill(sizeof *block + size);
    if (!block) {
        return NULL;
    }
    block->older = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return block->bytes;
}

void *arena_allocate(Arena *arena, size_t size) {
    if (size > SIZE_MAX / 2) {
        return NULL;
    }
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->room || !arena->next) {
        size_t block_size = arena->total + SMALLEST_BLOCK;
        if (block_size > LARGEST_PLAIN_BLOCK) {
            block_size = HUGE_PAGE_SIZE - sizeof(ArenaBlock);
        }
        // A large item gets a block to itself, so that the room left in this one is not lost.
        if (size > block_size / 4) {
            return add_block(arena, size);
        }
        char *bytes = add_block(arena, block_size);
        if (!bytes) {
            return NULL;
        }
        arena->next = bytes;
        arena->room = block_size;
    }
    void *item = arena->next;
    arena->next += size;
    arena->room -= size;
    return item;
}

void arena_adopt(Arena *arena, Arena *other) {
    while (other->blocks) {
        ArenaBlock *block = other->blocks;
        other->blocks = block->older;
        block->older = arena->blocks;
        arena->blocks = block;
    }
    *other = (Arena){0};
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *older = arena->blocks->older;
        free(arena->blocks);
        arena->blocks = older;
    }
    *arena = (Arena){0};
}
