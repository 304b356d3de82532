// What a program with its own device has: the device, and images that it draws into and reads.
// A call that cannot do its job fails the test.
#ifndef SMALTI_TESTS_ENGINE_H
#define SMALTI_TESTS_ENGINE_H

#include "drawings.h"
#include "spy.h"

// Every function of the library's own goes through the spy.
extern smalti_vulkan_device engine;

// A cmocka group's set-up and tear-down. Its state is a renderer with the default options.
int open_engine(void **state);
int close_engine(void **state);

// An image, and commands that fill it, run whatever is recorded, and read it back.
typedef struct {
    uint32_t width, height;
    VkImage image;
    VkImageView view;
    VkBuffer buffer;
    VkDeviceMemory image_memory, buffer_memory;
    uint8_t *mapped;
    VkCommandBuffer commands;
    VkFence fence;
    smalti_frame *frame; // Checked and released when the job ends.
} Job;

// Leaves the commands open, with the picture in the image.
Job job_begin(Picture before, VkFormat format);

// The whole of the job's image.
smalti_frame_target job_target(const Job *job);

void job_record(Job *job, smalti_frame *frame, smalti_frame_target target);

// With no frame recorded, it leaves the image ready to be a texture.
void job_submit(const Job *job);

// Waits, frees the job, and gives the image. It has no pixels if the driver cut a loop.
Picture job_end(Job *job);

// All of the above.
Picture run_frame(smalti_frame *frame, Picture before, VkFormat format);

smalti_frame *prepare_frame(smalti_renderer *renderer, const smalti_scene *scene,
                            const smalti_render_options *options,
                            const smalti_frame_options *frame_options);

#endif
