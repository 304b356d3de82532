#include "pipeline/swapchain.h"

#include "pipeline/frame.h"

enum {
    MOST_FORMATS = 128,
    MOST_PRESENT_MODES = 16
};

smalti_status create_semaphore(const Device *device, VkSemaphore *semaphore, smalti_error *error) {
    VkSemaphoreCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    DEVICE_CREATE(device, error, Semaphore, &info, semaphore);
    return SMALTI_OK;
}

static smalti_status refuse_surface(const char *lack, smalti_error *error) {
    return FAIL(error, SMALTI_ERROR_NO_DEVICE, "the window's surface lacks %s", lack);
}

static smalti_status choose_format(const Device *device, VkSwapchainCreateInfoKHR *info,
                                   smalti_error *error) {
    VkSurfaceFormatKHR formats[MOST_FORMATS];
    uint32_t count = MOST_FORMATS;
    VULKAN_TRY(&device->vulkan, error, GetPhysicalDeviceSurfaceFormatsKHR,
               device->capabilities.handle, info->surface, &count, formats);
    for (uint32_t i = 0; i < count; i++) {
        if (formats[i].colorSpace == info->imageColorSpace &&
            format_bits(formats[i].format, &(uint32_t){0})) {
            info->imageFormat = formats[i].format;
            return SMALTI_OK;
        }
    }
    return refuse_surface("an sRGB format of 8 bits a channel", error);
}

// Every surface has FIFO. Without vsync, mailbox is better than immediate, as it does not tear.
static smalti_status choose_present_mode(const Device *device, bool vsync,
                                         VkSwapchainCreateInfoKHR *info, smalti_error *error) {
    VkPresentModeKHR modes[MOST_PRESENT_MODES];
    uint32_t count = MOST_PRESENT_MODES;
    VULKAN_TRY(&device->vulkan, error, GetPhysicalDeviceSurfacePresentModesKHR,
               device->capabilities.handle, info->surface, &count, modes);
    info->presentMode = VK_PRESENT_MODE_FIFO_KHR;
    for (uint32_t i = 0; !vsync && i < count && info->presentMode != VK_PRESENT_MODE_MAILBOX_KHR;
         i++) {
        if (modes[i] == VK_PRESENT_MODE_MAILBOX_KHR || modes[i] == VK_PRESENT_MODE_IMMEDIATE_KHR) {
            info->presentMode = modes[i];
        }
    }
    return SMALTI_OK;
}

static smalti_status list_images(const Device *device, Swapchain *swapchain, smalti_error *error) {
    uint32_t count = 0;
    DEVICE_TRY(device, error, GetSwapchainImagesKHR, swapchain->handle, &count, NULL);
    if (!ARRAY_RESERVE(&swapchain->images, count) || !ARRAY_RESERVE(&swapchain->drawn, count)) {
        return FAIL_MEMORY(error);
    }
    DEVICE_TRY(device, error, GetSwapchainImagesKHR, swapchain->handle, &count,
               swapchain->images.items);
    for (; swapchain->drawn.count < count; swapchain->drawn.count++) {
        TRY(create_semaphore(device, &swapchain->drawn.items[swapchain->drawn.count], error));
    }
    return SMALTI_OK;
}

static smalti_status replace(const Device *device, VkSwapchainCreateInfoKHR *info, bool vsync,
                             Swapchain *swapchain, smalti_error *error) {
    TRY(choose_format(device, info, error));
    TRY(choose_present_mode(device, vsync, info, error));
    VULKAN_TRY(&device->vulkan, error, QueueWaitIdle, device->queue);
    VkSwapchainKHR handle = VK_NULL_HANDLE;
    VkResult result = device->vulkan.CreateSwapchainKHR(device->handle, info, NULL, &handle);
    device->vulkan.DestroySwapchainKHR(device->handle, swapchain->handle, NULL);
    swapchain->handle = result >= VK_SUCCESS ? handle : VK_NULL_HANDLE;
    swapchain->is_outdated = true;
    TRY(vulkan_status(result, "vkCreateSwapchainKHR", error));
    TRY(list_images(device, swapchain, error));
    swapchain->format = info->imageFormat;
    swapchain->extent = info->imageExtent;
    swapchain->has_vsync = vsync;
    swapchain->is_outdated = false;
    return SMALTI_OK;
}

