#include "engine.h"

#include <string.h>

#define assert_success(call) assert_int_equal(call, VK_SUCCESS)
#define FILLED VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL
#define DRAWN VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL
#define ALL_COMMANDS VK_PIPELINE_STAGE_ALL_COMMANDS_BIT

smalti_vulkan_device engine;

static smalti_vulkan_features features;
static VkCommandPool pool;

static void lock_queue(void *context) {
    assert_ptr_equal(context, &engine);
    assert_false(spy.queue_is_locked);
    spy.queue_is_locked = true;
}

static void unlock_queue(void *context) {
    assert_ptr_equal(context, &engine);
    spy.queue_is_locked = false;
}

// A software device is the last resort.
static void choose_physical_device(void) {
    VkPhysicalDevice devices[16];
    uint32_t count = LENGTH(devices);
    assert_true(vkEnumeratePhysicalDevices(engine.instance, &count, devices) >= VK_SUCCESS);
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(devices[i], &properties);
        if (i == 0 || properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) {
            engine.physical_device = devices[i];
        }
    }
}

// Every driver that the tests run on has compute in its first family.
static void create_device(void) {
    static const float priority = 1;
    static VkPhysicalDeviceSubgroupSizeControlFeaturesEXT subgroups = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES_EXT,
        .computeFullSubgroups = VK_TRUE};
    static const VkDeviceQueueCreateInfo queue = {.sType =
                                                      VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                                  .queueCount = 1,
                                                  .pQueuePriorities = &priority};
    static VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                      .queueCreateInfoCount = 1,
                                      .pQueueCreateInfos = &queue,
                                      .ppEnabledExtensionNames = features.extensions};
    assert_int_equal(smalti_vulkan_get_features(vkGetInstanceProcAddr, engine.instance,
                                                engine.physical_device, &features, NULL),
                     SMALTI_OK);
    info.pNext = features.compute_full_subgroups ? &subgroups : NULL;
    info.enabledExtensionCount = features.extension_count;
    assert_success(vkCreateDevice(engine.physical_device, &info, NULL, &engine.device));
    vkGetDeviceQueue(engine.device, 0, 0, &engine.queue);
    engine.created_with = &info;
}

int open_engine(void **state) {
    engine = (smalti_vulkan_device){.get_instance_proc_addr = spy_get_instance_proc_addr,
                                    .lock_queue = lock_queue,
                                    .unlock_queue = unlock_queue,
                                    .context = &engine};
    VkInstanceCreateInfo instance = {
        .sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
        .pApplicationInfo = &(VkApplicationInfo){.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                                 .apiVersion = VK_API_VERSION_1_1}};
    assert_success(vkCreateInstance(&instance, NULL, &engine.instance));
    choose_physical_device();
    create_device();
    VkCommandPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    assert_success(vkCreateCommandPool(engine.device, &info, NULL, &pool));
    smalti_error error;
    *state = smalti_renderer_create_on_device(&engine, NULL, &error);
    if (!*state) {
        fail_msg("%s", error.message);
    }
    print_message("on %s\n", smalti_renderer_name(*state));
    return 0;
}

int close_engine(void **state) {
    smalti_renderer_destroy(*state);
    vkDestroyCommandPool(engine.device, pool, NULL);
    vkDestroyDevice(engine.device, NULL);
    vkDestroyInstance(engine.instance, NULL);
    return 0;
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(engine.physical_device, &offered);
    VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size};
    while (!(needs.memoryTypeBits >> info.memoryTypeIndex & 1) ||
           (offered.memoryTypes[info.memoryTypeIndex].propertyFlags & flags) != flags) {
        assert_true(++info.memoryTypeIndex < offered.memoryTypeCount);
    }
    VkDeviceMemory memory = VK_NULL_HANDLE;
    assert_success(vkAllocateMemory(engine.device, &info, NULL, &memory));
    return memory;
}

static const VkImageSubresourceRange whole_image = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

static void create_image(Job *job, VkFormat format) {
    VkImageCreateInfo info = {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = format,
                              .extent = {job->width, job->height, 1},
                              .mipLevels = 1,
                              .arrayLayers = 1,
                              .samples = VK_SAMPLE_COUNT_1_BIT,
                              .usage = VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT |
                                       VK_IMAGE_USAGE_SAMPLED_BIT};
    VkMemoryRequirements needs;
    assert_success(vkCreateImage(engine.device, &info, NULL, &job->image));
    vkGetImageMemoryRequirements(engine.device, job->image, &needs);
    job->image_memory = allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    assert_success(vkBindImageMemory(engine.device, job->image, job->image_memory, 0));
    VkImageViewCreateInfo view = {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  .image = job->image,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                  .format = format,
                                  .subresourceRange = whole_image};
    assert_success(vkCreateImageView(engine.device, &view, NULL, &job->view));
}

