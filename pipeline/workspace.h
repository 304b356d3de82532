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
    uint32_t has_ended; // Set beside the copy of pixels to the host.
} Outcome;

// A run of the stages, from which the next one's dispatches are sized.
typedef struct {
    Counters counters;        // Zero if they say little about the next.
    uint64_t segments, tiles; // The size of what it drew.
} History;

// With the two of its residency.
#define WORKSPACE_BUFFERS 8

typedef struct {
    Gpu *gpu;
    Residency residency;
    Buffer control_source, control, work, target, outcome, readback;
    Bindings bindings, atlas_bindings; // They differ in the target.
    Pools capacities;
    uint64_t most_work_bytes; // The device's limit, or less once it has had no room for this plan.
    History latest;
    // What `latest` was for the first few atlases of the last plan, which the next is likely like.
    History atlas_histories[4];
} Workspace;

// `workspace` starts zeroed, and is freed whether or not this succeeds.
smalti_status workspace_create(Gpu *gpu, Workspace *workspace, smalti_error *error);
void workspace_free(Workspace *workspace);

// Brings the bindings up to date with buffers that have grown.
void workspace_bind(Workspace *workspace);

// Starts on a plan, and uploads what it needs.
smalti_status workspace_load(Workspace *workspace, const Plan *plan, smalti_error *error);

// Ends the work on a plan, and passes on its status. After a failure it forgets what may be wrong,
// and gives back memory if that ran out.
smalti_status workspace_settle(Workspace *workspace, smalti_status status);

// The device had no room for a work buffer of this size.
void workspace_note_shortage(Workspace *workspace, uint64_t work_bytes);
bool workspace_has_shortage(const Workspace *workspace);

// Frees the buffers that are sized by a box, so that a smaller box may share the memory anew.
void workspace_make_room(Workspace *workspace);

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
