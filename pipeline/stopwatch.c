#include "pipeline/stopwatch.h"

smalti_status stopwatch_prepare(const Device *device, Stopwatch *stopwatch, smalti_timing timing,
                                size_t lap_count, smalti_error *error) {
    stopwatch->timing = timing;
    stopwatch->laps.count = 0;
    size_t needed = timing == SMALTI_TIMING_STAGES ? lap_count + 1 : 2;
    if (timing == SMALTI_TIMING_NONE || (stopwatch->pool && needed <= stopwatch->laps.capacity)) {
        return SMALTI_OK;
    }
    if (!ARRAY_RESERVE(&stopwatch->laps, needed)) {
        return FAIL_MEMORY(error);
    }
    device->vulkan.DestroyQueryPool(device->handle, stopwatch->pool, NULL);
    stopwatch->pool = VK_NULL_HANDLE;
    VkQueryPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                  .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                  .queryCount = (uint32_t)stopwatch->laps.capacity};
    if (device->capabilities.timestamp_bits > 0) {
        DEVICE_CREATE(device, error, QueryPool, &info, &stopwatch->pool);
    }
    return SMALTI_OK;
}

void stopwatch_free(const Device *device, Stopwatch *stopwatch) {
    if (stopwatch->pool) {
        device->vulkan.DestroyQueryPool(device->handle, stopwatch->pool, NULL);
    }
    ARRAY_FREE(&stopwatch->laps);
}

static void add_lap(const Device *device, Stopwatch *stopwatch, const char *name) {
    if (stopwatch->pool) {
        device->vulkan.CmdWriteTimestamp(device->recording, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT,
                                         stopwatch->pool, (uint32_t)stopwatch->laps.count);
    }
    stopwatch->laps.items[stopwatch->laps.count++] = (Lap){0, name};
}

void stopwatch_start(const Device *device, Stopwatch *stopwatch) {
    if (stopwatch->timing == SMALTI_TIMING_NONE) {
        return;
    }
    if (stopwatch->pool) {
        device->vulkan.CmdResetQueryPool(device->recording, stopwatch->pool, 0,
                                         (uint32_t)stopwatch->laps.capacity);
    }
    add_lap(device, stopwatch, NULL);
}

void stopwatch_lap(const Device *device, Stopwatch *stopwatch, const char *name) {
    if (stopwatch->timing == SMALTI_TIMING_STAGES) {
        add_lap(device, stopwatch, name);
    }
}

void stopwatch_stop(const Device *device, Stopwatch *stopwatch) {
    if (stopwatch->timing == SMALTI_TIMING_FRAME) {
        add_lap(device, stopwatch, NULL);
    }
}

smalti_status stopwatch_read(const Device *device, Stopwatch *stopwatch, smalti_error *error) {
    size_t count = stopwatch->laps.count;
    if (stopwatch->pool && count > 0) {
        DEVICE_TRY(device, error, GetQueryPoolResults, stopwatch->pool, 0, (uint32_t)count,
                   count * sizeof(Lap), stopwatch->laps.items, sizeof(Lap), VK_QUERY_RESULT_64_BIT);
    }
    return SMALTI_OK;
}

double stopwatch_lap_us(const Device *device, const Stopwatch *stopwatch, size_t lap) {
    const Lap *laps = stopwatch->laps.items;
    uint64_t mask = stopwatch->pool ? UINT64_MAX >> (64 - device->capabilities.timestamp_bits) : 0;
    return (double)((laps[lap].ticks - laps[lap - 1].ticks) & mask) *
           (double)device->capabilities.timestamp_ns / 1000;
}
