// What a physical device can do, and which of them to use.
#ifndef SMALTI_PIPELINE_CAPABILITIES_H
#define SMALTI_PIPELINE_CAPABILITIES_H

#include <smalti/device.h>
#include <smalti/render.h>

#include "pipeline/loader.h"

typedef struct {
    VkPhysicalDevice handle;
    smalti_device_info info;
    VkPhysicalDeviceMemoryProperties memory;
    uint32_t queue_family;
    uint32_t timestamp_bits;
    float timestamp_ns;
    int rank; // Higher for the kinds of device that are faster.
    bool is_software;
    bool has_subgroups;
    bool rounds_to_even;
    bool has_memory_model;
    bool has_swapchains;
    const char *lack; // Why it cannot be used; NULL if it can.
} Capabilities;

// Takes the device that the options number, or else the best that can be used. Unless `surface` is
// null, it must present to that.
smalti_status choose_device(const Vulkan *vulkan, VkSurfaceKHR surface,
                            const smalti_renderer_options *options, Capabilities *chosen,
                            smalti_error *error);

// What a caller's device can do, of what it was created with.
smalti_status inspect_lent_device(const Vulkan *vulkan, const smalti_vulkan_device *lent,
                                  Capabilities *device, smalti_error *error);

// What to create a device with, for all that it can do.
smalti_vulkan_features wanted_features(const Capabilities *device);

#endif
