#include "pipeline/bindings.h"

static VkDescriptorType type_of(Binding binding) {
    if (binding == BINDING_TEXTURE) {
        return VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    }
    return binding == BINDING_CONFIG ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                     : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

smalti_status bindings_create_layout(const Device *device, VkDescriptorSetLayout *layout,
                                     smalti_error *error) {
    VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        bindings[i] =
            (VkDescriptorSetLayoutBinding){i, type_of(i), 1, VK_SHADER_STAGE_COMPUTE_BIT, NULL};
    }
    VkDescriptorSetLayoutCreateInfo info = {.sType =
                                                VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                            .bindingCount = BINDING_COUNT,
                                            .pBindings = bindings};
    DEVICE_CREATE(device, error, DescriptorSetLayout, &info, layout);
    return SMALTI_OK;
}

smalti_status bindings_create(const Device *device, VkDescriptorSetLayout layout,
                              Bindings *bindings, smalti_error *error) {
    if (bindings->set) {
        return SMALTI_OK;
    }
    bindings_free(device, bindings);
    VkDescriptorPoolSize sizes[BINDING_COUNT];
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        sizes[i] = (VkDescriptorPoolSize){type_of(i), 1};
    }
    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = 1,
                                       .poolSizeCount = BINDING_COUNT,
                                       .pPoolSizes = sizes};
    DEVICE_CREATE(device, error, DescriptorPool, &pool, &bindings->pool);
    VkDescriptorSetAllocateInfo set = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = bindings->pool,
                                       .descriptorSetCount = 1,
                                       .pSetLayouts = &layout};
    DEVICE_TRY(device, error, AllocateDescriptorSets, &set, &bindings->set);
    return SMALTI_OK;
}

void bindings_free(const Device *device, Bindings *bindings) {
    if (bindings->pool) {
        device->vulkan.DestroyDescriptorPool(device->handle, bindings->pool, NULL);
    }
    *bindings = (Bindings){0};
}

static void write_descriptor(const Device *device, const Bindings *bindings, Binding binding,
                             const VkDescriptorBufferInfo *buffer,
                             const VkDescriptorImageInfo *image) {
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = bindings->set,
                                  .dstBinding = binding,
                                  .descriptorCount = 1,
                                  .descriptorType = type_of(binding),
                                  .pImageInfo = image,
                                  .pBufferInfo = buffer};
    device->vulkan.UpdateDescriptorSets(device->handle, 1, &write, 0, NULL);
}

// A buffer that has grown may have the handle of the one that it replaced, but not its serial.
void bindings_set(const Device *device, Bindings *bindings, Binding binding, const Buffer *buffer) {
    if (buffer->size == 0 || bindings->bound_serials[binding] == buffer->serial) {
        return;
    }
    VkDescriptorBufferInfo range = {buffer->handle, binding == BINDING_CONTROL ? CONTROL_OFFSET : 0,
                                    binding == BINDING_CONFIG ? CONTROL_OFFSET : VK_WHOLE_SIZE};
    write_descriptor(device, bindings, binding, &range, NULL);
    bindings->bound_serials[binding] = buffer->serial;
}

void bindings_set_texture(const Device *device, const Bindings *bindings, VkImageView view,
                          VkImageLayout layout) {
    write_descriptor(device, bindings, BINDING_TEXTURE, NULL,
                     &(VkDescriptorImageInfo){.imageView = view, .imageLayout = layout});
}
