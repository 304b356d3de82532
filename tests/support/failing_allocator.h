// Fails one allocation. The linker's --wrap sends the library's calls to the wrappers here, so only
// one file of a program may include this.
#ifndef SMALTI_TESTS_FAILING_ALLOCATOR_H
#define SMALTI_TESTS_FAILING_ALLOCATOR_H

#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// The allocation that brings this to 0 fails.
static atomic_long countdown;

static bool refuse(void) {
    bool is_refused = atomic_fetch_sub(&countdown, 1) == 1;
    errno = is_refused ? ENOMEM : errno;
    return is_refused;
}

#define WRAP(name, parameters, arguments)                                                          \
    void *real_##name parameters __asm__("__real_" #name);                                         \
    void *wrap_##name parameters __asm__("__wrap_" #name);                                         \
    void *wrap_##name parameters {                                                                 \
        return refuse() ? NULL : real_##name arguments;                                            \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))
WRAP(reallocarray, (void *block, size_t count, size_t size), (block, count, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

// Returns whether an allocation was failed.
static bool stop_countdown(void) {
    return atomic_exchange(&countdown, 0) <= 0;
}

#endif
