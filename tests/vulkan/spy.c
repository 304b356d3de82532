#include "spy.h"

#include "hooks.h"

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
    return vkAllocateMemory(device, info, callbacks, memory);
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

static const Hook spied[] = {
    HOOK(spy, CreateBuffer),
    HOOK(spy, CreateDescriptorPool),
    HOOK(spy, CreateFence),
    HOOK(spy, CreateQueryPool),
    HOOK(spy, CreateSemaphore),
    HOOK(spy, CreateShaderModule),
    HOOK(spy, AllocateMemory),
    HOOK(spy, CreateDevice),
    HOOK(spy, QueueSubmit),
    HOOK(spy, WaitForFences),
    HOOK(spy, GetFenceStatus),
    HOOK(spy, CreateSwapchainKHR),
    HOOK(spy, AcquireNextImageKHR),
    HOOK(spy, QueuePresentKHR),
    HOOK(spy, GetPhysicalDeviceSurfaceCapabilitiesKHR),
    HOOK(spy, GetPhysicalDeviceProperties),
    HOOK(spy, GetDeviceProcAddr),
    {0},
};

static PFN_vkVoidFunction spy_GetDeviceProcAddr(VkDevice device, const char *name) {
    return hook_or(spied, name, vkGetDeviceProcAddr(device, name));
}

PFN_vkVoidFunction spy_get_instance_proc_addr(VkInstance instance, const char *name) {
    return hook_or(spied, name, vkGetInstanceProcAddr(instance, name));
}
