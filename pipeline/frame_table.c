// The part of the control buffer that says where a frame's scenes and images are.
#include "pipeline/gpu.h"

_Static_assert(sizeof(Config) <= CONTROL_OFFSET, "the config comes before the counters");
_Static_assert(sizeof(RunEntry) == RUN_ENTRY_WORDS * sizeof(uint32_t), "shaders read it as words");
_Static_assert(sizeof(ImageEntry) == IMAGE_ENTRY_WORDS * sizeof(uint32_t), "likewise");

static RunEntry run_entry(const Workspace *workspace, const Frame *frame, const Run *run) {
    uint32_t data = residency_offset(&workspace->residency, &run->scene->counted);
    return (RunEntry){
        .view = run->view,
        .position = run->position,
        .draws = data + (uint32_t)run->scene->words.count + run->first * DRAW_WORDS,
        .data = data,
        .images =
            (uint32_t)frame->runs.count * RUN_ENTRY_WORDS + run->first_image * IMAGE_ENTRY_WORDS,
        .flag_mask = run->flag_mask,
    };
}

ImageEntry image_entry(const Workspace *workspace, FrameImage entry) {
    const smalti_image *image = entry.image;
    if (!image) {
        return (ImageEntry){workspace->residency.places.images + entry.offset, entry.width,
                            entry.height, 2};
    }
    return (ImageEntry){residency_offset(&workspace->residency, &image->counted),
                        smalti_image_width(image), smalti_image_height(image),
                        image->top.pixel_words};
}

#define RUNS_OFFSET (CONTROL_OFFSET + sizeof(Counters))

size_t control_block_bytes(const Frame *frame) {
    return RUNS_OFFSET + frame->runs.count * sizeof(RunEntry) +
           frame->images.count * sizeof(ImageEntry);
}

void write_control_block(const Workspace *workspace, const Frame *frame, uint8_t *bytes) {
    memset(bytes, 0, RUNS_OFFSET);
    RunEntry *runs = (RunEntry *)(bytes + RUNS_OFFSET);
    for (size_t i = 0; i < frame->runs.count; i++) {
        runs[i] = run_entry(workspace, frame, &frame->runs.items[i]);
    }
    ImageEntry *images = (ImageEntry *)(runs + frame->runs.count);
    for (size_t i = 0; i < frame->images.count; i++) {
        images[i] = image_entry(workspace, frame->images.items[i]);
    }
}

smalti_status load_control_block(Workspace *workspace, const Frame *frame, smalti_error *error) {
    Device *device = &workspace->gpu->device;
    size_t size = control_block_bytes(frame);
    if (size > MIN(workspace->control.size, workspace->control_source.size)) {
        TRY(buffer_reserve(device, &workspace->control_source, MEMORY_HOST, 2 * size, error));
        TRY(buffer_reserve(device, &workspace->control, workspace->residency.memory, 2 * size,
                           error));
    }
    write_control_block(workspace, frame, workspace->control_source.mapped);
    return SMALTI_OK;
}
