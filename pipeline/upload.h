// Gets words from the host into a device buffer, directly where that is mapped, or else by staging.
#ifndef SMALTI_PIPELINE_UPLOAD_H
#define SMALTI_PIPELINE_UPLOAD_H

#include "base/workers.h"
#include "pipeline/buffer.h"

typedef struct {
    const void *source;
    size_t offset, size; // In bytes of the buffer.
    size_t staged_offset;
} UploadPart;

typedef struct {
    Workers *workers; // Borrowed.
    Buffer staging;
    ARRAY(UploadPart) parts;
    size_t total_size;
    size_t reused_size; // The part of it that a canvas is likely to record into again.
    bool is_staged;     // The commands of upload_record must run before any that read the buffer.
} Uploader;

// The source must stay as it is until upload_send.
smalti_status upload_add(Uploader *uploader, const void *source, size_t offset, size_t size,
                         smalti_error *error);

smalti_status upload_send(Device *device, Uploader *uploader, const Buffer *buffer,
                          smalti_error *error);

void upload_record(const Device *device, const Uploader *uploader, const Buffer *buffer);

// Forgets the parts, staged or not.
void upload_reset(Uploader *uploader);
void upload_free(const Device *device, Uploader *uploader);

#endif
