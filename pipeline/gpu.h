// The state of the GPU backend.
#ifndef SMALTI_PIPELINE_GPU_H
#define SMALTI_PIPELINE_GPU_H

#include "pipeline/kernels.h"
#include "pipeline/pass.h"

struct Gpu {
    Backend backend;
    Device device;
    Kernels kernels;
    Workers *workers;
    MemoryKind resident_memory;
    uint64_t budget;
    double pace_ns;
    Workspace workspace; // For renders that the library submits and waits for.
    Stopwatch stopwatch; // Times the device's own commands.
    Schedule recorded;   // What those hold.
    ARRAY(smalti_frame *) frames;
};

// Where the device comes from. With neither, the library opens its own.
typedef struct {
    const smalti_vulkan_device *lent;
    const Vulkan *instance; // A window's, with its surface.
    VkSurfaceKHR surface;
} DeviceSource;

smalti_status gpu_create(DeviceSource source, const smalti_renderer_options *options,
                         Backend **backend, smalti_error *error);

// Begins the device's own commands for a workspace, with a stopwatch for that many laps.
smalti_status gpu_begin(Workspace *workspace, smalti_timing timing, size_t lap_count,
                        smalti_error *error);

// Runs them once they have been ended, after any upload that is staged, and reports their times.
smalti_status gpu_submit(Workspace *workspace, smalti_render_report *report, smalti_error *error);

// Adds the times of commands that have run.
smalti_status report_times(const Device *device, Stopwatch *stopwatch, smalti_render_report *report,
                           smalti_error *error);

#endif
