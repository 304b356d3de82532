#include "base/array.h"

#include "base/huge_pages.h"

enum {
    SMALLEST_CAPACITY = 16
};

void *array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    size_t wanted = MAX(needed, *capacity * 2);
    wanted = MAX(wanted, (size_t)SMALLEST_CAPACITY);
    void *grown = reallocarray(items, wanted, item_size);
    if (!grown) {
        return items;
    }
    if (wanted * item_size >= 2 * HUGE_PAGE_SIZE) {
        prefer_huge_pages(grown, wanted * item_size);
    }
    *capacity = wanted;
    return grown;
}
