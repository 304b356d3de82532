// The commands that the library itself submits.
#include "pipeline/gpu.h"

smalti_status gpu_begin(Workspace *workspace, smalti_timing timing, size_t lap_count,
                        smalti_error *error) {
    Gpu *gpu = workspace->gpu;
    gpu->recorded = (Schedule){0};
    TRY(stopwatch_prepare(&gpu->device, &gpu->stopwatch, timing, lap_count, error));
    workspace_bind(workspace);
    TRY(device_begin(&gpu->device, COMMANDS_FRAME, error));
    stopwatch_start(&gpu->device, &gpu->stopwatch);
    return SMALTI_OK;
}

smalti_status report_times(const Device *device, Stopwatch *stopwatch, smalti_render_report *report,
                           smalti_error *error) {
    TRY(stopwatch_read(device, stopwatch, error));
    for (size_t lap = 1; lap < stopwatch->laps.count; lap++) {
        double time_us = stopwatch_lap_us(device, stopwatch, lap);
        report->frame_us += time_us;
        if (stopwatch->timing == SMALTI_TIMING_STAGES) {
            report_stage(report, stopwatch->laps.items[lap].name, time_us);
        }
    }
    return SMALTI_OK;
}

smalti_status gpu_submit(Workspace *workspace, smalti_render_report *report, smalti_error *error) {
    Device *device = &workspace->gpu->device;
    Uploader *uploader = &workspace->residency.uploader;
    if (uploader->is_staged) {
        TRY(device_begin(device, COMMANDS_UPLOAD, error));
        upload_record(device, uploader, &workspace->residency.buffer);
        TRY(device_end(device, COMMANDS_UPLOAD, error));
    }
    TRY(device_run(device, uploader->is_staged ? COMMANDS_UPLOAD : COMMANDS_FRAME, COMMANDS_FRAME,
                   error));
    uploader->is_staged = false;
    report->submits++;
    return report_times(device, &workspace->gpu->stopwatch, report, error);
}
