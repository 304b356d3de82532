#include "spy.h"

#include <string.h>

Spy spy;

static bool strikes(Fault *fault) {
    bool is_due = fault->times > 0;
    fault->times -= is_due;
    return is_due;
}

#define COUNT_CREATIONS(Type)                                                                      \
    static VkResult spy_Create##Type(VkDevice device, const Vk##Type##CreateInfo *info,            \
                                     const VkAllocationCallbacks *callbacks, Vk##Type *made) {     \
        spy.creations++;                                                                           \
        return vkCreate##Type(device, info, callbacks, made);                                      \
    }

COUNT_CREATIONS(Buffer)
COUNT_CREATIONS(DescriptorPool)
COUNT_CREATIONS(Fence)
COUNT_CREATIONS(QueryPool)
COUNT_CREATIONS(Semaphore)
COUNT_CREATIONS(ShaderModule)

static VkResult spy_AllocateMemory(VkDevice device, const VkMemoryAllocateInfo *info,
                                   const VkAllocationCallbacks *callbacks, VkDeviceMemory *memory) {
    spy.creations++;
    // Only the last of the times fails, so that a test can fail each allocation in turn.
    bool fails = strikes(&spy.allocation) && spy.allocation.times == 0;
    return fails ? spy.allocation.result : vkAllocateMemory(device, info, callbacks, memory);
}

static VkResult spy_CreateDevice(VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
                                 const VkAllocationCallbacks *callbacks, VkDevice *device) {
    spy.devices++;
    return vkCreateDevice(physical, info, callbacks, device);
}

static VkResult spy_QueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *submits,
                                VkFence fence) {
    spy.submits++;
    spy.unlocked_submits += !spy.queue_is_locked;
    return strikes(&spy.submit) ? spy.submit.result : vkQueueSubmit(queue, count, submits, fence);
}

static void note_wait(void) {
    spy.waits++;
    spy.locked_waits += spy.queue_is_locked;
}

static VkResult spy_WaitForFences(VkDevice device, uint32_t count, const VkFence *fences,
                                  VkBool32 for_all, uint64_t timeout) {
    note_wait();
    return vkWaitForFences(device, count, fences, for_all, timeout);
}

static VkResult spy_GetFenceStatus(VkDevice device, VkFence fence) {
    note_wait();
    return vkGetFenceStatus(device, fence);
}

static VkResult spy_CreateSwapchainKHR(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                       const VkAllocationCallbacks *callbacks,
                                       VkSwapchainKHR *swapchain) {
    spy.swapchains++;
    spy.present_mode = info->presentMode;
    return vkCreateSwapchainKHR(device, info, callbacks, swapchain);
}

static VkResult spy_AcquireNextImageKHR(VkDevice device, VkSwapchainKHR swapchain, uint64_t timeout,
                                        VkSemaphore semaphore, VkFence fence, uint32_t *image) {
    return strikes(&spy.acquire)
               ? spy.acquire.result
               : vkAcquireNextImageKHR(device, swapchain, timeout, semaphore, fence, image);
}

// A present that is refused still waits for its semaphores.
static VkResult spy_QueuePresentKHR(VkQueue queue, const VkPresentInfoKHR *info) {
    VkResult result = vkQueuePresentKHR(queue, info);
    return strikes(&spy.present) ? spy.present.result : result;
}

static VkResult spy_GetPhysicalDeviceSurfaceCapabilitiesKHR(VkPhysicalDevice physical,
                                                            VkSurfaceKHR surface,
                                                            VkSurfaceCapabilitiesKHR *offered) {
    return strikes(&spy.surface)
               ? spy.surface.result
               : vkGetPhysicalDeviceSurfaceCapabilitiesKHR(physical, surface, offered);
}

static void spy_GetPhysicalDeviceProperties(VkPhysicalDevice physical,
                                            VkPhysicalDeviceProperties *properties) {
    vkGetPhysicalDeviceProperties(physical, properties);
    if (spy.hides_software) {
        properties->deviceType = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
    }
    if (spy.change_properties) {
        spy.change_properties(properties);
    }
}

static PFN_vkVoidFunction spy_GetDeviceProcAddr(VkDevice device, const char *name);

#define SPIED(name)                                                                                \
    { "vk" #name, (PFN_vkVoidFunction)spy_##name }

static const struct {
    const char *name;
    PFN_vkVoidFunction function;
} spied[] = {
    SPIED(CreateBuffer),
    SPIED(CreateDescriptorPool),
    SPIED(CreateFence),
    SPIED(CreateQueryPool),
    SPIED(CreateSemaphore),
    SPIED(CreateShaderModule),
    SPIED(AllocateMemory),
    SPIED(CreateDevice),
    SPIED(QueueSubmit),
    SPIED(WaitForFences),
    SPIED(GetFenceStatus),
    SPIED(CreateSwapchainKHR),
    SPIED(AcquireNextImageKHR),
    SPIED(QueuePresentKHR),
    SPIED(GetPhysicalDeviceSurfaceCapabilitiesKHR),
    SPIED(GetPhysicalDeviceProperties),
    SPIED(GetDeviceProcAddr),
};

static PFN_vkVoidFunction spy_or(PFN_vkVoidFunction real, const char *name) {
    for (size_t i = 0; real && i < sizeof spied / sizeof *spied; i++) {
        if (strcmp(spied[i].name, name) == 0) {
            return spied[i].function;
        }
    }
    return real;
}

static PFN_vkVoidFunction spy_GetDeviceProcAddr(VkDevice device, const char *name) {
    return spy_or(vkGetDeviceProcAddr(device, name), name);
}

PFN_vkVoidFunction spy_get_instance_proc_addr(VkInstance instance, const char *name) {
    return spy_or(vkGetInstanceProcAddr(instance, name), name);
}
