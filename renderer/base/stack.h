// Keeps recursion within the stack of the calling thread, however small that is.
#ifndef SMALTI_BASE_STACK_H
#define SMALTI_BASE_STACK_H

#include "base/error.h"

enum {
    // Ordinary input stays within this, and so does not pay for measuring the stack.
    UNMEASURED_STACK_BYTES = 32 << 10
};

typedef struct {
    uintptr_t floor; // Recursion may go down to this address.
    bool is_measured;
} StackGuard;

static inline uintptr_t stack_position(void) {
    return (uintptr_t)__builtin_frame_address(0);
}

// Made where a call enters the library.
static inline StackGuard stack_guard(void) {
    return (StackGuard){.floor = stack_position() - UNMEASURED_STACK_BYTES};
}

// Lowers the floor to what the thread has, and fails if the recursion is below that too.
smalti_status lower_stack_floor(StackGuard *guard, smalti_error *error);

// Each level of a recursion calls this, and goes no deeper if it fails.
static inline smalti_status check_stack(StackGuard *guard, smalti_error *error) {
    return stack_position() >= guard->floor ? SMALTI_OK : lower_stack_floor(guard, error);
}

#endif
