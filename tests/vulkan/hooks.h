// Tables of functions that stand in for Vulkan's.
#ifndef SMALTI_TESTS_HOOKS_H
#define SMALTI_TESTS_HOOKS_H

#include <smalti/vulkan.h>
#include <string.h>

// A table ends with one that has no name.
typedef struct {
    const char *name;
    PFN_vkVoidFunction function;
} Hook;

#define HOOK(prefix, name)                                                                         \
    { "vk" #name, (PFN_vkVoidFunction)prefix##_##name }

// A function that the driver lacks is not given a stand-in.
static inline PFN_vkVoidFunction hook_or(const Hook *hooks, const char *name,
                                         PFN_vkVoidFunction real) {
    for (const Hook *hook = hooks; real && hook && hook->name; hook++) {
        if (strcmp(hook->name, name) == 0) {
            return hook->function;
        }
    }
    return real;
}

#endif
