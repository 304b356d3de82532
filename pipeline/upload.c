#include "pipeline/upload.h"

#include <string.h>

#include "base/clock.h"

enum {
    // One processor cannot fill the bus, so large uploads are shared out in parts of this size.
    PART_BYTES = 64 << 10,
    // An upload repays waking the others if it is this large, or would take this long.
    LEAST_SHARED_BYTES = 256 << 10,
    LEAST_SHARED_US = 130,
    // Memory that another processor has read is slower to record into, so more is needed of that.
    LEAST_SHARED_REUSED_BYTES = 1536 << 10,
    // Past the two that sharing takes.
    BYTES_PER_WORKER = 256 << 10
};

typedef struct {
    const UploadPart *parts;
    uint8_t *destination;
} CopyJob;

smalti_status upload_add(Uploader *uploader, const void *source, size_t offset, size_t size,
                         smalti_error *error) {
    for (size_t done = 0; done < size; done += PART_BYTES) {
        UploadPart part = {(const uint8_t *)source + done, offset + done,
                           MIN(size - done, PART_BYTES), uploader->total_size + done};
        if (!ARRAY_PUSH(&uploader->parts, part)) {
            return FAIL_MEMORY(error);
        }
    }
    uploader->total_size += size;
    return SMALTI_OK;
}

static void copy_directly(void *context, size_t task, uint32_t worker) {
    (void)worker;
    const CopyJob *job = context;
    const UploadPart *part = &job->parts[task];
    memcpy(job->destination + part->offset, part->source, part->size);
}

static void copy_to_staging(void *context, size_t task, uint32_t worker) {
    (void)worker;
    const CopyJob *job = context;
    const UploadPart *part = &job->parts[task];
    memcpy(job->destination + part->staged_offset, part->source, part->size);
}

// Hosts differ severalfold in how fast one processor writes, so the first parts are timed.
static bool is_worth_sharing(const Uploader *uploader, size_t copied_bytes, double start_us) {
    double left_bytes = (double)(uploader->total_size - copied_bytes);
    return uploader->total_size - uploader->reused_size >= LEAST_SHARED_BYTES ||
           uploader->total_size >= LEAST_SHARED_REUSED_BYTES ||
           (copied_bytes >= PART_BYTES &&
            (clock_us() - start_us) * left_bytes > LEAST_SHARED_US * (double)copied_bytes);
}

static void copy_parts(const Uploader *uploader, WorkerTask *copy, uint8_t *destination) {
    CopyJob job = {uploader->parts.items, destination};
    double start_us = clock_us();
    for (size_t left = uploader->parts.count; left > 0; left--, job.parts++) {
        if (is_worth_sharing(uploader, job.parts->staged_offset, start_us)) {
            uint32_t hands =
                workers_for(uploader->workers, 2 + uploader->total_size / BYTES_PER_WORKER);
            workers_run_on(uploader->workers, hands, left, copy, &job);
            return;
        }
        copy(&job, 0, 0);
    }
}

// Parts that follow one another become one copy.
void upload_record(const Device *device, const Uploader *uploader, const Buffer *buffer) {
    device_barrier(device, COMPUTE | TRANSFER, TRANSFER);
    const UploadPart *end = uploader->parts.items + uploader->parts.count;
    for (const UploadPart *part = uploader->parts.items; part < end;) {
        VkBufferCopy copy = {part->staged_offset, part->offset, 0};
        for (; part < end && part->offset == copy.dstOffset + copy.size; part++) {
            copy.size += part->size;
        }
        buffer_copy(device, &uploader->staging, buffer, copy);
    }
    device_barrier(device, TRANSFER, COMPUTE);
}

smalti_status upload_send(Device *device, Uploader *uploader, const Buffer *buffer,
                          smalti_error *error) {
    if (uploader->total_size == 0) {
        return SMALTI_OK;
    }
    if (buffer->mapped) {
        copy_parts(uploader, copy_directly, buffer->mapped);
        return SMALTI_OK;
    }
    TRY(buffer_grow(device, &uploader->staging, MEMORY_HOST, uploader->total_size, error));
    copy_parts(uploader, copy_to_staging, uploader->staging.mapped);
    uploader->is_staged = true;
    return SMALTI_OK;
}

void upload_reset(Uploader *uploader) {
    uploader->parts.count = 0;
    uploader->total_size = 0;
    uploader->reused_size = 0;
    uploader->is_staged = false;
}

void upload_free(const Device *device, Uploader *uploader) {
    buffer_free(device, &uploader->staging);
    ARRAY_FREE(&uploader->parts);
}
