#include "pipeline/device.h"

#include "base/clock.h"

// Sleeping on a fence adds tens of microseconds, so a frame is polled for this long first.
#define POLLING_US 3000.0

static smalti_status create_logical_device(Device *device, bool presents, smalti_error *error) {
    const float priority = 1;
    smalti_vulkan_features features = wanted_features(&device->capabilities);
    device->uses_memory_model &= device->capabilities.has_memory_model;
    if (device->uses_memory_model) {
        features.extensions[features.extension_count++] = VK_KHR_VULKAN_MEMORY_MODEL_EXTENSION_NAME;
    }
    if (presents) {
        features.extensions[features.extension_count++] = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    }
    VkPhysicalDeviceVulkanMemoryModelFeatures memory_model = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES,
        .vulkanMemoryModel = VK_TRUE};
    VkPhysicalDeviceSubgroupSizeControlFeaturesEXT full_subgroups = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT,
        .pNext = device->uses_memory_model ? &memory_model : NULL,
        .computeFullSubgroups = VK_TRUE};
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = device->capabilities.queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = device->capabilities.has_subgroups ? &full_subgroups
                                                                           : full_subgroups.pNext,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = features.extension_count,
                               .ppEnabledExtensionNames = features.extensions};
    VkDevice handle = VK_NULL_HANDLE;
    VULKAN_TRY(&device->vulkan, error, CreateDevice, device->capabilities.handle, &info, NULL,
               &handle);
    device->handle = handle;
    vulkan_load_device_functions(&device->vulkan, handle);
    device->vulkan.GetDeviceQueue(handle, queue.queueFamilyIndex, 0, &device->queue);
    return SMALTI_OK;
}

smalti_status device_create_commands(const Device *device, uint32_t count,
                                     VkCommandBuffer *commands, smalti_error *error) {
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = device->command_pool,
                                        .commandBufferCount = count};
    DEVICE_TRY(device, error, AllocateCommandBuffers, &info, commands);
    return SMALTI_OK;
}

static smalti_status create_submission_objects(Device *device, smalti_error *error) {
    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                    .queueFamilyIndex = device->capabilities.queue_family};
    DEVICE_CREATE(device, error, CommandPool, &pool, &device->command_pool);
    TRY(device_create_commands(device, COMMANDS_COUNT, device->commands, error));
    VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    DEVICE_CREATE(device, error, Fence, &fence, &device->fence);
    return SMALTI_OK;
}

static smalti_status create_device(Device *device, VkSurfaceKHR surface,
                                   const smalti_renderer_options *options, smalti_error *error) {
    TRY(choose_device(&device->vulkan, surface, options, &device->capabilities, error));
    device->was_chosen = true;
    device->capabilities.has_subgroups &= !options->portable_shaders;
    TRY(create_logical_device(device, surface != VK_NULL_HANDLE, error));
    return create_submission_objects(device, error);
}

smalti_status device_open(Device *device, const smalti_renderer_options *options,
                          smalti_error *error) {
    TRY(vulkan_open(&device->vulkan, NULL, error));
    return create_device(device, VK_NULL_HANDLE, options, error);
}

smalti_status device_open_for_surface(Device *device, const Vulkan *vulkan, VkSurfaceKHR surface,
                                      const smalti_renderer_options *options, smalti_error *error) {
    TRY(vulkan_borrow(&device->vulkan, vulkan->find, vulkan->instance,
                      vulkan->CmdBeginDebugUtilsLabelEXT != NULL, error));
    return create_device(device, surface, options, error);
}

smalti_status device_borrow(Device *device, const smalti_vulkan_device *lent,
                            const smalti_renderer_options *options, smalti_error *error) {
    TRY(vulkan_borrow(&device->vulkan, lent->get_instance_proc_addr, lent->instance,
                      lent->has_debug_utils, error));
    TRY(inspect_lent_device(&device->vulkan, lent, &device->capabilities, error));
    device->capabilities.has_subgroups &= !options->portable_shaders;
    device->lent = *lent;
    device->handle = lent->device;
    device->queue = lent->queue;
    vulkan_load_device_functions(&device->vulkan, lent->device);
    return create_submission_objects(device, error);
}

