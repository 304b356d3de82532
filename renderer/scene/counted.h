// Reference counts. A weak reference keeps just the object's address from being reused, so that a
// renderer can know what it has uploaded without keeping that alive.
#ifndef SMALTI_SCENE_COUNTED_H
#define SMALTI_SCENE_COUNTED_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// The first member of an object from malloc. All strong references together hold one weak one.
typedef struct {
    atomic_size_t strong, weak;
    // A canvas reuses a released scene's address, watched or not, and counts that here. So what a
    // watcher knows holds only while this stays the same.
    _Atomic uint64_t generation;
} Counted;

static inline void counted_init(Counted *counted) {
    atomic_init(&counted->strong, 1);
    atomic_init(&counted->weak, 1);
    atomic_init(&counted->generation, 0);
}

static inline void counted_retain(Counted *counted) {
    counted->strong++;
}

// Returns true for the last one. The caller then frees the contents, and calls counted_forget.
static inline bool counted_release(Counted *counted) {
    return --counted->strong == 0;
}

static inline void counted_watch(Counted *counted) {
    counted->weak++;
}

static inline void counted_forget(Counted *counted) {
    if (--counted->weak == 0) {
        free(counted);
    }
}

#endif
