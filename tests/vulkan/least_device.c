#include "least_device.h"

#include <stdlib.h>

#include "base/array.h"
#include "support/testing.h"

LeastDevice least;

// Those that bear on compute and transfer.
static const VkPhysicalDeviceLimits limits = {.maxUniformBufferRange = 16384,
                                              .maxPushConstantsSize = 128,
                                              .maxMemoryAllocationCount = 4096,
                                              .maxBoundDescriptorSets = 4,
                                              .maxPerStageDescriptorUniformBuffers = 12,
                                              .maxPerStageDescriptorStorageBuffers = 8,
                                              .maxPerStageDescriptorSampledImages = 16,
                                              .maxComputeSharedMemorySize = 16384,
                                              .maxComputeWorkGroupInvocations = 256,
                                              .maxComputeWorkGroupSize = {256, 128, 64},
                                              .minUniformBufferOffsetAlignment = 256,
                                              .minStorageBufferOffsetAlignment = 256,
                                              .nonCoherentAtomSize = 256,
                                              .timestampPeriod = 1};

enum {
    TYPE_DEVICE,
    TYPE_NOT_COHERENT,
    TYPE_HOST,
    TYPE_COUNT
};

static const VkMemoryType memory_types[TYPE_COUNT] = {
    [TYPE_DEVICE] = {VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0},
    [TYPE_NOT_COHERENT] = {VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT,
                           1},
    [TYPE_HOST] = {VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT, 1}};

static VkDeviceMemory last_host_memory;

static VkResult least_EnumeratePhysicalDevices(VkInstance instance, uint32_t *count,
                                               VkPhysicalDevice *devices) {
    (void)instance;
    *count = 1;
    if (devices) {
        *devices = least.handle;
    }
    return VK_SUCCESS;
}

static void least_GetPhysicalDeviceProperties(VkPhysicalDevice physical,
                                              VkPhysicalDeviceProperties *properties) {
    vkGetPhysicalDeviceProperties(physical, properties);
    properties->apiVersion = VK_API_VERSION_1_1;
    properties->deviceType = least.type;
    properties->limits = limits;
    properties->limits.maxStorageBufferRange = least.storage_range;
}

static void least_GetPhysicalDeviceProperties2(VkPhysicalDevice physical,
                                               VkPhysicalDeviceProperties2 *properties) {
    vkGetPhysicalDeviceProperties2(physical, properties);
    least_GetPhysicalDeviceProperties(physical, &properties->properties);
    for (VkBaseOutStructure *link = properties->pNext; link; link = link->pNext) {
        if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES) {
            ((VkPhysicalDeviceMaintenance3Properties *)link)->maxMemoryAllocationSize =
                LEAST_ALLOCATION_SIZE;
        }
    }
}

static void least_GetPhysicalDeviceQueueFamilyProperties(VkPhysicalDevice physical, uint32_t *count,
                                                         VkQueueFamilyProperties *families) {
    (void)physical;
    *count = 1;
    *families = (VkQueueFamilyProperties){VK_QUEUE_COMPUTE_BIT, 1, least.timestamp_bits, {1, 1, 1}};
}

static VkResult least_EnumerateDeviceExtensionProperties(VkPhysicalDevice physical,
                                                         const char *layer, uint32_t *count,
                                                         VkExtensionProperties *extensions) {
    VkResult result = vkEnumerateDeviceExtensionProperties(physical, layer, count, extensions);
    for (uint32_t i = 0; extensions && i < *count; i++) {
        if (strcmp(extensions[i].extensionName, VK_EXT_SUBGROUP_SIZE_CONTROL_EXTENSION_NAME) == 0) {
            extensions[i] = extensions[--*count];
        }
    }
    return result;
}

static void least_GetPhysicalDeviceMemoryProperties(VkPhysicalDevice physical,
                                                    VkPhysicalDeviceMemoryProperties *memory) {
    (void)physical;
    *memory = (VkPhysicalDeviceMemoryProperties){
        .memoryTypeCount = TYPE_COUNT,
        .memoryHeapCount = 2,
        .memoryHeaps = {{least.heap_bytes, VK_MEMORY_HEAP_DEVICE_LOCAL_BIT},
                        {least.heap_bytes, 0}}};
    memcpy(memory->memoryTypes, memory_types, sizeof memory_types);
}

static void least_GetBufferMemoryRequirements(VkDevice device, VkBuffer buffer,
                                              VkMemoryRequirements *needs) {
    vkGetBufferMemoryRequirements(device, buffer, needs);
    needs->memoryTypeBits = (1U << TYPE_COUNT) - 1;
}

