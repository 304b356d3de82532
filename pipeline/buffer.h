// Buffers that grow to a high-water mark. Each has an allocation of its own.
#ifndef SMALTI_PIPELINE_BUFFER_H
#define SMALTI_PIPELINE_BUFFER_H

#include "pipeline/device.h"

typedef enum {
    MEMORY_DEVICE,
    MEMORY_HOST,  // Mapped, and quick for the host to read and write.
    MEMORY_SHARED // Mapped device memory, which the host may only write. Not every device has it.
} MemoryKind;

typedef struct {
    VkBuffer handle;
    VkDeviceMemory memory;
    size_t size;
    uint8_t *mapped;
    uint64_t serial; // No other buffer of the device has had it.
} Buffer;

// Whether the host can write all of the device's memory directly.
bool has_shared_memory(const Device *device);

// Makes the buffer at least this large. If it must grow, its content is lost.
smalti_status buffer_reserve(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                             smalti_error *error);

// The same, but a want of memory is no error. It leaves the buffer empty.
smalti_status buffer_try(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                         bool *has_room, smalti_error *error);

// Reserves `spare` bytes more, if the device has them.
smalti_status buffer_reserve_spare(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                                   size_t spare, smalti_error *error);

// Reserves with room to spare, for a size that changes a little from frame to frame.
smalti_status buffer_grow(Device *device, Buffer *buffer, MemoryKind kind, size_t size,
                          smalti_error *error);
void buffer_free(const Device *device, Buffer *buffer);

void buffer_copy(const Device *device, const Buffer *from, const Buffer *to, VkBufferCopy part);

#endif
