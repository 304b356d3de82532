// Stands in for libvulkan.so.1, and runs out of memory at once.
#include <vulkan/vulkan_core.h>

static VkResult run_out(const char *layer, uint32_t *count, VkExtensionProperties *extensions) {
    (void)layer;
    (void)extensions;
    *count = 0;
    return VK_ERROR_OUT_OF_HOST_MEMORY;
}

// The first function that is asked for lists the instance's extensions.
__attribute__((visibility("default"))) PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance,
                                                                                const char *pName) {
    (void)instance;
    (void)pName;
    return (PFN_vkVoidFunction)run_out;
}
