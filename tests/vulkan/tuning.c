#include "tuning.h"

#include "pipeline/gpu.h"
#include "render/renderer.h"

double swap_pace(smalti_renderer *renderer, double pace_ns) {
    Gpu *gpu = (Gpu *)renderer->backends.gpu;
    double before_ns = gpu->pace_ns;
    gpu->pace_ns = pace_ns;
    return before_ns;
}

void favour_gpu(smalti_renderer *renderer) {
    renderer->backends.missed_saving_us = 1e9;
    renderer->backends.cpu_was_slower = true;
}
