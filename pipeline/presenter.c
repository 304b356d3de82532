#include "pipeline/presenter.h"

#include "render/renderer.h"

static smalti_status create_flight(const Device *device, Flight *flight, smalti_error *error) {
    VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    DEVICE_CREATE(device, error, Fence, &fence, &flight->finished);
    TRY(create_semaphore(device, &flight->acquired, error));
    return device_create_commands(device, 1, &flight->commands, error);
}

smalti_status presenter_open(Presenter *presenter, const Vulkan *vulkan,
                             const smalti_window_options *options, smalti_error *error) {
    VkSurfaceKHR surface = VK_NULL_HANDLE;
    TRY(vulkan_status(options->create_surface(options->context, vulkan->instance, &surface),
                      "create_surface", error));
    if (!surface) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "create_surface gave no surface");
    }
    presenter->surface = surface;
    TRY(renderer_create_on((DeviceSource){.instance = vulkan, .surface = surface},
                           options->renderer, &presenter->renderer, error));
    presenter->device = &((Gpu *)presenter->renderer->backends.gpu)->device;
    for (size_t i = 0; i < FRAMES_IN_FLIGHT; i++) {
        TRY(create_flight(presenter->device, &presenter->flights[i], error));
    }
    return SMALTI_OK;
}

void presenter_close(Presenter *presenter, const Vulkan *vulkan) {
    const Device *device = presenter->device;
    if (device) {
        device->vulkan.QueueWaitIdle(device->queue);
        swapchain_free(device, &presenter->swapchain);
        for (size_t i = 0; i < FRAMES_IN_FLIGHT; i++) {
            Flight *flight = &presenter->flights[i];
            device->vulkan.DestroyFence(device->handle, flight->finished, NULL);
            device->vulkan.DestroySemaphore(device->handle, flight->acquired, NULL);
            buffer_free(device, &flight->pixels);
        }
    }
    smalti_renderer_destroy(presenter->renderer);
    if (presenter->surface) {
        vulkan->DestroySurfaceKHR(vulkan->instance, presenter->surface, NULL);
    }
    *presenter = (Presenter){0};
}

smalti_status presenter_land(Presenter *presenter, Flight *flight, smalti_error *error) {
    smalti_status status = SMALTI_OK;
    if (flight->is_running) {
        status = device_wait(presenter->device, flight->finished, error);
    }
    if (flight->is_running && flight->frame && status == SMALTI_OK) {
        status = smalti_frame_check(flight->frame, error);
    }
    smalti_frame_release(flight->frame);
    flight->frame = NULL;
    flight->is_running = false;
    return status;
}

// A lost surface shows here at the latest, as the only way for its capabilities to be outdated.
smalti_status presenter_begin(Presenter *presenter, VkExtent2D size, bool vsync, Flight **flight,
                              smalti_error *error) {
    *flight = &presenter->flights[presenter->next];
    TRY(presenter_land(presenter, *flight, error));
    smalti_status status = swapchain_update(presenter->device, presenter->surface,
                                            &presenter->swapchain, size, vsync, error);
    presenter->is_broken = status == SMALTI_ERROR_OUTDATED;
    return status;
}

static void record_pixels(const Device *device, const Buffer *pixels,
                          const smalti_frame_target *target) {
    const VkImageLayout layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    VkBufferImageCopy copy = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                              .imageExtent = {target->width, target->height, 1}};
    record_transition(device, target, target->layout_before, layout);
    device->vulkan.CmdCopyBufferToImage(device->recording, pixels->handle, target->image, layout, 1,
                                        &copy);
    record_transition(device, target, layout, target->layout_after);
}

static smalti_status record_flight(Presenter *presenter, const Flight *flight, uint32_t image,
                                   smalti_error *error) {
    Device *device = presenter->device;
    const Swapchain *swapchain = &presenter->swapchain;
    smalti_frame_target target = {.image = swapchain->images.items[image],
                                  .width = swapchain->extent.width,
                                  .height = swapchain->extent.height,
                                  .layout_after = VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    VULKAN_TRY(&device->vulkan, error, BeginCommandBuffer, flight->commands, &begin);
    device->recording = flight->commands;
    if (flight->frame) {
        TRY(smalti_frame_record(flight->frame, flight->commands, &target, error));
    } else {
        record_pixels(device, &flight->pixels, &target);
    }
    VULKAN_TRY(&device->vulkan, error, EndCommandBuffer, flight->commands);
    return SMALTI_OK;
}

static smalti_status submit_flight(Presenter *presenter, Flight *flight, uint32_t image,
                                   smalti_error *error) {
    const Device *device = presenter->device;
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .waitSemaphoreCount = 1,
                           .pWaitSemaphores = &flight->acquired,
                           .pWaitDstStageMask = &(VkPipelineStageFlags){TRANSFER},
                           .commandBufferCount = 1,
                           .pCommandBuffers = &flight->commands,
                           .signalSemaphoreCount = 1,
                           .pSignalSemaphores = &presenter->swapchain.drawn.items[image]};
    TRY(record_flight(presenter, flight, image, error));
    DEVICE_TRY(device, error, ResetFences, 1, &flight->finished);
    VULKAN_TRY(&device->vulkan, error, QueueSubmit, device->queue, 1, &submit, flight->finished);
    flight->is_running = true;
    return SMALTI_OK;
}

smalti_status presenter_show(Presenter *presenter, Flight *flight, smalti_error *error) {
    uint32_t image = 0;
    TRY(swapchain_acquire(presenter->device, &presenter->swapchain, flight->acquired, &image,
                          error));
    // An image that is not presented would never be given back, nor its semaphores waited for. A
    // present that is only outdated does both.
    presenter->is_broken = true;
    TRY(submit_flight(presenter, flight, image, error));
    presenter->next = (presenter->next + 1) % FRAMES_IN_FLIGHT;
    smalti_status status =
        swapchain_present(presenter->device, &presenter->swapchain, image, error);
    presenter->is_broken = status != SMALTI_OK && status != SMALTI_ERROR_OUTDATED;
    return status;
}
