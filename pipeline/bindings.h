// A descriptor set, of the one layout that all kernels share.
#ifndef SMALTI_PIPELINE_BINDINGS_H
#define SMALTI_PIPELINE_BINDINGS_H

#include "pipeline/buffer.h"

// As the shaders number them. Only those that a kernel uses need be set.
typedef enum {
    BINDING_CONFIG,
    BINDING_CONTROL,
    BINDING_RESIDENT,
    BINDING_WORK,
    BINDING_TARGET,
    BINDING_OUTCOME,
    BINDING_TEXTURE,
    BINDING_COUNT
} Binding;

// The config and the rest of the control block share a buffer. No device needs more alignment.
#define CONTROL_OFFSET 256u

typedef struct {
    VkDescriptorPool pool;
    VkDescriptorSet set;
    uint64_t bound_serials[BINDING_COUNT];
} Bindings;

smalti_status bindings_create_layout(const Device *device, VkDescriptorSetLayout *layout,
                                     smalti_error *error);

// Does nothing if they have been made.
smalti_status bindings_create(const Device *device, VkDescriptorSetLayout layout,
                              Bindings *bindings, smalti_error *error);
void bindings_free(const Device *device, Bindings *bindings);

// No commands that use the set may be running.
void bindings_set(const Device *device, Bindings *bindings, Binding binding, const Buffer *buffer);
void bindings_set_texture(const Device *device, const Bindings *bindings, VkImageView view,
                          VkImageLayout layout);

#endif
