// Stands between the library and Vulkan: counts some calls, and makes others fail or lie.
#ifndef SMALTI_TESTS_SPY_H
#define SMALTI_TESTS_SPY_H

#include <smalti/vulkan.h>

// A call that gives `result` instead of its own, the next `times` times.
typedef struct {
    VkResult result;
    uint32_t times;
} Fault;

typedef struct {
    uint32_t creations; // Of memory, and of every object that a frame might make.
    uint32_t submits, waits, swapchains, devices;
    VkPresentModeKHR present_mode;
    bool queue_is_locked;
    uint32_t unlocked_submits, locked_waits;
    Fault submit, acquire, present, surface;
    bool hides_software; // The device passes for an integrated GPU.
    void (*change_properties)(VkPhysicalDeviceProperties *properties);
} Spy;

extern Spy spy;

PFN_vkVoidFunction spy_get_instance_proc_addr(VkInstance instance, const char *name);

#endif
