// Makes a device pass for the least that the library accepts: Vulkan 1.1 with the limits that the
// specification requires, but for 8 storage buffers and 256 invocations. It has no subgroup
// control, and no memory that is both the device's and the host's. A call that goes past a limit
// fails the test.
#ifndef SMALTI_TESTS_LEAST_DEVICE_H
#define SMALTI_TESTS_LEAST_DEVICE_H

#include "hooks.h"

#define LEAST_STORAGE_RANGE (1u << 27)
#define LEAST_ALLOCATION_SIZE (1u << 30)
#define LEAST_GROUP_COUNT 65535u

typedef struct {
    VkPhysicalDevice handle; // The only one that is listed.
    // What it says of itself.
    VkPhysicalDeviceType type;
    VkDeviceSize heap_bytes;
    uint32_t storage_range, timestamp_bits;
    // The most that was asked of it.
    VkDeviceSize largest_buffer;
    uint32_t most_groups, most_shared_bytes;
    size_t cache_bytes; // That the last pipeline cache was given.
} LeastDevice;

extern LeastDevice least;
extern const Hook least_device_hooks[];

#endif
