// Compute pipelines, made on first use, and the layout that they all share.
#ifndef SMALTI_PIPELINE_KERNELS_H
#define SMALTI_PIPELINE_KERNELS_H

#include "pipeline/bindings.h"
#include "pipeline/spirv.h"

#define PUSH_CONSTANT_BYTES 48u

// A shader, and its twin for devices without subgroup operations.
typedef struct {
    const Spirv *subgroup, *portable;
} Shader;

typedef struct {
    const Spirv *code;
    uint32_t effects;
    VkPipeline pipeline;
} Kernel;

typedef struct {
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipelineCache cache;
    ARRAY(Kernel) made;
    Bindings bindings; // For kernels that run outside any frame.
} Kernels;

smalti_status kernels_create(const Device *device, Kernels *kernels,
                             const smalti_renderer_options *options, smalti_error *error);
void kernels_destroy(const Device *device, Kernels *kernels);

// `effects` is the shader's specialisation constant.
smalti_status kernels_find(const Device *device, Kernels *kernels, Shader shader, uint32_t effects,
                           VkPipeline *pipeline, smalti_error *error);

void kernels_use(const Device *device, const Kernels *kernels, const Bindings *bindings);

// Begins the device's own commands, with the kernels' own bindings.
smalti_status kernels_begin(Device *device, const Kernels *kernels, smalti_error *error);

void kernels_push(const Device *device, const Kernels *kernels, const void *constants,
                  uint32_t size);

void kernels_dispatch(const Device *device, const char *label, VkPipeline pipeline,
                      uint32_t groups);

size_t kernels_save_cache(const Device *device, const Kernels *kernels, void *bytes,
                          size_t capacity);

#endif
