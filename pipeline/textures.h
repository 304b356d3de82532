// A caller's textures are copied into the resident buffer as a frame starts, and given mipmaps.
// From then on they are images like any other, with the same bytes as the CPU would sample.
#ifndef SMALTI_PIPELINE_TEXTURES_H
#define SMALTI_PIPELINE_TEXTURES_H

#include "pipeline/gpu.h"

typedef struct {
    ImageEntry image;
    uint32_t slot;
    bool is_straight;
} TextureCopy;

typedef struct {
    Bindings bindings[SMALTI_TEXTURE_SLOTS];
    ARRAY(TextureCopy) copies;
    VkPipeline pipeline;
} Textures;

smalti_status check_textures(const smalti_frame_options *options, smalti_error *error);

// Adds the textures that a frame of the loaded plan samples.
smalti_status textures_add(Textures *textures, Workspace *workspace, const Frame *frame,
                           const smalti_frame_options *options, smalti_error *error);

// Takes one lap, if there are any.
void textures_record(const Textures *textures, const Gpu *gpu, Stopwatch *stopwatch);

void textures_free(Textures *textures, const Device *device);

#endif
