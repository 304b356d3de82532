// Records a prepared frame into the caller's commands. Nothing here waits, allocates or fails once
// the arguments have been checked.
#include "pipeline/frame.h"

#define ALL_COMMANDS VK_PIPELINE_STAGE_ALL_COMMANDS_BIT

void record_transition(const Device *device, const smalti_frame_target *target, VkImageLayout from,
                       VkImageLayout to) {
    VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = target->image,
        .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, target->mip_level, 1, target->array_layer,
                             1}};
    device->vulkan.CmdPipelineBarrier(device->recording, ALL_COMMANDS, ALL_COMMANDS, 0, 0, NULL, 0,
                                      NULL, 1, &barrier);
}

// Where a part of the picture lies in the target buffer and in the image.
static VkBufferImageCopy copy_of(const smalti_frame *frame, const smalti_frame_target *target,
                                 smalti_region part) {
    Box held = region_box(frame->drawn);
    size_t column = part.x - (uint32_t)held.x0 * TILE_SIZE;
    size_t row = part.y - (uint32_t)held.y0 * TILE_SIZE;
    return (VkBufferImageCopy){
        .bufferOffset = row * box_stride(held) + column * sizeof(uint32_t),
        .bufferRowLength = (uint32_t)(box_stride(held) / sizeof(uint32_t)),
        .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, target->mip_level, target->array_layer, 1},
        .imageOffset = {(int32_t)(target->x + part.x - frame->region.x),
                        (int32_t)(target->y + part.y - frame->region.y), 0},
        .imageExtent = {part.width, part.height, 1}};
}

static void record_pass(smalti_frame *frame, const FrameStep *step) {
    const Workspace *workspace = &frame->workspace;
    const Device *device = &workspace->gpu->device;
    Schedule schedule = step->pass.schedule;
    device_barrier(device, COMPUTE | TRANSFER, TRANSFER);
    device->vulkan.CmdUpdateBuffer(device->recording, workspace->control.handle, 0, sizeof(Config),
                                   &step->pass.config);
    buffer_copy(device, &workspace->control_source, &workspace->control,
                (VkBufferCopy){step->control_offset + CONTROL_OFFSET, CONTROL_OFFSET,
                               schedule.control_bytes - CONTROL_OFFSET});
    device_barrier(device, COMPUTE | TRANSFER, COMPUTE);
    for (size_t stage = 0; frame->has_geometry && stage < LAST_STAGE; stage++) {
        schedule.pipelines[stage] = VK_NULL_HANDLE;
    }
    record_stages(workspace->gpu, &schedule, &frame->stopwatch);
}

static void record_sources(smalti_frame *frame) {
    const Workspace *workspace = &frame->workspace;
    const Device *device = &workspace->gpu->device;
    device_barrier(device, ALL_COMMANDS, COMPUTE | TRANSFER);
    stopwatch_start(device, &frame->stopwatch);
    if (workspace->residency.uploader.is_staged) {
        upload_record(device, &workspace->residency.uploader, &workspace->residency.buffer);
    }
    textures_record(&frame->textures, workspace->gpu, &frame->stopwatch);
}

static void record_steps(smalti_frame *frame) {
    for (size_t i = 0; i < frame->steps.count; i++) {
        const FrameStep *step = &frame->steps.items[i];
        if (step->is_pass) {
            record_pass(frame, step);
        } else {
            record_batch(&frame->workspace, &step->batch, &frame->stopwatch);
        }
    }
    stopwatch_stop(&frame->workspace.gpu->device, &frame->stopwatch);
}

// Leaves the image as a transfer's destination.
static void record_picture(smalti_frame *frame, const smalti_frame_target *target) {
    const Device *device = &frame->workspace.gpu->device;
    VkBuffer buffer = frame->workspace.target.handle;
    VkImageLayout layout = target->layout_before;
    record_sources(frame);
    if (frame->loads) {
        VkBufferImageCopy copy = copy_of(frame, target, frame->drawn);
        layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
        record_transition(device, target, target->layout_before, layout);
        device->vulkan.CmdCopyImageToBuffer(device->recording, target->image, layout, buffer, 1,
                                            &copy);
    }
    record_steps(frame);
    device_barrier(device, COMPUTE, TRANSFER | VK_PIPELINE_STAGE_HOST_BIT);
    record_transition(device, target, layout, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    for (size_t i = 0; i < frame->parts.count; i++) {
        VkBufferImageCopy copy = copy_of(frame, target, frame->parts.items[i]);
        device->vulkan.CmdCopyBufferToImage(device->recording, buffer, target->image,
                                            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &copy);
    }
}

static VkImageLayout layout_after(const smalti_frame_target *target) {
    return target->layout_after ? target->layout_after : target->layout_before;
}

static smalti_status check_target(const smalti_frame *frame, const smalti_frame_target *target,
                                  smalti_error *error) {
    if (!target || !target->image || !RESERVED_IS_ZERO(target)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the target has no image, or a reserved word set");
    }
    smalti_region placed = {target->x, target->y, frame->region.width, frame->region.height};
    if (!region_fits(placed, target->width, target->height)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a region of %u x %u at %u,%u does not fit the target of %u x %u", placed.width,
                    placed.height, placed.x, placed.y, target->width, target->height);
    }
    if (frame->keeps_pixels && target->layout_before == VK_IMAGE_LAYOUT_UNDEFINED) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a frame with load or damage needs a target whose layout is defined");
    }
    if (layout_after(target) == VK_IMAGE_LAYOUT_UNDEFINED ||
        layout_after(target) == VK_IMAGE_LAYOUT_PREINITIALIZED) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the target needs a layout to be left in");
    }
    return SMALTI_OK;
}

smalti_status smalti_frame_record(smalti_frame *frame, VkCommandBuffer commands,
                                  const smalti_frame_target *target, smalti_error *error) {
    if (!frame || !commands || frame->state != FRAME_PREPARED) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "the frame or the commands are NULL, or the frame has been recorded");
    }
    TRY(check_target(frame, target, error));
    Device *device = &frame->workspace.gpu->device;
    VkImageLayout layout = target->layout_before;
    device->recording = commands;
    if (frame->parts.count > 0) {
        record_picture(frame, target);
        layout = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    }
    record_transition(device, target, layout, layout_after(target));
    frame->state = FRAME_RECORDED;
    return SMALTI_OK;
}
