// The first touch of a page can cost more than the work done in it, so large blocks ask for huge
// pages. The system is free to refuse.
#ifndef SMALTI_BASE_HUGE_PAGES_H
#define SMALTI_BASE_HUGE_PAGES_H

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    HUGE_PAGE_SIZE = 2 << 20
};

// Covers every page that the block touches: a mapping that is advised in part cannot be resized.
static inline void prefer_huge_pages(void *block, size_t size) {
    size_t lead = (uintptr_t)block % (size_t)getpagesize();
    (void)madvise((char *)block - lead, lead + size, MADV_HUGEPAGE);
}

// As malloc, for a block that is to be filled. It may hold up to a huge page more than its size.
static inline void *allocate_to_fill(size_t size) {
    if (size < HUGE_PAGE_SIZE / 2 || size > SIZE_MAX / 2) {
        return malloc(size > 0 ? size : 1);
    }
    size = (size + HUGE_PAGE_SIZE - 1) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE;
    void *block = aligned_alloc(HUGE_PAGE_SIZE, size);
    if (block) {
        prefer_huge_pages(block, size);
    }
    return block;
}

#endif
