#include "base/stack.h"

#include <pthread.h>

enum {
    // For what runs below the deepest level: fonts, codecs, parsers and the caller's functions.
    SPARE_STACK_BYTES = 96 << 10
};

// 0 where the stack is not the thread's own, as in a coroutine, and so has no known end.
static uintptr_t measure_floor(void) {
    pthread_attr_t attributes;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) {
        return 0;
    }
    void *lowest = NULL;
    size_t size = 0;
    (void)pthread_attr_getstack(&attributes, &lowest, &size);
    (void)pthread_attr_destroy(&attributes);
    return stack_position() - (uintptr_t)lowest < size ? (uintptr_t)lowest + SPARE_STACK_BYTES : 0;
}

smalti_status lower_stack_floor(StackGuard *guard, smalti_error *error) {
    if (!guard->is_measured) {
        *guard = (StackGuard){measure_floor(), true};
    }
    return stack_position() >= guard->floor
               ? SMALTI_OK
               : FAIL(error, SMALTI_ERROR_LIMIT,
                      "the input is nested past the limit of this thread's stack; to raise it, "
                      "give the thread a larger stack");
}
