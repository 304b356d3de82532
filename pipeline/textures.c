#include "pipeline/textures.h"

extern const Spirv texture_spirv;

_Static_assert(sizeof(LevelConstants) <= PUSH_CONSTANT_BYTES, "a dispatch is told its level");

smalti_image *smalti_image_create_texture(uint32_t slot, uint32_t width, uint32_t height,
                                          smalti_error *error) {
    if (slot >= SMALTI_TEXTURE_SLOTS) {
        describe_error(error, SMALTI_ERROR_LIMIT, "the texture slot %u is past the last, %u", slot,
                       SMALTI_TEXTURE_SLOTS - 1);
        return NULL;
    }
    return texture_image_create(slot, width, height, SMALTI_MAX_TEXTURE_PIXELS, error);
}

smalti_status check_textures(const smalti_frame_options *options, smalti_error *error) {
    if (options->texture_count > (options->textures ? SMALTI_TEXTURE_SLOTS : 0)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the textures are NULL, or more than %u",
                    SMALTI_TEXTURE_SLOTS);
    }
    for (uint32_t slot = 0; slot < options->texture_count; slot++) {
        const smalti_texture *texture = &options->textures[slot];
        if (texture->alpha > SMALTI_ALPHA_PREMULTIPLIED || !RESERVED_IS_ZERO(texture)) {
            return FAIL(error, SMALTI_ERROR_ARGUMENT,
                        "texture %u has an unknown value or a reserved word set", slot);
        }
    }
    return SMALTI_OK;
}

static bool has_copy(const Textures *textures, ImageEntry image) {
    for (size_t i = textures->copies.count; i > 0; i--) {
        if (textures->copies.items[i - 1].image.pixels == image.pixels) {
            return true;
        }
    }
    return false;
}

static smalti_status add_copy(Textures *textures, Workspace *workspace, FrameImage image,
                              const smalti_frame_options *options, smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    uint32_t slot = image.image->texture_slot;
    if (slot >= options->texture_count || !options->textures[slot].view) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the scene paints with texture slot %u, which the frame leaves empty", slot);
    }
    const smalti_texture *texture = &options->textures[slot];
    Bindings *bindings = &textures->bindings[slot];
    TRY(bindings_create(&gpu->device, gpu->kernels.set_layout, bindings, error));
    bindings_set(&gpu->device, bindings, BINDING_RESIDENT, &workspace->residency.buffer);
    bindings_set_texture(&gpu->device, bindings, texture->view,
                         texture->layout ? texture->layout
                                         : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    TRY(kernels_find(&gpu->device, &gpu->kernels, (Shader){&texture_spirv, &texture_spirv}, 0,
                     &textures->pipeline, error));
    TextureCopy copy = {image_entry(workspace, image), slot,
                        texture->alpha == SMALTI_ALPHA_STRAIGHT};
    return ARRAY_PUSH(&textures->copies, copy) ? SMALTI_OK : FAIL_MEMORY(error);
}

smalti_status textures_add(Textures *textures, Workspace *workspace, const Frame *frame,
                           const smalti_frame_options *options, smalti_error *error) {
    for (size_t i = 0; i < frame->images.count; i++) {
        FrameImage image = frame->images.items[i];
        if (image.image && image_is_texture(image.image) &&
            !has_copy(textures, image_entry(workspace, image))) {
            TRY(add_copy(textures, workspace, image, options, error));
        }
    }
    return SMALTI_OK;
}

static const char stage_name[] = "texture";

static void record_copy(const Textures *textures, const Gpu *gpu, const TextureCopy *copy) {
    LevelConstants constants = {.level = copy->image, .is_straight = copy->is_straight};
    kernels_use(&gpu->device, &gpu->kernels, &textures->bindings[copy->slot]);
    while (constants.above.width * constants.above.height != 1) {
        ImageEntry level = constants.level;
        uint32_t count = level.width * level.height;
        kernels_push(&gpu->device, &gpu->kernels, &constants, sizeof constants);
        kernels_dispatch(&gpu->device, stage_name, textures->pipeline,
                         (uint32_t)MIN(blocks_of(count, LEVEL_BLOCK), MOST_GROUPS));
        device_barrier(&gpu->device, COMPUTE, COMPUTE);
        constants.above = level;
        constants.level =
            (ImageEntry){level.pixels + count, (level.width + 1) / 2, (level.height + 1) / 2, 1};
    }
}

void textures_record(const Textures *textures, const Gpu *gpu, Stopwatch *stopwatch) {
    for (size_t i = 0; i < textures->copies.count; i++) {
        record_copy(textures, gpu, &textures->copies.items[i]);
    }
    if (textures->copies.count > 0) {
        stopwatch_lap(&gpu->device, stopwatch, stage_name);
    }
}

void textures_free(Textures *textures, const Device *device) {
    for (size_t slot = 0; slot < SMALTI_TEXTURE_SLOTS; slot++) {
        bindings_free(device, &textures->bindings[slot]);
    }
    ARRAY_FREE(&textures->copies);
}
