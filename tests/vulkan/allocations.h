// Counts the library's allocations on the host, and can fail one. The linker sends them here.
#ifndef SMALTI_TESTS_ALLOCATIONS_H
#define SMALTI_TESTS_ALLOCATIONS_H

#include <stdatomic.h>

extern atomic_long allocation_count;
extern atomic_long failing_allocation; // The one that brings the count to this.

#endif