// The library flushes nothing, so it must not take memory that needs that.
static VkResult least_AllocateMemory(VkDevice device, const VkMemoryAllocateInfo *info,
                                     const VkAllocationCallbacks *callbacks, VkDeviceMemory *made) {
    assert_true(info->allocationSize <= MIN(least.heap_bytes, LEAST_ALLOCATION_SIZE));
    assert_true(info->memoryTypeIndex == TYPE_DEVICE || info->memoryTypeIndex == TYPE_HOST);
    VkMemoryPropertyFlags flags = memory_types[info->memoryTypeIndex].propertyFlags;
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(least.handle, &offered);
    VkMemoryAllocateInfo real = *info;
    real.memoryTypeIndex = 0;
    while ((offered.memoryTypes[real.memoryTypeIndex].propertyFlags & flags) != flags) {
        real.memoryTypeIndex++;
    }
    VkResult result = vkAllocateMemory(device, &real, callbacks, made);
    last_host_memory = info->memoryTypeIndex == TYPE_HOST ? *made : VK_NULL_HANDLE;
    return result;
}

static VkResult least_MapMemory(VkDevice device, VkDeviceMemory memory, VkDeviceSize offset,
                                VkDeviceSize size, VkMemoryMapFlags flags, void **mapped) {
    assert_ptr_equal(memory, last_host_memory);
    return vkMapMemory(device, memory, offset, size, flags, mapped);
}

// A storage buffer is bound to its end, so its size is its range.
static VkResult least_CreateBuffer(VkDevice device, const VkBufferCreateInfo *info,
                                   const VkAllocationCallbacks *callbacks, VkBuffer *made) {
    assert_true(info->size <= least.storage_range);
    least.largest_buffer = MAX(least.largest_buffer, info->size);
    return vkCreateBuffer(device, info, callbacks, made);
}

static void least_UpdateDescriptorSets(VkDevice device, uint32_t count,
                                       const VkWriteDescriptorSet *writes, uint32_t copy_count,
                                       const VkCopyDescriptorSet *copies) {
    for (const VkWriteDescriptorSet *write = writes; write < writes + count; write++) {
        const VkDescriptorBufferInfo *range = write->pBufferInfo;
        if (write->descriptorType == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER) {
            assert_true(range->range <= limits.maxUniformBufferRange);
            assert_int_equal(range->offset % limits.minUniformBufferOffsetAlignment, 0);
        } else if (write->descriptorType == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER) {
            assert_int_equal(range->offset % limits.minStorageBufferOffsetAlignment, 0);
        }
    }
    vkUpdateDescriptorSets(device, count, writes, copy_count, copies);
}

static VkResult least_CreateDescriptorSetLayout(VkDevice device,
                                                const VkDescriptorSetLayoutCreateInfo *info,
                                                const VkAllocationCallbacks *callbacks,
                                                VkDescriptorSetLayout *made) {
    uint32_t room[VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT + 1] = {
        [VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER] = limits.maxPerStageDescriptorUniformBuffers,
        [VK_DESCRIPTOR_TYPE_STORAGE_BUFFER] = limits.maxPerStageDescriptorStorageBuffers,
        [VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE] = limits.maxPerStageDescriptorSampledImages};
    for (uint32_t i = 0; i < info->bindingCount; i++) {
        const VkDescriptorSetLayoutBinding *binding = &info->pBindings[i];
        assert_true(binding->descriptorCount <= room[binding->descriptorType]);
        room[binding->descriptorType] -= binding->descriptorCount;
    }
    return vkCreateDescriptorSetLayout(device, info, callbacks, made);
}

static VkResult least_CreatePipelineLayout(VkDevice device, const VkPipelineLayoutCreateInfo *info,
                                           const VkAllocationCallbacks *callbacks,
                                           VkPipelineLayout *made) {
    assert_true(info->setLayoutCount <= limits.maxBoundDescriptorSets);
    for (uint32_t i = 0; i < info->pushConstantRangeCount; i++) {
        VkPushConstantRange range = info->pPushConstantRanges[i];
        assert_true(range.offset + range.size <= limits.maxPushConstantsSize);
    }
    return vkCreatePipelineLayout(device, info, callbacks, made);
}

static VkResult least_CreatePipelineCache(VkDevice device, const VkPipelineCacheCreateInfo *info,
                                          const VkAllocationCallbacks *callbacks,
                                          VkPipelineCache *made) {
    least.cache_bytes = info->initialDataSize;
    return vkCreatePipelineCache(device, info, callbacks, made);
}

static VkResult least_CreateQueryPool(VkDevice device, const VkQueryPoolCreateInfo *info,
                                      const VkAllocationCallbacks *callbacks, VkQueryPool *made) {
    assert_true(least.timestamp_bits > 0);
    return vkCreateQueryPool(device, info, callbacks, made);
}

