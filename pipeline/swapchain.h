// The images that a surface shows.
#ifndef SMALTI_PIPELINE_SWAPCHAIN_H
#define SMALTI_PIPELINE_SWAPCHAIN_H

#include "pipeline/device.h"

typedef struct {
    VkSwapchainKHR handle;
    VkFormat format;
    VkExtent2D extent;
    bool has_vsync;
    bool is_outdated;
    ARRAY(VkImage) images;
    ARRAY(VkSemaphore) drawn; // One for each image, since presenting may wait for it until then.
} Swapchain;

// Makes the swapchain anew if it is outdated, or if its size or vsync is not what the surface now
// has. `size` counts only on a surface with no size of its own. It may wait for the queue.
smalti_status swapchain_update(const Device *device, VkSurfaceKHR surface, Swapchain *swapchain,
                               VkExtent2D size, bool vsync, smalti_error *error);

// The queue must be idle.
void swapchain_free(const Device *device, Swapchain *swapchain);

// Both mark the swapchain if it is outdated.
smalti_status swapchain_acquire(const Device *device, Swapchain *swapchain, VkSemaphore acquired,
                                uint32_t *image, smalti_error *error);
smalti_status swapchain_present(const Device *device, Swapchain *swapchain, uint32_t image,
                                smalti_error *error);

smalti_status create_semaphore(const Device *device, VkSemaphore *semaphore, smalti_error *error);

#endif
