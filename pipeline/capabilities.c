#include "pipeline/capabilities.h"

#include <stdio.h>

enum {
    LEAST_STORAGE_BUFFERS = 8,
    LEAST_INVOCATIONS = 256,
    MOST_QUEUE_FAMILIES = 32,
    // What the shaders' tables of partial sums allow.
    SMALLEST_SUBGROUP = 4,
    LARGEST_SUBGROUP = 64
};

static const struct {
    smalti_device_kind kind;
    int rank;
} kinds[] = {
    [VK_PHYSICAL_DEVICE_TYPE_OTHER] = {SMALTI_DEVICE_OTHER, 1},
    [VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU] = {SMALTI_DEVICE_INTEGRATED, 3},
    [VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU] = {SMALTI_DEVICE_DISCRETE, 4},
    [VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU] = {SMALTI_DEVICE_VIRTUAL, 2},
    [VK_PHYSICAL_DEVICE_TYPE_CPU] = {SMALTI_DEVICE_SOFTWARE, 0},
};

#define ANY_FAMILY UINT32_MAX

// A device, and what its queue must be.
typedef struct {
    VkPhysicalDevice handle;
    VkSurfaceKHR surface;
    uint32_t queue_family;
} Candidate;

// Notes what the device lacks, if it has no queue that suits.
static smalti_status find_queue(const Vulkan *vulkan, const Candidate *candidate,
                                Capabilities *device, smalti_error *error) {
    VkQueueFamilyProperties families[MOST_QUEUE_FAMILIES];
    uint32_t count = MOST_QUEUE_FAMILIES;
    bool takes_any = candidate->queue_family == ANY_FAMILY;
    vulkan->GetPhysicalDeviceQueueFamilyProperties(device->handle, &count, families);
    for (uint32_t i = 0; i < count; i++) {
        VkBool32 suits = (families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) &&
                         (takes_any || i == candidate->queue_family);
        if (suits && candidate->surface) {
            VULKAN_TRY(vulkan, error, GetPhysicalDeviceSurfaceSupportKHR, device->handle, i,
                       candidate->surface, &suits);
        }
        if (suits) {
            device->queue_family = i;
            device->timestamp_bits = families[i].timestampValidBits;
            return SMALTI_OK;
        }
    }
    device->lack = candidate->surface ? "a compute queue that presents to the window"
                   : takes_any        ? "a compute queue"
                                      : "compute in the family of the lent queue";
    return SMALTI_OK;
}

static void read_memory(const Vulkan *vulkan, Capabilities *device) {
    vulkan->GetPhysicalDeviceMemoryProperties(device->handle, &device->memory);
    for (uint32_t i = 0; i < device->memory.memoryHeapCount; i++) {
        VkMemoryHeap heap = device->memory.memoryHeaps[i];
        if (heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) {
            device->info.memory_bytes = MAX(device->info.memory_bytes, heap.size);
        }
    }
}

static bool subgroups_suit(const VkPhysicalDeviceSubgroupProperties *subgroups) {
    VkSubgroupFeatureFlags needed =
        VK_SUBGROUP_FEATURE_BASIC_BIT | VK_SUBGROUP_FEATURE_ARITHMETIC_BIT;
    return (subgroups->supportedStages & VK_SHADER_STAGE_COMPUTE_BIT) &&
           (subgroups->supportedOperations & needed) == needed &&
           subgroups->subgroupSize >= SMALLEST_SUBGROUP &&
           subgroups->subgroupSize <= LARGEST_SUBGROUP;
}

// The properties that need Vulkan 1.1, or one of `extensions`.
static void read_extended(const Vulkan *vulkan, const VkExtensionProperties *extensions,
                          uint32_t count, Capabilities *device) {
    VkPhysicalDeviceDriverProperties driver = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
    VkPhysicalDeviceFloatControlsProperties floats = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES};
    VkPhysicalDeviceMaintenance3Properties allocations = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES};
    VkPhysicalDeviceSubgroupProperties subgroups = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, .pNext = &allocations};
    VkPhysicalDeviceProperties2 all = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
                                       .pNext = &subgroups};
    if (has_extension(extensions, count, VK_KHR_DRIVER_PROPERTIES_EXTENSION_NAME)) {
        driver.pNext = all.pNext;
        all.pNext = &driver;
    }
    if (has_extension(extensions, count, VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME)) {
        floats.pNext = all.pNext;
        all.pNext = &floats;
    }
    vulkan->GetPhysicalDeviceProperties2(device->handle, &all);
    // The shaders number their invocations by subgroup, so every subgroup must be full. Only this
    // extension promises that: without it a driver may choose a narrower width for each kernel.
    device->has_subgroups =
        subgroups_suit(&subgroups) &&
        has_extension(extensions, count, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME);
    device->rounds_to_even = floats.shaderRoundingModeRTEFloat32;
    device->has_memory_model =
        has_extension(extensions, count, VK_KHR_VULKAN_MEMORY_MODEL_EXTENSION_NAME);
    device->has_swapchains = has_extension(extensions, count, VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    smalti_device_info *info = &device->info;
    info->max_buffer_bytes = MIN(info->max_buffer_bytes, allocations.maxMemoryAllocationSize);
    info->subgroup_size = subgroups.subgroupSize;
    (void)snprintf(info->driver, sizeof info->driver, "%.100s %.150s", driver.driverName,
                   driver.driverInfo);
    (void)snprintf(info->variants, sizeof info->variants, "%s sums, %s rounding",
                   device->has_subgroups ? "subgroup" : "portable",
                   device->rounds_to_even ? "requested" : "default");
}

