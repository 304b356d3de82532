// Keeps scenes and images on the device, in one buffer. They go into the gaps that released ones
// have left, or at its end; when it is full, it starts again with what the current plan needs, and
// room for as much more. A plan's jobs and intermediate images lie after them, until the next plan.
#ifndef SMALTI_PIPELINE_RESIDENCY_H
#define SMALTI_PIPELINE_RESIDENCY_H

#include "pipeline/upload.h"
#include "scene/backend.h"

typedef struct {
    size_t first, end; // In words.
} WordRange;

typedef struct {
    Counted *object; // A weak reference; NULL in a free entry.
    uint64_t generation;
    WordRange words;
    uint64_t version; // Of an image, when it was last uploaded.
} Resident;

// Offsets in words.
typedef struct {
    uint32_t jobs, records, images;
} PlanPlaces;

typedef struct {
    Buffer buffer;
    MemoryKind memory;
    Uploader uploader;
    Resident *entries; // An open-addressed table, by address.
    size_t entry_count, entry_capacity;
    size_t used_words;
    WordRange gaps[16]; // In no order, and never touching. Any more are lost until it starts again.
    size_t gap_count;
    PlanPlaces places; // Of the loaded plan.
} Residency;

// Uploads what the plan needs and the device lacks. After a failure of this or of the plan's
// first submission, the caller must evict.
smalti_status residency_load(Device *device, Residency *residency, const Plan *plan,
                             smalti_error *error);

// Where a scene or an image of the loaded plan is. A scene's draws follow its words.
uint32_t residency_offset(const Residency *residency, const Counted *object);

void residency_evict(Residency *residency);
void residency_free(const Device *device, Residency *residency);

#endif
