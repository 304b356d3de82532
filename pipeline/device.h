// An open device, its queue, and the work that the library itself sends to it and waits for.
#ifndef SMALTI_PIPELINE_DEVICE_H
#define SMALTI_PIPELINE_DEVICE_H

#include "pipeline/capabilities.h"

#define COMPUTE VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT
#define TRANSFER VK_PIPELINE_STAGE_TRANSFER_BIT

// Every device can dispatch this many workgroups.
#define MOST_GROUPS 65535u

typedef enum {
    COMMANDS_UPLOAD,
    COMMANDS_FRAME,
    COMMANDS_COUNT
} CommandsKind;

typedef struct {
    Vulkan vulkan;
    Capabilities capabilities;
    VkDevice handle;
    VkQueue queue;
    VkCommandPool command_pool;
    VkCommandBuffer commands[COMMANDS_COUNT];
    VkCommandBuffer recording; // Where commands go: one of those, or a caller's.
    VkFence fence;
    smalti_vulkan_device lent; // Zero unless the device is a caller's.
    uint64_t buffers_made;
    bool was_chosen; // There is a device that suits, whether or not it could be opened.
    // Set before opening to ask for the Vulkan memory model, and cleared if the device lacks it.
    // It rules out atomics of device scope, which shaders that were built without it use.
    bool uses_memory_model;
} Device;

// Calls a function on the device, and returns from the caller if it fails.
#define DEVICE_TRY(device, error, name, ...)                                                       \
    VULKAN_TRY(&(device)->vulkan, error, name, (device)->handle, __VA_ARGS__)

// The same for a vkCreate call. One that fails leaves its output undefined, so that is not kept.
#define DEVICE_CREATE(device, error, Type, info, made)                                             \
    do {                                                                                           \
        Vk##Type created = VK_NULL_HANDLE;                                                         \
        DEVICE_TRY(device, error, Create##Type, info, NULL, &created);                             \
        *(made) = created;                                                                         \
    } while (0)

static inline VkPipelineShaderStageCreateFlags device_stage_flags(const Device *device) {
    return device->capabilities.has_subgroups
               ? VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT_EXT
               : 0;
}

// `device` starts zeroed, and is closed whether or not this succeeds.
smalti_status device_open(Device *device, const smalti_renderer_options *options,
                          smalti_error *error);
// The same, on a window's instance, and able to present to its surface.
smalti_status device_open_for_surface(Device *device, const Vulkan *vulkan, VkSurfaceKHR surface,
                                      const smalti_renderer_options *options, smalti_error *error);
smalti_status device_borrow(Device *device, const smalti_vulkan_device *lent,
                            const smalti_renderer_options *options, smalti_error *error);
void device_close(Device *device);

// Makes primary command buffers, which last as long as the device.
smalti_status device_create_commands(const Device *device, uint32_t count,
                                     VkCommandBuffer *commands, smalti_error *error);

smalti_status device_wait(const Device *device, VkFence fence, smalti_error *error);

smalti_status device_begin(Device *device, CommandsKind kind, smalti_error *error);
smalti_status device_end(Device *device, CommandsKind kind, smalti_error *error);

// Runs the commands from `first` to `last`, in order, and waits for them.
smalti_status device_run(Device *device, CommandsKind first, CommandsKind last,
                         smalti_error *error);

// Makes what the stages `before` wrote visible to the stages `after`, of compute, transfer,
// host and all commands.
void device_barrier(const Device *device, VkPipelineStageFlags before, VkPipelineStageFlags after);

#endif