static VkExtent2D choose_extent(const VkSurfaceCapabilitiesKHR *surface, VkExtent2D size) {
    if (surface->currentExtent.width != UINT32_MAX) {
        return surface->currentExtent;
    }
    VkExtent2D least = surface->minImageExtent;
    VkExtent2D most = surface->maxImageExtent;
    return (VkExtent2D){MIN(MAX(size.width, least.width), most.width),
                        MIN(MAX(size.height, least.height), most.height)};
}

smalti_status swapchain_update(const Device *device, VkSurfaceKHR surface, Swapchain *swapchain,
                               VkExtent2D size, bool vsync, smalti_error *error) {
    VkSurfaceCapabilitiesKHR offered;
    VULKAN_TRY(&device->vulkan, error, GetPhysicalDeviceSurfaceCapabilitiesKHR,
               device->capabilities.handle, surface, &offered);
    VkExtent2D extent = choose_extent(&offered, size);
    if (extent.width == 0 || extent.height == 0) {
        return FAIL(error, SMALTI_ERROR_NO_SIZE, "the window has no size");
    }
    if (!swapchain->is_outdated && swapchain->has_vsync == vsync &&
        swapchain->extent.width == extent.width && swapchain->extent.height == extent.height) {
        return SMALTI_OK;
    }
    if (!(offered.supportedUsageFlags & VK_IMAGE_USAGE_TRANSFER_DST_BIT)) {
        return refuse_surface("VK_IMAGE_USAGE_TRANSFER_DST_BIT", error);
    }
    // The lowest bit of each is the plainest: an opaque window, and no turn.
    VkFlags alphas = offered.supportedCompositeAlpha;
    VkFlags transforms = offered.supportedTransforms;
    VkSwapchainCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = surface,
        .minImageCount = MIN(offered.minImageCount + 1,
                             offered.maxImageCount ? offered.maxImageCount : UINT32_MAX),
        .imageColorSpace = VK_COLOR_SPACE_SRGB_NONLINEAR_KHR,
        .imageExtent = extent,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
        .preTransform = (VkSurfaceTransformFlagBitsKHR)(transforms & -transforms),
        .compositeAlpha = (VkCompositeAlphaFlagBitsKHR)(alphas & -alphas),
        .clipped = VK_TRUE,
        .oldSwapchain = swapchain->handle};
    return replace(device, &info, vsync, swapchain, error);
}

// The semaphores outlive the swapchain, whose presents may still hold them.
void swapchain_free(const Device *device, Swapchain *swapchain) {
    device->vulkan.DestroySwapchainKHR(device->handle, swapchain->handle, NULL);
    for (size_t i = 0; i < swapchain->drawn.count; i++) {
        device->vulkan.DestroySemaphore(device->handle, swapchain->drawn.items[i], NULL);
    }
    ARRAY_FREE(&swapchain->images);
    ARRAY_FREE(&swapchain->drawn);
}

// A swapchain that is merely suboptimal is kept while its size is right: one that is not turned
// with its display stays so however often it is made.
smalti_status swapchain_acquire(const Device *device, Swapchain *swapchain, VkSemaphore acquired,
                                uint32_t *image, smalti_error *error) {
    VkResult result = device->vulkan.AcquireNextImageKHR(
        device->handle, swapchain->handle, UINT64_MAX, acquired, VK_NULL_HANDLE, image);
    swapchain->is_outdated = result < VK_SUCCESS;
    return vulkan_status(result, "vkAcquireNextImageKHR", error);
}

smalti_status swapchain_present(const Device *device, Swapchain *swapchain, uint32_t image,
                                smalti_error *error) {
    VkPresentInfoKHR info = {.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                             .waitSemaphoreCount = 1,
                             .pWaitSemaphores = &swapchain->drawn.items[image],
                             .swapchainCount = 1,
                             .pSwapchains = &swapchain->handle,
                             .pImageIndices = &image};
    VkResult result = device->vulkan.QueuePresentKHR(device->queue, &info);
    swapchain->is_outdated = result < VK_SUCCESS;
    return vulkan_status(result, "vkQueuePresentKHR", error);
}