void device_close(Device *device) {
    const Vulkan *vulkan = &device->vulkan;
    if (device->handle) {
        vulkan->DestroyFence(device->handle, device->fence, NULL);
        vulkan->DestroyCommandPool(device->handle, device->command_pool, NULL);
    }
    if (device->handle && !device->lent.device) {
        vulkan->DestroyDevice(device->handle, NULL);
    }
    vulkan_close(&device->vulkan);
}

smalti_status device_begin(Device *device, CommandsKind kind, smalti_error *error) {
    VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    device->recording = device->commands[kind];
    VULKAN_TRY(&device->vulkan, error, BeginCommandBuffer, device->recording, &info);
    return SMALTI_OK;
}

smalti_status device_end(Device *device, CommandsKind kind, smalti_error *error) {
    VULKAN_TRY(&device->vulkan, error, EndCommandBuffer, device->commands[kind]);
    return SMALTI_OK;
}

static void lock_queue(const Device *device) {
    if (device->lent.lock_queue) {
        device->lent.lock_queue(device->lent.context);
    }
}

static void unlock_queue(const Device *device) {
    if (device->lent.unlock_queue) {
        device->lent.unlock_queue(device->lent.context);
    }
}

// A software device needs the processor that polling would take.
smalti_status device_wait(const Device *device, VkFence fence, smalti_error *error) {
    const Vulkan *vulkan = &device->vulkan;
    double end_us = device->capabilities.is_software ? 0 : clock_us() + POLLING_US;
    VkResult result = VK_NOT_READY;
    while (result == VK_NOT_READY && clock_us() < end_us) {
        result = vulkan->GetFenceStatus(device->handle, fence);
    }
    if (result == VK_NOT_READY) {
        result = vulkan->WaitForFences(device->handle, 1, &fence, VK_TRUE, UINT64_MAX);
    }
    // The commands may still be running, and what they use is about to be reused or freed.
    if (result != VK_SUCCESS && result != VK_ERROR_DEVICE_LOST) {
        lock_queue(device);
        vulkan->QueueWaitIdle(device->queue);
        unlock_queue(device);
    }
    return vulkan_status(result, "vkWaitForFences", error);
}

smalti_status device_run(Device *device, CommandsKind first, CommandsKind last,
                         smalti_error *error) {
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = last - first + 1,
                           .pCommandBuffers = device->commands + first};
    DEVICE_TRY(device, error, ResetFences, 1, &device->fence);
    lock_queue(device);
    VkResult result = device->vulkan.QueueSubmit(device->queue, 1, &submit, device->fence);
    unlock_queue(device);
    TRY(vulkan_status(result, "vkQueueSubmit", error));
    return device_wait(device, device->fence, error);
}

static VkAccessFlags writes_of(VkPipelineStageFlags stages) {
    return (stages & COMPUTE ? VK_ACCESS_SHADER_WRITE_BIT : 0) |
           (stages & TRANSFER ? VK_ACCESS_TRANSFER_WRITE_BIT : 0) |
           (stages & VK_PIPELINE_STAGE_ALL_COMMANDS_BIT ? VK_ACCESS_MEMORY_WRITE_BIT : 0);
}

static VkAccessFlags reads_of(VkPipelineStageFlags stages) {
    return (stages & COMPUTE ? VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_UNIFORM_READ_BIT : 0) |
           (stages & TRANSFER ? VK_ACCESS_TRANSFER_READ_BIT : 0) |
           (stages & VK_PIPELINE_STAGE_HOST_BIT ? VK_ACCESS_HOST_READ_BIT : 0) |
           (stages & VK_PIPELINE_STAGE_ALL_COMMANDS_BIT ? VK_ACCESS_MEMORY_READ_BIT : 0);
}

void device_barrier(const Device *device, VkPipelineStageFlags before, VkPipelineStageFlags after) {
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = writes_of(before),
                               .dstAccessMask = reads_of(after) | writes_of(after)};
    device->vulkan.CmdPipelineBarrier(device->recording, before, after, 0, 1, &barrier, 0, NULL, 0,
                                      NULL);
}
