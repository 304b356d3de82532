// The Vulkan loader, opened at run time, and an instance of it.
#ifndef SMALTI_PIPELINE_LOADER_H
#define SMALTI_PIPELINE_LOADER_H

#define VK_NO_PROTOTYPES
#include <smalti/vulkan.h>

#include "base/array.h"
#include "base/error.h"

// Those of an extension are NULL where it is not enabled.
// clang-format off
#define INSTANCE_FUNCTIONS(F) \
    F(DestroyInstance) F(EnumeratePhysicalDevices) F(GetPhysicalDeviceProperties) \
    F(GetPhysicalDeviceProperties2) F(GetPhysicalDeviceMemoryProperties) \
    F(GetPhysicalDeviceQueueFamilyProperties) F(EnumerateDeviceExtensionProperties) \
    F(CreateDevice) F(GetDeviceProcAddr) F(DestroySurfaceKHR) \
    F(GetPhysicalDeviceSurfaceSupportKHR) F(GetPhysicalDeviceSurfaceCapabilitiesKHR) \
    F(GetPhysicalDeviceSurfaceFormatsKHR) F(GetPhysicalDeviceSurfacePresentModesKHR)

// These are NULL where the loader has no debug labels.
#define LABEL_FUNCTIONS(F) F(CmdBeginDebugUtilsLabelEXT) F(CmdEndDebugUtilsLabelEXT)

#define DEVICE_FUNCTIONS(F) \
    F(DestroyDevice) F(GetDeviceQueue) F(QueueWaitIdle) F(QueueSubmit) F(CreateBuffer) \
    F(DestroyBuffer) F(GetBufferMemoryRequirements) F(AllocateMemory) F(FreeMemory) \
    F(BindBufferMemory) F(MapMemory) F(CreateShaderModule) F(DestroyShaderModule) \
    F(CreateComputePipelines) F(DestroyPipeline) F(CreatePipelineCache) F(DestroyPipelineCache) \
    F(GetPipelineCacheData) F(CreatePipelineLayout) F(DestroyPipelineLayout) \
    F(CreateDescriptorSetLayout) \
    F(DestroyDescriptorSetLayout) F(CreateDescriptorPool) F(DestroyDescriptorPool) \
    F(AllocateDescriptorSets) F(UpdateDescriptorSets) F(CreateCommandPool) F(DestroyCommandPool) \
    F(AllocateCommandBuffers) F(BeginCommandBuffer) F(EndCommandBuffer) F(CreateFence) \
    F(DestroyFence) F(ResetFences) F(GetFenceStatus) F(WaitForFences) F(CreateQueryPool) \
    F(DestroyQueryPool) F(GetQueryPoolResults) F(CmdBindPipeline) F(CmdBindDescriptorSets) \
    F(CmdDispatch) F(CmdPipelineBarrier) F(CmdCopyBuffer) F(CmdFillBuffer) F(CmdResetQueryPool) \
    F(CmdWriteTimestamp) F(CmdPushConstants) F(CmdUpdateBuffer) F(CmdCopyBufferToImage) \
    F(CmdCopyImageToBuffer) F(CreateSemaphore) F(DestroySemaphore) F(CreateSwapchainKHR) \
    F(DestroySwapchainKHR) F(GetSwapchainImagesKHR) F(AcquireNextImageKHR) F(QueuePresentKHR)
// clang-format on

#define DECLARE_FUNCTION(name) PFN_vk##name name;

typedef struct {
    void *library;
    PFN_vkGetInstanceProcAddr find;
    VkInstance instance;
    bool owns_instance;
    ARRAY(VkPhysicalDevice) devices;
    INSTANCE_FUNCTIONS(DECLARE_FUNCTION)
    LABEL_FUNCTIONS(DECLARE_FUNCTION)
    DEVICE_FUNCTIONS(DECLARE_FUNCTION)
} Vulkan;

// `vulkan` starts zeroed, and is closed whether or not this succeeds. It finds at least one device.
// `window` may be NULL.
smalti_status vulkan_open(Vulkan *vulkan, const smalti_window_options *window, smalti_error *error);

// The same, for an instance that stays its maker's.
smalti_status vulkan_borrow(Vulkan *vulkan, PFN_vkGetInstanceProcAddr find, VkInstance instance,
                            bool has_labels, smalti_error *error);
void vulkan_close(Vulkan *vulkan);

void vulkan_load_device_functions(Vulkan *vulkan, VkDevice device);

bool has_extension(const VkExtensionProperties *extensions, uint32_t count, const char *name);

bool names_include(const char *const *names, uint32_t count, const char *name);

smalti_status vulkan_status(VkResult result, const char *call, smalti_error *error);

// Calls a function of `vulkan`, and returns from the caller if it fails.
#define VULKAN_TRY(vulkan, error, name, ...)                                                       \
    TRY(vulkan_status((vulkan)->name(__VA_ARGS__), "vk" #name, (error)))

#endif
