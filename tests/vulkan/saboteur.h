// Stands between the library and Vulkan, fails any call that can fail, and counts what is alive.
// It keeps one instance, one device and each pipeline for all renderers, which makes them cheap.
#ifndef SMALTI_TESTS_SABOTEUR_H
#define SMALTI_TESTS_SABOTEUR_H

#include "hooks.h"

typedef struct {
    // If these are null, the first that are made are kept.
    VkInstance instance;
    VkDevice device;
    const Hook *below; // What stands between it and the driver, or NULL.
    long live_objects;
    VkDeviceSize used_bytes, peak_bytes;
    VkDeviceSize memory_bytes; // Allocations past this sum fail; 0 for no limit.
    bool skips_dispatches;
    bool drops_commands; // A submit runs nothing, but signals its fence.
    void (*before_submit)(void);
    // The call that brings this to 0 fails. Where the device is to be lost, only the calls that can
    // say so count, and they all fail from then on until a device is made.
    long countdown;
    bool loses_device, device_is_lost;
    const char *struck; // The name of the call that failed.
} Saboteur;

extern Saboteur saboteur;

PFN_vkVoidFunction saboteur_get_instance_proc_addr(VkInstance instance, const char *name);

// For a window's own function that makes a surface, which goes on if this succeeds.
VkResult saboteur_create_surface(void);

// Runs `attempt` with each of its calls failing in turn, for want of memory and by a lost device.
// It must free all that it made, and give the status of the first failure. Where the library makes
// a failure good, that is SMALTI_OK, and `attempt` checks the picture.
void fail_each_call(smalti_status (*attempt)(void));

// Destroys what was kept.
void saboteur_close(void);

#endif
