#include "allocations.h"

#include <stddef.h>

atomic_long allocation_count;
atomic_long failing_allocation;

#define WRAP(name, parameters, arguments)                                                          \
    void *real_##name parameters __asm__("__real_" #name);                                         \
    void *wrap_##name parameters __asm__("__wrap_" #name);                                         \
    void *wrap_##name parameters {                                                                 \
        return ++allocation_count == failing_allocation ? NULL : real_##name arguments;            \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))
WRAP(reallocarray, (void *block, size_t count, size_t size), (block, count, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
