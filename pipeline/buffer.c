#include "pipeline/buffer.h"

#define MAPPABLE (VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)

static const struct {
    VkMemoryPropertyFlags needed, preferred;
} memory_kinds[] = {
    [MEMORY_DEVICE] = {0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT},
    [MEMORY_HOST] = {MAPPABLE, VK_MEMORY_PROPERTY_HOST_CACHED_BIT},
    [MEMORY_SHARED] = {MAPPABLE, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT},
};

// Vulkan lists the plainest type first. Returns VK_MAX_MEMORY_TYPES if there is none.
static uint32_t find_type(const Device *device, uint32_t allowed, VkMemoryPropertyFlags flags) {
    const VkPhysicalDeviceMemoryProperties *memory = &device->capabilities.memory;
    for (uint32_t i = 0; i < memory->memoryTypeCount; i++) {
        if ((allowed >> i & 1) && (memory->memoryTypes[i].propertyFlags & flags) == flags) {
            return i;
        }
    }
    return VK_MAX_MEMORY_TYPES;
}

static VkDeviceSize heap_bytes(const Device *device, uint32_t type) {
    const VkPhysicalDeviceMemoryProperties *memory = &device->capabilities.memory;
    return memory->memoryHeaps[memory->memoryTypes[type].heapIndex].size;
}

bool has_shared_memory(const Device *device) {
    uint32_t type = find_type(device, UINT32_MAX, MAPPABLE | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    return type < VK_MAX_MEMORY_TYPES &&
           heap_bytes(device, type) == device->capabilities.info.memory_bytes;
}

// Vulkan promises a buffer some type that can be mapped.
static smalti_status allocate_memory(const Device *device, Buffer *buffer, MemoryKind kind,
                                     smalti_error *error) {
    VkMemoryRequirements needs;
    device->vulkan.GetBufferMemoryRequirements(device->handle, buffer->handle, &needs);
    VkMemoryPropertyFlags needed = memory_kinds[kind].needed;
    uint32_t type = find_type(device, needs.memoryTypeBits, needed | memory_kinds[kind].preferred);
    type = type < VK_MAX_MEMORY_TYPES ? type : find_type(device, needs.memoryTypeBits, needed);
    if (needs.size > heap_bytes(device, type)) {
        return vulkan_status(VK_ERROR_OUT_OF_DEVICE_MEMORY, "a buffer larger than its heap", error);
    }
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size,
                                 .memoryTypeIndex = type};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    DEVICE_TRY(device, error, AllocateMemory, &info, NULL, &memory);
    buffer->memory = memory;
    DEVICE_TRY(device, error, BindBufferMemory, buffer->handle, memory, 0);
    if (kind != MEMORY_DEVICE) {
        void *mapped = NULL;
        DEVICE_TRY(device, error, MapMemory, memory, 0, VK_WHOLE_SIZE, 0, &mapped);
        buffer->mapped = mapped;
    }
    return SMALTI_OK;
}

smalti_status buffer_reserve(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                             smalti_error *error) {
    if (size <= buffer->size) {
        return SMALTI_OK;
    }
    if (size > device->capabilities.info.max_buffer_bytes) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "a buffer's size, %zu bytes, is past the limit of %s", size,
                    device->capabilities.info.name);
    }
    buffer_free(device, buffer);
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size,
        .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    DEVICE_CREATE(device, error, Buffer, &info, &buffer->handle);
    smalti_status status = allocate_memory(device, buffer, kind, error);
    if (status != SMALTI_OK) {
        buffer_free(device, buffer);
        return status;
    }
    buffer->size = size;
    buffer->serial = ++device->buffers_made;
    return SMALTI_OK;
}

smalti_status buffer_try(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                         bool *has_room, smalti_error *error) {
    smalti_error failure;
    smalti_status status = buffer_reserve(device, buffer, kind, size, &failure);
    *has_room = status == SMALTI_OK;
    return *has_room || status == SMALTI_ERROR_MEMORY ? SMALTI_OK
                                                      : FAIL(error, status, "%s", failure.message);
}

smalti_status buffer_reserve_spare(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                                   size_t spare, smalti_error *error) {
    size_t roomy = MIN(size + spare, device->capabilities.info.max_buffer_bytes);
    bool has_room = false;
    if (roomy > size) {
        TRY(buffer_try(device, buffer, kind, roomy, &has_room, error));
    }
    return buffer_reserve(device, buffer, kind, size, error);
}

smalti_status buffer_grow(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                          smalti_error *error) {
    return size <= buffer->size ? SMALTI_OK
                                : buffer_reserve_spare(device, buffer, kind, size, size / 4, error);
}

void buffer_free(const Device *device, Buffer *buffer) {
    if (buffer->handle) {
        device->vulkan.DestroyBuffer(device->handle, buffer->handle, NULL);
        device->vulkan.FreeMemory(device->handle, buffer->memory, NULL);
    }
    *buffer = (Buffer){0};
}

void buffer_copy(const Device *device, const Buffer *from, const Buffer *to, VkBufferCopy part) {
    device->vulkan.CmdCopyBuffer(device->recording, from->handle, to->handle, 1, &part);
}
