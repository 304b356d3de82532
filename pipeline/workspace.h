// All the device memory that one render uses. The renderer has one for what it submits itself, and
// each prepared frame has its own, so nothing that is in flight is ever shared or moved.
#ifndef SMALTI_PIPELINE_WORKSPACE_H
#define SMALTI_PIPELINE_WORKSPACE_H

#include "pipeline/bindings.h"
#include "pipeline/pools.h"
#include "pipeline/residency.h"

typedef struct Gpu Gpu;

// What the stages leave for the host.
typedef struct {
    Counters counters;
    uint32_t loop_was_cut, ran_short;
} Outcome;

// A run of the stages, from which the next one's dispatches are sized.
typedef struct {
    Counters counters;        // Zero if they say little about the next.
    uint64_t segments, tiles; // The size of what it drew.
} History;

typedef struct {
    Gpu *gpu;
    Residency residency;
    Buffer control_source, control, work, target, outcome, readback;
    Bindings bindings, atlas_bindings; // They differ in the target.
    Pools capacities;
    History latest;
    // What `latest` was for the first few atlases of the last plan, which the next is likely like.
    History atlas_histories[4];
} Workspace;

// `workspace` starts zeroed, and is freed whether or not this succeeds.
smalti_status workspace_create(Gpu *gpu, Workspace *workspace, smalti_error *error);
void workspace_free(Workspace *workspace);

// Brings the bindings up to date with buffers that have grown.
void workspace_bind(Workspace *workspace);

// Forgets what is resident and how large earlier frames were, as it must after a failure.
void workspace_reset(Workspace *workspace);

// Less the target.
uint64_t workspace_bytes(const Workspace *workspace);

static inline Outcome *workspace_outcome(const Workspace *workspace) {
    return (Outcome *)workspace->outcome.mapped;
}

// Fails if the driver did not run the stages to their ends.
smalti_status workspace_check_loops(const Workspace *workspace, smalti_error *error);

// A frame's control block: room for the config, cleared counters, then its runs and images.
size_t control_block_bytes(const Frame *frame);
void write_control_block(const Workspace *workspace, const Frame *frame, uint8_t *bytes);

// Puts the frame's block at the start of the control source, where pass_run takes it from.
smalti_status load_control_block(Workspace *workspace, const Frame *frame, smalti_error *error);

// How the shaders see an image of the loaded plan.
ImageEntry image_entry(const Workspace *workspace, FrameImage entry);

#endif
