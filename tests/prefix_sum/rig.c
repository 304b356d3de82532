#include "tests/prefix_sum/rig.h"

#define ANY_WORK (COMPUTE | TRANSFER)
#define UNWRITTEN 0xdeadbeefu

enum {
    GUARD_WORDS = 64
};

// All 32 bits vary, so that sums wrap and carry between the halves of a state.
static uint32_t source_word(uint32_t index) {
    uint32_t mixed = (index + 1) * 0x85ebca6bu;
    return (mixed ^ mixed >> 13) * 0xc2b2ae35u;
}

static uint32_t written_words(uint32_t count) {
    return (count + 3) & ~3u;
}

static size_t guarded_bytes(uint32_t count) {
    return ((size_t)written_words(count) + GUARD_WORDS) * sizeof(uint32_t);
}

static smalti_status run_frame(Device *device, smalti_error *error) {
    device_barrier(device, TRANSFER, ANY_WORK | VK_PIPELINE_STAGE_HOST_BIT);
    TRY(device_end(device, COMMANDS_FRAME, error));
    return device_run(device, COMMANDS_FRAME, COMMANDS_FRAME, error);
}

smalti_status rig_open(Rig *rig, smalti_renderer_options options, uint32_t most_words,
                       smalti_error *error) {
    Device *device = &rig->device;
    size_t size = guarded_bytes(most_words);
    options.backend = SMALTI_BACKEND_GPU;
    TRY(device_open(device, &options, error));
    TRY(kernels_create(device, &rig->kernels, &options, error));
    TRY(buffer_reserve(device, &rig->source, MEMORY_DEVICE, size, error));
    TRY(buffer_reserve(device, &rig->destination, MEMORY_DEVICE, size, error));
    TRY(buffer_reserve(device, &rig->host, MEMORY_HOST, size + sizeof(uint32_t), error));
    uint32_t *words = (uint32_t *)rig->host.mapped;
    for (uint32_t i = 0; i < size / sizeof *words; i++) {
        words[i] = source_word(i);
    }
    TRY(device_begin(device, COMMANDS_FRAME, error));
    buffer_copy(device, &rig->host, &rig->source, (VkBufferCopy){0, 0, size});
    return run_frame(device, error);
}

void rig_close(Rig *rig) {
    buffer_free(&rig->device, &rig->source);
    buffer_free(&rig->device, &rig->destination);
    buffer_free(&rig->device, &rig->host);
    stopwatch_free(&rig->device, &rig->stopwatch);
    kernels_destroy(&rig->device, &rig->kernels);
    device_close(&rig->device);
}

smalti_status rig_begin(Rig *rig, const PrefixSum *sum, smalti_error *error) {
    prefix_sum_bind(&rig->device, &rig->kernels, sum, &rig->source, &rig->destination);
    return kernels_begin(&rig->device, &rig->kernels, error);
}

static uint32_t count_wrong_words(const uint32_t *words, uint32_t count, bool expects_copy) {
    uint32_t wrong = 0;
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        wrong += words[i] != (expects_copy ? source_word(i) : total);
        total += source_word(i);
    }
    for (uint32_t i = 0; i < GUARD_WORDS; i++) {
        wrong += words[written_words(count) + i] != UNWRITTEN;
    }
    return wrong;
}

smalti_status rig_verify(Rig *rig, const PrefixSum *sum, uint32_t count, bool expects_copy,
                         Findings *findings, smalti_error *error) {
    Device *device = &rig->device;
    size_t size = guarded_bytes(count);
    TRY(rig_begin(rig, sum, error));
    device_barrier(device, ANY_WORK, TRANSFER);
    device->vulkan.CmdFillBuffer(device->recording, rig->destination.handle, 0, size, UNWRITTEN);
    TRY(prefix_sum_record(device, sum, count, error));
    device_barrier(device, ANY_WORK, TRANSFER);
    buffer_copy(device, &rig->destination, &rig->host, (VkBufferCopy){0, 0, size});
    buffer_copy(device, &sum->counters, &rig->host, (VkBufferCopy){0, size, sizeof(uint32_t)});
    TRY(run_frame(device, error));
    const uint32_t *words = (const uint32_t *)rig->host.mapped;
    *findings =
        (Findings){count_wrong_words(words, count, expects_copy), words[size / sizeof *words]};
    return SMALTI_OK;
}