static smalti_status read_extensions(const Vulkan *vulkan, Capabilities *device,
                                     smalti_error *error) {
    uint32_t count = 0;
    VULKAN_TRY(vulkan, error, EnumerateDeviceExtensionProperties, device->handle, NULL, &count,
               NULL);
    VkExtensionProperties *extensions = calloc(count + 1, sizeof *extensions);
    if (!extensions) {
        return FAIL_MEMORY(error);
    }
    VkResult result =
        vulkan->EnumerateDeviceExtensionProperties(device->handle, NULL, &count, extensions);
    if (result >= VK_SUCCESS) {
        read_extended(vulkan, extensions, count, device);
    }
    free(extensions);
    return vulkan_status(result, "vkEnumerateDeviceExtensionProperties", error);
}

static const char *find_lack(const VkPhysicalDeviceProperties *properties, const char *queue_lack) {
    const VkPhysicalDeviceLimits *limits = &properties->limits;
    if (properties->apiVersion < VK_API_VERSION_1_1) {
        return "Vulkan 1.1";
    }
    if (limits->maxPerStageDescriptorStorageBuffers < LEAST_STORAGE_BUFFERS) {
        return "8 storage buffers a stage (maxPerStageDescriptorStorageBuffers)";
    }
    if (MIN(limits->maxComputeWorkGroupInvocations, limits->maxComputeWorkGroupSize[0]) <
        LEAST_INVOCATIONS) {
        return "256 invocations a workgroup (maxComputeWorkGroupInvocations)";
    }
    return queue_lack;
}

static smalti_status read_capabilities(const Vulkan *vulkan, Candidate candidate,
                                       Capabilities *device, smalti_error *error) {
    *device = (Capabilities){.handle = candidate.handle};
    VkPhysicalDeviceProperties properties;
    vulkan->GetPhysicalDeviceProperties(device->handle, &properties);
    if (!vulkan->GetPhysicalDeviceProperties2) {
        properties.apiVersion = VK_API_VERSION_1_0;
    }
    size_t kind = properties.deviceType < COUNT_OF(kinds) ? properties.deviceType : 0;
    device->rank = kinds[kind].rank;
    device->is_software = kind == VK_PHYSICAL_DEVICE_TYPE_CPU;
    device->timestamp_ns = properties.limits.timestampPeriod;
    TRY(find_queue(vulkan, &candidate, device, error));
    device->lack = find_lack(&properties, device->lack);
    smalti_device_info *info = &device->info;
    (void)snprintf(info->name, sizeof info->name, "%s", properties.deviceName);
    info->kind = kinds[kind].kind;
    info->vulkan_major = VK_API_VERSION_MAJOR(properties.apiVersion);
    info->vulkan_minor = VK_API_VERSION_MINOR(properties.apiVersion);
    info->max_buffer_bytes = properties.limits.maxStorageBufferRange;
    info->has_timestamps = device->timestamp_bits > 0;
    read_memory(vulkan, device);
    if (properties.apiVersion >= VK_API_VERSION_1_1) {
        TRY(read_extensions(vulkan, device, error));
    }
    if (!device->lack && candidate.surface && !device->has_swapchains) {
        device->lack = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    }
    return SMALTI_OK;
}

static Candidate listed(const Vulkan *vulkan, size_t index, VkSurfaceKHR surface) {
    return (Candidate){vulkan->devices.items[index], surface, ANY_FAMILY};
}

static smalti_status refuse_lack(const Capabilities *device, smalti_error *error) {
    return device->lack ? FAIL(error, SMALTI_ERROR_NO_DEVICE, "the Vulkan device %s lacks %s",
                               device->info.name, device->lack)
                        : SMALTI_OK;
}

static smalti_status best_device(const Vulkan *vulkan, VkSurfaceKHR surface, Capabilities *best,
                                 smalti_error *error) {
    TRY(read_capabilities(vulkan, listed(vulkan, 0, surface), best, error));
    for (size_t i = 1; i < vulkan->devices.count; i++) {
        Capabilities device;
        TRY(read_capabilities(vulkan, listed(vulkan, i, surface), &device, error));
        if (!device.lack && (best->lack || device.rank > best->rank)) {
            *best = device;
        }
    }
    return SMALTI_OK;
}