static void create_buffer(Job *job, size_t size) {
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                               .size = size,
                               .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                        VK_BUFFER_USAGE_TRANSFER_DST_BIT};
    VkMemoryRequirements needs;
    assert_success(vkCreateBuffer(engine.device, &info, NULL, &job->buffer));
    vkGetBufferMemoryRequirements(engine.device, job->buffer, &needs);
    job->buffer_memory =
        allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    assert_success(vkBindBufferMemory(engine.device, job->buffer, job->buffer_memory, 0));
    assert_success(
        vkMapMemory(engine.device, job->buffer_memory, 0, size, 0, (void **)&job->mapped));
}

static VkBufferImageCopy whole_copy(const Job *job) {
    return (VkBufferImageCopy){.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                               .imageExtent = {job->width, job->height, 1}};
}

static void change_layout(const Job *job, VkImageLayout from, VkImageLayout to) {
    VkImageMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                    .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                    .oldLayout = from,
                                    .newLayout = to,
                                    .image = job->image,
                                    .subresourceRange = whole_image};
    vkCmdPipelineBarrier(job->commands, ALL_COMMANDS, ALL_COMMANDS, 0, 0, NULL, 0, NULL, 1,
                         &barrier);
}

// No barrier follows the copy: the frame's own must do.
Job job_begin(Picture before, VkFormat format) {
    Job job = {.width = before.width, .height = before.height};
    create_image(&job, format);
    create_buffer(&job, picture_size(before));
    memcpy(job.mapped, before.pixels, picture_size(before));
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = pool,
                                        .commandBufferCount = 1};
    assert_success(vkAllocateCommandBuffers(engine.device, &info, &job.commands));
    assert_success(vkCreateFence(engine.device,
                                 &(VkFenceCreateInfo){.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO},
                                 NULL, &job.fence));
    assert_success(vkBeginCommandBuffer(
        job.commands,
        &(VkCommandBufferBeginInfo){.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO}));
    change_layout(&job, VK_IMAGE_LAYOUT_UNDEFINED, FILLED);
    VkBufferImageCopy copy = whole_copy(&job);
    vkCmdCopyBufferToImage(job.commands, job.buffer, job.image, FILLED, 1, &copy);
    return job;
}

smalti_frame_target job_target(const Job *job) {
    return (smalti_frame_target){.image = job->image,
                                 .width = job->width,
                                 .height = job->height,
                                 .layout_before = FILLED,
                                 .layout_after = DRAWN};
}

void job_record(Job *job, smalti_frame *frame, smalti_frame_target target) {
    Spy before = spy;
    assert_int_equal(smalti_frame_record(frame, job->commands, &target, NULL), SMALTI_OK);
    assert_int_equal(spy.creations + spy.submits + spy.waits,
                     before.creations + before.submits + before.waits);
    job->frame = frame;
}

// A frame's own barrier must order the copy after it.
void job_submit(const Job *job) {
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    VkBufferImageCopy copy = whole_copy(job);
    if (job->frame) {
        vkCmdCopyImageToBuffer(job->commands, job->image, DRAWN, job->buffer, 1, &copy);
        vkCmdPipelineBarrier(job->commands, VK_PIPELINE_STAGE_TRANSFER_BIT,
                             VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, NULL, 0, NULL);
    } else {
        change_layout(job, FILLED, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    }
    assert_success(vkEndCommandBuffer(job->commands));
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = 1,
                           .pCommandBuffers = &job->commands};
    assert_success(vkQueueSubmit(engine.queue, 1, &submit, job->fence));
}

Picture job_end(Job *job) {
    Picture picture = {0};
    smalti_error error;
    assert_success(vkWaitForFences(engine.device, 1, &job->fence, VK_TRUE, UINT64_MAX));
    if (!job->frame || smalti_frame_check(job->frame, &error) == SMALTI_OK) {
        picture = picture_create(job->width, job->height);
        memcpy(picture.pixels, job->mapped, picture_size(picture));
    } else if (!driver_cut_a_loop(&error)) {
        fail_msg("%s", error.message);
    }
    smalti_frame_release(job->frame);
    vkFreeCommandBuffers(engine.device, pool, 1, &job->commands);
    vkDestroyFence(engine.device, job->fence, NULL);
    vkDestroyImageView(engine.device, job->view, NULL);
    vkDestroyImage(engine.device, job->image, NULL);
    vkDestroyBuffer(engine.device, job->buffer, NULL);
    vkFreeMemory(engine.device, job->image_memory, NULL);
    vkFreeMemory(engine.device, job->buffer_memory, NULL);
    return picture;
}

Picture run_frame(smalti_frame *frame, Picture before, VkFormat format) {
    Job job = job_begin(before, format);
    job_record(&job, frame, job_target(&job));
    job_submit(&job);
    return job_end(&job);
}

smalti_frame *prepare_frame(smalti_renderer *renderer, const smalti_scene *scene,
                            const smalti_render_options *options,
                            const smalti_frame_options *frame_options) {
    smalti_error error;
    smalti_frame *frame = smalti_frame_prepare(renderer, scene, options, frame_options, &error);
    if (!frame) {
        fail_msg("%s", error.message);
    }
    return frame;
}
