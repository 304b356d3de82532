// Draws a frame a box at a time, and moves the pixels between the host and the device.
#include "pipeline/gpu.h"

typedef struct {
    Workspace *workspace;
    const Frame *frame;
    smalti_render_report *report;
} Drawing;

static void copy_pixels(const Workspace *workspace, const Frame *frame, Box box, bool loads) {
    smalti_region region = frame->region;
    size_t pixel_bytes = target_pixel_bytes(&frame->target);
    uint32_t box_x = (uint32_t)box.x0 * TILE_SIZE;
    uint32_t box_y = (uint32_t)box.y0 * TILE_SIZE;
    uint32_t left = MAX(box_x, region.x);
    uint32_t right = MIN((uint32_t)box.x1 * TILE_SIZE, region.x + region.width);
    uint32_t bottom = MIN((uint32_t)box.y1 * TILE_SIZE, region.y + region.height);
    for (uint32_t y = MAX(box_y, region.y); y < bottom; y++) {
        uint8_t *theirs = frame->target.pixels + (y - region.y) * frame->target.stride +
                          (left - region.x) * pixel_bytes;
        uint8_t *ours = workspace->readback.mapped + (y - box_y) * box_stride(box) +
                        (left - box_x) * pixel_bytes;
        memcpy(loads ? ours : theirs, loads ? theirs : ours, (right - left) * pixel_bytes);
    }
}

static void load_pixels(const Workspace *workspace, const Frame *frame, Box box) {
    copy_pixels(workspace, frame, box, true);
}

static smalti_status reserve_target(Workspace *workspace, const Target *target, Pass *pass,
                                    bool *has_room, smalti_error *error) {
    Device *device = &workspace->gpu->device;
    size_t size = target_is_atlas(target) ? 0 : box_bytes(pass->config.box);
    pass->schedule.readback_bytes = target->pixels ? size : 0;
    pass->schedule.load_bytes = target->format & FORMAT_LOAD ? size : 0;
    TRY(buffer_try(device, &workspace->target, MEMORY_DEVICE, size, has_room, error));
    if (*has_room) {
        TRY(buffer_try(device, &workspace->readback, MEMORY_HOST, pass->schedule.readback_bytes,
                       has_room, error));
    }
    if (!*has_room) {
        workspace_make_room(workspace);
    }
    return SMALTI_OK;
}

static smalti_status draw_box(void *context, Box box, bool *is_drawn, smalti_error *error) {
    const Drawing *drawing = context;
    const Frame *frame = drawing->frame;
    Pass pass;
    TRY(pass_create(drawing->workspace, frame, box, box, &pass, error));
    TRY(reserve_target(drawing->workspace, &frame->target, &pass, is_drawn, error));
    if (*is_drawn) {
        TRY(pass_run(drawing->workspace, frame, &pass,
                     pass.schedule.load_bytes ? load_pixels : NULL, is_drawn, drawing->report,
                     error));
    }
    if (!*is_drawn && workspace_has_shortage(drawing->workspace)) {
        workspace_make_room(drawing->workspace);
    }
    if (*is_drawn && frame->target.pixels) {
        copy_pixels(drawing->workspace, frame, box, false);
    }
    drawing->report->regions += *is_drawn && !target_is_atlas(&frame->target);
    return SMALTI_OK;
}

smalti_status draw_frame(Workspace *workspace, const Frame *frame, smalti_render_report *report,
                         smalti_error *error) {
    TRY(load_control_block(workspace, frame, error));
    return for_each_box(region_box(frame->region), draw_box, &(Drawing){workspace, frame, report},
                        error);
}
