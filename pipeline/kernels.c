#include "pipeline/kernels.h"

#include <string.h>

#include "base/hash.h"
#include "pipeline/rounding.h"

static smalti_status create_layouts(const Device *device, Kernels *kernels, smalti_error *error) {
    TRY(bindings_create_layout(device, &kernels->set_layout, error));
    VkPushConstantRange constants = {VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSH_CONSTANT_BYTES};
    VkPipelineLayoutCreateInfo pipeline = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                           .setLayoutCount = 1,
                                           .pSetLayouts = &kernels->set_layout,
                                           .pushConstantRangeCount = 1,
                                           .pPushConstantRanges = &constants};
    DEVICE_CREATE(device, error, PipelineLayout, &pipeline, &kernels->layout);
    return SMALTI_OK;
}

// A driver checks whose cache it is given, but may crash on a damaged one of its own. So a saved
// cache ends with a hash of the driver's bytes.
#define SEAL_BYTES sizeof(uint64_t)

// How many of the bytes are the driver's; 0 if they are not as they were saved.
static size_t sound_cache_size(const uint8_t *bytes, size_t size) {
    if (!bytes || size <= SEAL_BYTES) {
        return 0;
    }
    size -= SEAL_BYTES;
    return hash_load(bytes + size, SEAL_BYTES) == hash_bytes(bytes, size) ? size : 0;
}

smalti_status kernels_create(const Device *device, Kernels *kernels,
                             const smalti_renderer_options *options, smalti_error *error) {
    TRY(create_layouts(device, kernels, error));
    TRY(bindings_create(device, kernels->set_layout, &kernels->bindings, error));
    VkPipelineCacheCreateInfo cache = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO,
        .initialDataSize = sound_cache_size(options->pipeline_cache, options->pipeline_cache_size),
        .pInitialData = options->pipeline_cache};
    DEVICE_CREATE(device, error, PipelineCache, &cache, &kernels->cache);
    return SMALTI_OK;
}

void kernels_destroy(const Device *device, Kernels *kernels) {
    const Vulkan *vulkan = &device->vulkan;
    if (!device->handle) {
        return;
    }
    for (size_t i = 0; i < kernels->made.count; i++) {
        vulkan->DestroyPipeline(device->handle, kernels->made.items[i].pipeline, NULL);
    }
    ARRAY_FREE(&kernels->made);
    vulkan->DestroyPipelineCache(device->handle, kernels->cache, NULL);
    bindings_free(device, &kernels->bindings);
    vulkan->DestroyPipelineLayout(device->handle, kernels->layout, NULL);
    vulkan->DestroyDescriptorSetLayout(device->handle, kernels->set_layout, NULL);
}

static smalti_status create_module(const Device *device, const Spirv *code, VkShaderModule *module,
                                   smalti_error *error) {
    uint32_t *patched = NULL;
    VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = code->count * sizeof(uint32_t),
                                     .pCode = code->words};
    if (device->capabilities.rounds_to_even) {
        info.pCode = patched = request_rounding_to_even(code, &info.codeSize);
    }
    if (!info.pCode) {
        return FAIL_MEMORY(error);
    }
    VkResult result = device->vulkan.CreateShaderModule(device->handle, &info, NULL, module);
    free(patched);
    return vulkan_status(result, "vkCreateShaderModule", error);
}

static smalti_status create_pipeline(const Device *device, const Kernels *kernels, Kernel *kernel,
                                     smalti_error *error) {
    VkSpecializationMapEntry entry = {.size = sizeof kernel->effects};
    VkSpecializationInfo constants = {1, &entry, sizeof kernel->effects, &kernel->effects};
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .flags = device_stage_flags(device),
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = "main",
                  .pSpecializationInfo = &constants},
        .layout = kernels->layout};
    TRY(create_module(device, kernel->code, &info.stage.module, error));
    VkResult result = device->vulkan.CreateComputePipelines(device->handle, kernels->cache, 1,
                                                            &info, NULL, &kernel->pipeline);
    device->vulkan.DestroyShaderModule(device->handle, info.stage.module, NULL);
    return vulkan_status(result, "vkCreateComputePipelines", error);
}

smalti_status kernels_find(const Device *device, Kernels *kernels, Shader shader, uint32_t effects,
                           VkPipeline *pipeline, smalti_error *error) {
    Kernel kernel = {device->capabilities.has_subgroups ? shader.subgroup : shader.portable,
                     effects, VK_NULL_HANDLE};
    for (size_t i = 0; i < kernels->made.count; i++) {
        if (kernels->made.items[i].code == kernel.code &&
            kernels->made.items[i].effects == effects) {
            *pipeline = kernels->made.items[i].pipeline;
            return SMALTI_OK;
        }
    }
    if (!ARRAY_RESERVE(&kernels->made, 1)) {
        return FAIL_MEMORY(error);
    }
    TRY(create_pipeline(device, kernels, &kernel, error));
    kernels->made.items[kernels->made.count++] = kernel;
    *pipeline = kernel.pipeline;
    return SMALTI_OK;
}

void kernels_use(const Device *device, const Kernels *kernels, const Bindings *bindings) {
    device->vulkan.CmdBindDescriptorSets(device->recording, VK_PIPELINE_BIND_POINT_COMPUTE,
                                         kernels->layout, 0, 1, &bindings->set, 0, NULL);
}

smalti_status kernels_begin(Device *device, const Kernels *kernels, smalti_error *error) {
    TRY(device_begin(device, COMMANDS_FRAME, error));
    kernels_use(device, kernels, &kernels->bindings);
    return SMALTI_OK;
}

void kernels_push(const Device *device, const Kernels *kernels, const void *constants,
                  uint32_t size) {
    device->vulkan.CmdPushConstants(device->recording, kernels->layout, VK_SHADER_STAGE_COMPUTE_BIT,
                                    0, size, constants);
}

void kernels_dispatch(const Device *device, const char *label, VkPipeline pipeline,
                      uint32_t groups) {
    const Vulkan *vulkan = &device->vulkan;
    VkCommandBuffer commands = device->recording;
    if (vulkan->CmdBeginDebugUtilsLabelEXT) {
        VkDebugUtilsLabelEXT info = {.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_LABEL_EXT,
                                     .pLabelName = label};
        vulkan->CmdBeginDebugUtilsLabelEXT(commands, &info);
    }
    vulkan->CmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vulkan->CmdDispatch(commands, groups, 1, 1);
    if (vulkan->CmdEndDebugUtilsLabelEXT) {
        vulkan->CmdEndDebugUtilsLabelEXT(commands);
    }
}

size_t kernels_save_cache(const Device *device, const Kernels *kernels, void *bytes,
                          size_t capacity) {
    size_t size = 0;
    VkResult result =
        device->vulkan.GetPipelineCacheData(device->handle, kernels->cache, &size, NULL);
    if (result == VK_SUCCESS && bytes && size + SEAL_BYTES <= capacity) {
        result = device->vulkan.GetPipelineCacheData(device->handle, kernels->cache, &size, bytes);
        if (result == VK_SUCCESS) {
            uint64_t seal = hash_bytes(bytes, size);
            memcpy((uint8_t *)bytes + size, &seal, SEAL_BYTES);
        }
    }
    return result == VK_SUCCESS ? size + SEAL_BYTES : 0;
}
