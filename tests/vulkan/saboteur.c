#include "saboteur.h"

#include "base/hash.h"
#include "support/testing.h"

Saboteur saboteur;

static bool owns_device;

#define NEXT(name)                                                                                 \
    ((PFN_vk##name)hook_or(saboteur.below, "vk" #name,                                             \
                           vkGetInstanceProcAddr(saboteur.instance, "vk" #name)))

// What a failed call leaves in its output.
static char rubbish;

static VkResult verdict(const char *name, bool can_lose) {
    static bool blames_host;
    if (saboteur.device_is_lost && can_lose) {
        return VK_ERROR_DEVICE_LOST;
    }
    if ((saboteur.loses_device && !can_lose) || --saboteur.countdown != 0) {
        return VK_SUCCESS;
    }
    saboteur.struck = name;
    if (saboteur.loses_device) {
        // A lost device runs nothing more.
        assert_int_equal(vkDeviceWaitIdle(saboteur.device), VK_SUCCESS);
        saboteur.device_is_lost = true;
        return VK_ERROR_DEVICE_LOST;
    }
    blames_host = !blames_host;
    return blames_host ? VK_ERROR_OUT_OF_HOST_MEMORY : VK_ERROR_OUT_OF_DEVICE_MEMORY;
}

#define MAY_FAIL(name, can_lose)                                                                   \
    do {                                                                                           \
        VkResult result = verdict("vk" #name, can_lose);                                           \
        if (result != VK_SUCCESS) {                                                                \
            return result;                                                                         \
        }                                                                                          \
    } while (0)

#define MAY_FAIL_TO_MAKE(name, can_lose, made)                                                     \
    *(made) = (void *)&rubbish;                                                                    \
    MAY_FAIL(name, can_lose);                                                                      \
    saboteur.live_objects++

static void note_destruction(const void *handle) {
    assert_ptr_not_equal(handle, &rubbish);
    saboteur.live_objects -= handle != NULL;
}

// clang-format off
#define PLAIN_CALLS(F) \
    F(EnumeratePhysicalDevices, false, (VkInstance a, uint32_t *b, VkPhysicalDevice *c), (a, b, c)) \
    F(EnumerateDeviceExtensionProperties, false, \
      (VkPhysicalDevice a, const char *b, uint32_t *c, VkExtensionProperties *d), (a, b, c, d)) \
    F(GetPhysicalDeviceSurfaceSupportKHR, false, \
      (VkPhysicalDevice a, uint32_t b, VkSurfaceKHR c, VkBool32 *d), (a, b, c, d)) \
    F(GetPhysicalDeviceSurfaceCapabilitiesKHR, false, \
      (VkPhysicalDevice a, VkSurfaceKHR b, VkSurfaceCapabilitiesKHR *c), (a, b, c)) \
    F(GetPhysicalDeviceSurfaceFormatsKHR, false, \
      (VkPhysicalDevice a, VkSurfaceKHR b, uint32_t *c, VkSurfaceFormatKHR *d), (a, b, c, d)) \
    F(GetPhysicalDeviceSurfacePresentModesKHR, false, \
      (VkPhysicalDevice a, VkSurfaceKHR b, uint32_t *c, VkPresentModeKHR *d), (a, b, c, d)) \
    F(BindBufferMemory, false, \
      (VkDevice a, VkBuffer b, VkDeviceMemory c, VkDeviceSize d), (a, b, c, d)) \
    F(MapMemory, false, \
      (VkDevice a, VkDeviceMemory b, VkDeviceSize c, VkDeviceSize d, VkFlags e, void **f), \
      (a, b, c, d, e, f)) \
    F(GetPipelineCacheData, false, (VkDevice a, VkPipelineCache b, size_t *c, void *d), (a, b, c, d)) \
    F(AllocateDescriptorSets, false, \
      (VkDevice a, const VkDescriptorSetAllocateInfo *b, VkDescriptorSet *c), (a, b, c)) \
    F(AllocateCommandBuffers, false, \
      (VkDevice a, const VkCommandBufferAllocateInfo *b, VkCommandBuffer *c), (a, b, c)) \
    F(BeginCommandBuffer, false, (VkCommandBuffer a, const VkCommandBufferBeginInfo *b), (a, b)) \
    F(ResetFences, false, (VkDevice a, uint32_t b, const VkFence *c), (a, b, c)) \
    F(WaitForFences, true, \
      (VkDevice a, uint32_t b, const VkFence *c, VkBool32 d, uint64_t e), (a, b, c, d, e)) \
    F(GetQueryPoolResults, true, \
      (VkDevice a, VkQueryPool b, uint32_t c, uint32_t d, size_t e, void *f, VkDeviceSize g, \
       VkFlags h), (a, b, c, d, e, f, g, h)) \
    F(GetSwapchainImagesKHR, false, \
      (VkDevice a, VkSwapchainKHR b, uint32_t *c, VkImage *d), (a, b, c, d)) \
    F(AcquireNextImageKHR, true, \
      (VkDevice a, VkSwapchainKHR b, uint64_t c, VkSemaphore d, VkFence e, uint32_t *f), \
      (a, b, c, d, e, f)) \
    F(QueuePresentKHR, true, (VkQueue a, const VkPresentInfoKHR *b), (a, b))

#define PLAIN_OBJECTS(F) \
    F(Buffer, Buffer, false) F(PipelineCache, PipelineCache, false) \
    F(DescriptorPool, DescriptorPool, false) F(CommandPool, CommandPool, false) \
    F(Fence, Fence, false) F(QueryPool, QueryPool, false) F(Semaphore, Semaphore, false) \
    F(SwapchainKHR, Swapchain, true)

// The library has one layout of each kind.
#define KEPT_OBJECTS(F) \
    F(DescriptorSetLayout, 0) F(PipelineLayout, 0) \
    F(ShaderModule, hash_bytes(info->pCode, info->codeSize))
// clang-format on

#define VkSwapchainCreateInfo VkSwapchainCreateInfoKHR

#define DEFINE_CALL(name, can_lose, parameters, arguments)                                         \
    static VkResult sabotage_##name parameters {                                                   \
        MAY_FAIL(name, can_lose);                                                                  \
        PFN_vk##name next = NEXT(name);                                                            \
        return next arguments;                                                                     \
    }

#define DEFINE_OBJECT(Type, Info, can_lose)                                                        \
    static VkResult sabotage_Create##Type(VkDevice device, const Vk##Info##CreateInfo *info,       \
                                          const VkAllocationCallbacks *callbacks,                  \
                                          Vk##Type *made) {                                        \
        MAY_FAIL_TO_MAKE(Create##Type, can_lose, made);                                            \
        return NEXT(Create##Type)(device, info, callbacks, made);                                  \
    }                                                                                              \
    static void sabotage_Destroy##Type(VkDevice device, Vk##Type handle,                           \
                                       const VkAllocationCallbacks *callbacks) {                   \
        note_destruction(handle);                                                                  \
        NEXT(Destroy##Type)(device, handle, callbacks);                                            \
    }

PLAIN_CALLS(DEFINE_CALL)
PLAIN_OBJECTS(DEFINE_OBJECT)

// Handles, each with a number. The free entries have none.
typedef struct {
    void *handle;
    uint64_t number;
} Entry;

#define MOST_ENTRIES 4096

static Entry *entry_numbered(Entry *entries, uint64_t number) {
    Entry *entry = entries;
    while (entry->handle && entry->number != number) {
        entry++;
    }
    entry->number = number;
    return entry;
}

#define DEFINE_KEEPING(Type)                                                                       \
    static Entry kept_##Type[MOST_ENTRIES];                                                        \
    static void sabotage_Destroy##Type(VkDevice device, Vk##Type handle,                           \
                                       const VkAllocationCallbacks *callbacks) {                   \
        (void)device;                                                                              \
        (void)callbacks;                                                                           \
        note_destruction(handle);                                                                  \
    }

#define DEFINE_KEPT_OBJECT(Type, key)                                                              \
    DEFINE_KEEPING(Type)                                                                           \
    static VkResult sabotage_Create##Type(VkDevice device, const Vk##Type##CreateInfo *info,       \
                                          const VkAllocationCallbacks *callbacks,                  \
                                          Vk##Type *made) {                                        \
        MAY_FAIL_TO_MAKE(Create##Type, false, made);                                               \
        Entry *entry = entry_numbered(kept_##Type, key);                                           \
        *made = entry->handle;                                                                     \
        VkResult result = *made ? VK_SUCCESS : NEXT(Create##Type)(device, info, callbacks, made);  \
        entry->handle = *made;                                                                     \
        return result;                                                                             \
    }

KEPT_OBJECTS(DEFINE_KEPT_OBJECT)
DEFINE_KEEPING(Pipeline)

static VkResult sabotage_CreateComputePipelines(VkDevice device, VkPipelineCache cache,
                                                uint32_t count,
                                                const VkComputePipelineCreateInfo *info,
                                                const VkAllocationCallbacks *callbacks,
                                                VkPipeline *made) {
    MAY_FAIL_TO_MAKE(CreateComputePipelines, false, made);
    const VkSpecializationInfo *constants = info->stage.pSpecializationInfo;
    Entry *entry =
        entry_numbered(kept_Pipeline, hash_mix(hash_bytes(constants->pData, constants->dataSize),
                                               (uintptr_t)info->stage.module));
    *made = entry->handle;
    VkResult result =
        *made ? VK_SUCCESS : vkCreateComputePipelines(device, cache, count, info, callbacks, made);
    entry->handle = *made;
    return result;
}

static VkResult sabotage_EnumerateInstanceExtensionProperties(const char *layer, uint32_t *count,
                                                              VkExtensionProperties *extensions) {
    static VkExtensionProperties offered[64];
    static uint32_t offered_count;
    MAY_FAIL(EnumerateInstanceExtensionProperties, false);
    // The loader would open every driver each time.
    if (offered_count == 0) {
        offered_count = LENGTH(offered);
        assert_true(vkEnumerateInstanceExtensionProperties(layer, &offered_count, offered) >= 0);
    }
    assert_true(*count >= offered_count);
    *count = offered_count;
    memcpy(extensions, offered, offered_count * sizeof *offered);
    return VK_SUCCESS;
}

static VkResult sabotage_CreateInstance(const VkInstanceCreateInfo *info,
                                        const VkAllocationCallbacks *callbacks, VkInstance *made) {
    MAY_FAIL_TO_MAKE(CreateInstance, false, made);
    VkResult result =
        saboteur.instance ? VK_SUCCESS : vkCreateInstance(info, callbacks, &saboteur.instance);
    *made = saboteur.instance;
    return result;
}

static void sabotage_DestroyInstance(VkInstance instance, const VkAllocationCallbacks *callbacks) {
    (void)callbacks;
    note_destruction(instance);
}

static VkResult sabotage_CreateDevice(VkPhysicalDevice physical, const VkDeviceCreateInfo *info,
                                      const VkAllocationCallbacks *callbacks, VkDevice *made) {
    saboteur.device_is_lost = false;
    MAY_FAIL_TO_MAKE(CreateDevice, saboteur.device != NULL, made);
    owns_device |= !saboteur.device;
    VkResult result =
        saboteur.device ? VK_SUCCESS : vkCreateDevice(physical, info, callbacks, &saboteur.device);
    *made = saboteur.device;
    return result;
}

static void sabotage_DestroyDevice(VkDevice device, const VkAllocationCallbacks *callbacks) {
    (void)callbacks;
    note_destruction(device);
}

VkResult saboteur_create_surface(void) {
    MAY_FAIL(CreateSurface, false);
    saboteur.live_objects++;
    return VK_SUCCESS;
}

static void sabotage_DestroySurfaceKHR(VkInstance instance, VkSurfaceKHR surface,
                                       const VkAllocationCallbacks *callbacks) {
    note_destruction(surface);
    vkDestroySurfaceKHR(instance, surface, callbacks);
}

static Entry allocations[MOST_ENTRIES];

static Entry *allocation_of(VkDeviceMemory memory) {
    Entry *entry = allocations;
    while (entry->handle != memory) {
        assert_true(++entry < allocations + MOST_ENTRIES);
    }
    return entry;
}

static VkResult sabotage_AllocateMemory(VkDevice device, const VkMemoryAllocateInfo *info,
                                        const VkAllocationCallbacks *callbacks,
                                        VkDeviceMemory *made) {
    VkDeviceSize used = saboteur.used_bytes + info->allocationSize;
    if (saboteur.memory_bytes > 0 && used > saboteur.memory_bytes) {
        return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    MAY_FAIL_TO_MAKE(AllocateMemory, false, made);
    assert_int_equal(NEXT(AllocateMemory)(device, info, callbacks, made), VK_SUCCESS);
    *allocation_of(NULL) = (Entry){*made, info->allocationSize};
    saboteur.used_bytes = used;
    saboteur.peak_bytes = used > saboteur.peak_bytes ? used : saboteur.peak_bytes;
    return VK_SUCCESS;
}

static void sabotage_FreeMemory(VkDevice device, VkDeviceMemory memory,
                                const VkAllocationCallbacks *callbacks) {
    note_destruction(memory);
    saboteur.used_bytes -= allocation_of(memory)->number;
    *allocation_of(memory) = (Entry){0};
    vkFreeMemory(device, memory, callbacks);
}

// Commands that fail to end can be begun again, but not submitted.
static VkResult sabotage_EndCommandBuffer(VkCommandBuffer commands) {
    VkResult result = verdict("vkEndCommandBuffer", false);
    assert_int_equal(vkEndCommandBuffer(commands), VK_SUCCESS);
    if (result != VK_SUCCESS) {
        assert_int_equal(vkResetCommandBuffer(commands, 0), VK_SUCCESS);
    }
    return result;
}

static VkResult sabotage_QueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo *submits,
                                     VkFence fence) {
    MAY_FAIL(QueueSubmit, true);
    if (saboteur.before_submit) {
        saboteur.before_submit();
    }
    return vkQueueSubmit(queue, saboteur.drops_commands ? 0 : count, submits, fence);
}

// It waits, so that each attempt makes the same calls.
static VkResult sabotage_GetFenceStatus(VkDevice device, VkFence fence) {
    MAY_FAIL(GetFenceStatus, true);
    return vkWaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX);
}

// A program has no other way left to wait, so it is taken to have waited even if it fails.
static VkResult sabotage_QueueWaitIdle(VkQueue queue) {
    assert_int_equal(vkQueueWaitIdle(queue), VK_SUCCESS);
    return verdict("vkQueueWaitIdle", true);
}

static void sabotage_CmdDispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    NEXT(CmdDispatch)(commands, x, y, saboteur.skips_dispatches ? 0 : z);
}

static PFN_vkVoidFunction sabotage_GetDeviceProcAddr(VkDevice device, const char *name);

#define CALL_HOOK(name, ...) HOOK(sabotage, name),
#define OBJECT_HOOKS(Type, ...) HOOK(sabotage, Create##Type), HOOK(sabotage, Destroy##Type),

// clang-format off
static const Hook hooks[] = {
    PLAIN_CALLS(CALL_HOOK) PLAIN_OBJECTS(OBJECT_HOOKS) KEPT_OBJECTS(OBJECT_HOOKS)
    OBJECT_HOOKS(Instance, 0) OBJECT_HOOKS(Device, 0)
    HOOK(sabotage, CreateComputePipelines), HOOK(sabotage, DestroyPipeline),
    HOOK(sabotage, EnumerateInstanceExtensionProperties), HOOK(sabotage, DestroySurfaceKHR),
    HOOK(sabotage, AllocateMemory), HOOK(sabotage, FreeMemory), HOOK(sabotage, EndCommandBuffer),
    HOOK(sabotage, QueueSubmit), HOOK(sabotage, GetFenceStatus), HOOK(sabotage, QueueWaitIdle),
    HOOK(sabotage, CmdDispatch), HOOK(sabotage, GetDeviceProcAddr), {0}};
// clang-format on

static PFN_vkVoidFunction sabotage_GetDeviceProcAddr(VkDevice device, const char *name) {
    return hook_or(hooks, name, hook_or(saboteur.below, name, vkGetDeviceProcAddr(device, name)));
}

PFN_vkVoidFunction saboteur_get_instance_proc_addr(VkInstance instance, const char *name) {
    return hook_or(hooks, name,
                   hook_or(saboteur.below, name, vkGetInstanceProcAddr(instance, name)));
}

static void fail_each_call_with(smalti_status (*attempt)(void), smalti_status expected) {
    long errors = 0;
    long calls = 0;
    saboteur.loses_device = expected == SMALTI_ERROR_DEVICE_LOST;
    do {
        saboteur.countdown = ++calls;
        saboteur.struck = NULL;
        smalti_status status = attempt();
        saboteur.countdown = 0;
        saboteur.device_is_lost = false;
        errors += status != SMALTI_OK;
        if (saboteur.live_objects != 0 ||
            (status != SMALTI_OK && (status != expected || !saboteur.struck))) {
            fail_msg("call %ld, %s: status %d, and %ld objects are left", calls,
                     saboteur.struck ? saboteur.struck : "none", status, saboteur.live_objects);
        }
    } while (saboteur.struck);
    saboteur.loses_device = false;
    print_message("%ld calls failed in turn, and %ld gave \"%s\"\n", calls - 1, errors,
                  smalti_status_text(expected));
    assert_true(errors > calls / 3);
}

void fail_each_call(smalti_status (*attempt)(void)) {
    fail_each_call_with(attempt, SMALTI_ERROR_MEMORY);
    fail_each_call_with(attempt, SMALTI_ERROR_DEVICE_LOST);
}

#define DESTROY_KEPT(Type, ...)                                                                    \
    for (const Entry *entry = kept_##Type; entry->handle; entry++) {                               \
        vkDestroy##Type(saboteur.device, entry->handle, NULL);                                     \
    }

void saboteur_close(void) {
    DESTROY_KEPT(Pipeline, 0)
    KEPT_OBJECTS(DESTROY_KEPT)
    if (owns_device) {
        vkDestroyDevice(saboteur.device, NULL);
        vkDestroyInstance(saboteur.instance, NULL);
    }
}