// Numbers of SPIR-V.
enum {
    HEADER_BOUND = 3,
    HEADER_WORDS = 5,
    OP_EXECUTION_MODE = 16,
    OP_CAPABILITY = 17,
    OP_TYPE_BOOL = 20,
    OP_TYPE_INT = 21,
    OP_TYPE_FLOAT = 22,
    OP_TYPE_VECTOR = 23,
    OP_TYPE_ARRAY = 28,
    OP_TYPE_POINTER = 32,
    OP_CONSTANT = 43,
    OP_SPEC_CONSTANT_OP = 52,
    OP_VARIABLE = 59,
    OP_SELECT = 169,
    MODE_LOCAL_SIZE = 17,
    CLASS_WORKGROUP = 4,
    CAPABILITY_SHADER = 1,
    CAPABILITY_ROUNDING_TO_EVEN = 4467
};

// Notes the bytes of a type, or the most that a constant can be. Any other has 0.
static void note_amount(uint32_t operation, const uint32_t *operands, uint32_t *amounts) {
    switch (operation) {
    case OP_TYPE_BOOL:
    case OP_TYPE_INT:
    case OP_TYPE_FLOAT:
        amounts[operands[0]] = 4;
        break;
    case OP_TYPE_VECTOR:
        amounts[operands[0]] = operands[2] == 2 ? 8 : 16;
        break;
    case OP_TYPE_ARRAY:
        amounts[operands[0]] = amounts[operands[1]] * amounts[operands[2]];
        break;
    case OP_TYPE_POINTER:
        amounts[operands[0]] = amounts[operands[2]];
        break;
    case OP_CONSTANT:
        amounts[operands[1]] = operands[2];
        break;
    case OP_SPEC_CONSTANT_OP:
        amounts[operands[1]] =
            operands[2] == OP_SELECT ? MAX(amounts[operands[4]], amounts[operands[5]]) : 0;
        break;
    default:
        break;
    }
}

static void check_workgroup(const uint32_t size[3]) {
    assert_true(size[0] * size[1] * size[2] <= limits.maxComputeWorkGroupInvocations);
    for (int axis = 0; axis < 3; axis++) {
        assert_true(size[axis] <= limits.maxComputeWorkGroupSize[axis]);
    }
}

static VkResult least_CreateShaderModule(VkDevice device, const VkShaderModuleCreateInfo *info,
                                         const VkAllocationCallbacks *callbacks,
                                         VkShaderModule *made) {
    const uint32_t *end = info->pCode + info->codeSize / sizeof *end;
    uint32_t *amounts = test_calloc(info->pCode[HEADER_BOUND], sizeof *amounts);
    uint32_t shared_bytes = 0;
    for (const uint32_t *words = info->pCode + HEADER_WORDS; words < end; words += *words >> 16) {
        uint32_t operation = *words & 0xffff;
        note_amount(operation, words + 1, amounts);
        if (operation == OP_CAPABILITY) {
            assert_true(words[1] == CAPABILITY_SHADER || words[1] == CAPABILITY_ROUNDING_TO_EVEN);
        } else if (operation == OP_EXECUTION_MODE && words[2] == MODE_LOCAL_SIZE) {
            check_workgroup(words + 3);
        } else if (operation == OP_VARIABLE && words[3] == CLASS_WORKGROUP) {
            assert_true(amounts[words[1]] > 0);
            shared_bytes += (amounts[words[1]] + 15) & ~15U;
        }
    }
    test_free(amounts);
    assert_true(shared_bytes <= limits.maxComputeSharedMemorySize);
    least.most_shared_bytes = MAX(least.most_shared_bytes, shared_bytes);
    return vkCreateShaderModule(device, info, callbacks, made);
}

static void least_CmdDispatch(VkCommandBuffer commands, uint32_t x, uint32_t y, uint32_t z) {
    assert_true(x <= LEAST_GROUP_COUNT && y <= LEAST_GROUP_COUNT && z <= LEAST_GROUP_COUNT);
    least.most_groups = MAX(least.most_groups, x);
    if (z > 0) {
        vkCmdDispatch(commands, x, y, z);
    }
}

const Hook least_device_hooks[] = {
    HOOK(least, EnumeratePhysicalDevices),
    HOOK(least, GetPhysicalDeviceProperties),
    HOOK(least, GetPhysicalDeviceProperties2),
    HOOK(least, GetPhysicalDeviceQueueFamilyProperties),
    HOOK(least, EnumerateDeviceExtensionProperties),
    HOOK(least, GetPhysicalDeviceMemoryProperties),
    HOOK(least, GetBufferMemoryRequirements),
    HOOK(least, AllocateMemory),
    HOOK(least, MapMemory),
    HOOK(least, CreateBuffer),
    HOOK(least, UpdateDescriptorSets),
    HOOK(least, CreateDescriptorSetLayout),
    HOOK(least, CreatePipelineLayout),
    HOOK(least, CreatePipelineCache),
    HOOK(least, CreateQueryPool),
    HOOK(least, CreateShaderModule),
    HOOK(least, CmdDispatch),
    {0},
};