smalti_status choose_device(const Vulkan *vulkan, VkSurfaceKHR surface,
                            const smalti_renderer_options *options, Capabilities *chosen,
                            smalti_error *error) {
    if (options->device > vulkan->devices.count) {
        return FAIL(error, SMALTI_ERROR_NO_DEVICE, "there is no Vulkan device %u: the last is %zu",
                    options->device, vulkan->devices.count);
    }
    TRY(options->device
            ? read_capabilities(vulkan, listed(vulkan, options->device - 1, surface), chosen, error)
            : best_device(vulkan, surface, chosen, error));
    TRY(refuse_lack(chosen, error));
    if (chosen->is_software && options->backend == SMALTI_BACKEND_AUTO) {
        return FAIL(error, SMALTI_ERROR_NO_DEVICE, "there is no hardware Vulkan device");
    }
    return SMALTI_OK;
}

// The features that matter here, each of which two structs can enable.
typedef struct {
    bool full_subgroups, memory_model, device_scope;
} Enabled;

static Enabled enabled_features(const VkDeviceCreateInfo *info) {
    Enabled enabled = {0};
    for (const VkBaseInStructure *link = info->pNext; link; link = link->pNext) {
        const void *features = link;
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES) {
            const VkPhysicalDeviceSubgroupSizeControlFeatures *control = features;
            enabled.full_subgroups = control->computeFullSubgroups;
        } else if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES) {
            const VkPhysicalDeviceVulkan13Features *core = features;
            enabled.full_subgroups = core->computeFullSubgroups;
        } else if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES) {
            const VkPhysicalDeviceVulkanMemoryModelFeatures *model = features;
            enabled.memory_model = model->vulkanMemoryModel;
            enabled.device_scope = model->vulkanMemoryModelDeviceScope;
        } else if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES) {
            const VkPhysicalDeviceVulkan12Features *core = features;
            enabled.memory_model = core->vulkanMemoryModel;
            enabled.device_scope = core->vulkanMemoryModelDeviceScope;
        }
    }
    return enabled;
}

smalti_status inspect_lent_device(const Vulkan *vulkan, const smalti_vulkan_device *lent,
                                  Capabilities *device, smalti_error *error) {
    Candidate candidate = {lent->physical_device, VK_NULL_HANDLE,
                           MIN(lent->queue_family, (uint32_t)MOST_QUEUE_FAMILIES)};
    TRY(read_capabilities(vulkan, candidate, device, error));
    const VkDeviceCreateInfo *info =
        lent->created_with ? lent->created_with : &(VkDeviceCreateInfo){0};
    Enabled enabled = enabled_features(info);
    device->has_subgroups &= enabled.full_subgroups;
    device->rounds_to_even &=
        names_include(info->ppEnabledExtensionNames, info->enabledExtensionCount,
                      VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME);
    if (!device->lack && enabled.memory_model && !enabled.device_scope) {
        device->lack = "vulkanMemoryModelDeviceScope, which must go with vulkanMemoryModel";
    }
    return refuse_lack(device, error);
}

smalti_vulkan_features wanted_features(const Capabilities *device) {
    smalti_vulkan_features features = {.api_version = VK_API_VERSION_1_1,
                                       .queue_flags = VK_QUEUE_COMPUTE_BIT,
                                       .compute_full_subgroups = device->has_subgroups};
    const char **names = features.extensions;
    if (device->rounds_to_even) {
        names[features.extension_count++] = VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME;
    }
    if (device->has_subgroups) {
        names[features.extension_count++] = VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME;
    }
    return features;
}

static smalti_status read_features(const Vulkan *vulkan, VkPhysicalDevice handle,
                                   smalti_vulkan_features *features, smalti_error *error) {
    Capabilities device;
    TRY(read_capabilities(vulkan, (Candidate){handle, VK_NULL_HANDLE, ANY_FAMILY}, &device, error));
    TRY(refuse_lack(&device, error));
    *features = wanted_features(&device);
    return SMALTI_OK;
}

smalti_status smalti_vulkan_get_features(PFN_vkGetInstanceProcAddr get_instance_proc_addr,
                                         VkInstance instance, VkPhysicalDevice physical_device,
                                         smalti_vulkan_features *features, smalti_error *error) {
    if (!get_instance_proc_addr || !instance || !physical_device || !features) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a handle, the function or the features are NULL");
    }
    Vulkan vulkan = {0};
    smalti_status status = vulkan_borrow(&vulkan, get_instance_proc_addr, instance, false, error);
    if (status == SMALTI_OK) {
        status = read_features(&vulkan, physical_device, features, error);
    }
    vulkan_close(&vulkan);
    return status;
}

smalti_status smalti_device_list(smalti_device_info *devices, uint32_t capacity, uint32_t *count,
                                 smalti_error *error) {
    if (!count || (!devices && capacity > 0)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the devices or their count are NULL");
    }
    Vulkan vulkan = {0};
    smalti_status status = vulkan_open(&vulkan, NULL, error);
    *count = (uint32_t)vulkan.devices.count;
    for (size_t i = 0; status == SMALTI_OK && i < MIN(*count, capacity); i++) {
        Capabilities device;
        status = read_capabilities(&vulkan, listed(&vulkan, i, VK_NULL_HANDLE), &device, error);
        devices[i] = device.info;
    }
    vulkan_close(&vulkan);
    return status;
}
