// A frame that is prepared now, and recorded into commands that someone else submits.
#ifndef SMALTI_PIPELINE_FRAME_H
#define SMALTI_PIPELINE_FRAME_H

#include "pipeline/bound.h"
#include "pipeline/filters.h"
#include "pipeline/textures.h"

// A pass, or else a batch of filter jobs.
typedef struct {
    bool is_pass;
    Pass pass;
    size_t control_offset; // Of the pass's block, in the control source.
    FilterBatch batch;
} FrameStep;

typedef enum {
    FRAME_RELEASED,
    FRAME_PREPARED,
    FRAME_RECORDED
} FrameState;

struct smalti_frame {
    smalti_renderer *renderer;
    FrameState state;
    Workspace workspace;
    bool must_evict; // When it is next prepared.
    Textures textures;
    Stopwatch stopwatch;
    PathMemory paths;
    ARRAY(FrameStep) steps;
    bool has_geometry;          // Counting has left that of its only pass in the work buffer.
    smalti_region region;       // What the target stands for.
    smalti_region drawn;        // The bounds of the parts. The target buffer holds its tiles.
    ARRAY(smalti_region) parts; // The pixels to change. They do not overlap.
    bool loads, keeps_pixels;
    smalti_render_report report;
};

// In place of the list count, until the frame's commands have run.
#define NOT_RUN UINT32_MAX

// When preparing counts instead of taking a bound, if it may wait, and when it gives up.
typedef struct {
    uint64_t bound_bytes; // A larger bound wastes too much memory.
    uint64_t scene_words; // For a larger scene, counting is quicker.
    bool is_paced;        // A frame that is too long for one submit fails with SMALTI_ERROR_LIMIT.
} CountingLimits;

// prepare.c

// Uploads the plan, and turns it into steps that have all their memory.
smalti_status frame_prepare(smalti_frame *frame, const Plan *plan,
                            const smalti_frame_options *options, CountingLimits limits,
                            smalti_error *error);

// frame.c

// smalti_frame_prepare, for a window's renderer too.
smalti_status renderer_prepare(smalti_renderer *renderer, const smalti_scene *scene,
                               const smalti_render_options *options,
                               const smalti_frame_options *frame_options, CountingLimits limits,
                               smalti_frame **frame, smalti_error *error);

// Gives the FORMAT_ bits of a format that can be a target.
bool format_bits(VkFormat format, uint32_t *bits);

smalti_status renderer_create_on(DeviceSource source, const smalti_renderer_options *options,
                                 smalti_renderer **renderer, smalti_error *error);

void frame_destroy(smalti_frame *frame);

// record.c

// Orders all that touches the target before and after, and changes its layout.
void record_transition(const Device *device, const smalti_frame_target *target, VkImageLayout from,
                       VkImageLayout to);

#endif
