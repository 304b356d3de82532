#include "pipeline/self_test.h"

#include "shared/probe.h"

enum {
    PROBE_GROUPS = 4,
    PROBE_COUNT = PROBE_GROUPS * PROBE_BLOCK
};

extern const Spirv self_test_subgroup_spirv, self_test_portable_spirv;

const Shader self_test_shader = {&self_test_subgroup_spirv, &self_test_portable_spirv};

static const struct {
    const char *name;
    uint (*compute)(uint seed);
} parts[PROBE_WORDS] = {
    [PROBE_ROOTS] = {"reciprocals and roots", probe_roots},
    [PROBE_CURVES] = {"curves", probe_curves},
    [PROBE_COVERAGE] = {"coverage", probe_coverage},
    [PROBE_COLOR] = {"colours", probe_color},
    [PROBE_SCAN] = {"prefix sums", NULL},
};

static smalti_status run_on_buffer(Device *device, Kernels *kernels, Shader shader, uint32_t groups,
                                   const Buffer *buffer, smalti_error *error) {
    VkPipeline pipeline = VK_NULL_HANDLE;
    TRY(kernels_find(device, kernels, shader, 0, &pipeline, error));
    bindings_set(device, &kernels->bindings, BINDING_WORK, buffer);
    TRY(kernels_begin(device, kernels, error));
    kernels_dispatch(device, "self-test", pipeline, groups);
    device_barrier(device, COMPUTE, VK_PIPELINE_STAGE_HOST_BIT);
    TRY(device_end(device, COMMANDS_FRAME, error));
    return device_run(device, COMMANDS_FRAME, COMMANDS_FRAME, error);
}

smalti_status run_on_words(Device *device, Kernels *kernels, Shader shader, uint32_t groups,
                           uint32_t *words, size_t count, smalti_error *error) {
    Buffer buffer = {0};
    smalti_status status =
        buffer_reserve(device, &buffer, MEMORY_HOST, count * sizeof *words, error);
    if (status == SMALTI_OK) {
        memcpy(buffer.mapped, words, count * sizeof *words);
        status = run_on_buffer(device, kernels, shader, groups, &buffer, error);
        memcpy(words, buffer.mapped, count * sizeof *words);
    }
    buffer_free(device, &buffer);
    return status;
}

static bool part_is_right(const uint32_t *results, uint32_t part) {
    uint32_t sum = 0;
    for (uint32_t seed = 0; seed < PROBE_COUNT; seed++) {
        sum = seed % PROBE_BLOCK == 0 ? 0 : sum + probe_random(seed - 1, 0);
        if (results[seed * PROBE_WORDS + part] !=
            (part == PROBE_SCAN ? sum : parts[part].compute(seed))) {
            return false;
        }
    }
    return true;
}

// Later parts build on earlier ones, so the first that differs is nearest to the cause.
static smalti_status check_probe(Device *device, Kernels *kernels, Shader shader,
                                 smalti_error *error) {
    uint32_t results[PROBE_COUNT * PROBE_WORDS] = {0};
    TRY(run_on_words(device, kernels, shader, PROBE_GROUPS, results, COUNT_OF(results), error));
    for (uint32_t part = 0; part < PROBE_WORDS; part++) {
        if (!part_is_right(results, part)) {
            return FAIL(error, SMALTI_ERROR_NO_DEVICE,
                        "the Vulkan device %s fails the self-test: its %s differ from the CPU's",
                        device->capabilities.info.name, parts[part].name);
        }
    }
    return SMALTI_OK;
}

smalti_status run_self_test_with(Device *device, Kernels *kernels, Shader shader,
                                 smalti_error *error) {
    if (device->capabilities.has_subgroups) {
        smalti_error failure;
        smalti_status status = check_probe(device, kernels, shader, &failure);
        // These two say nothing against the subgroups.
        if (status == SMALTI_ERROR_MEMORY || status == SMALTI_ERROR_DEVICE_LOST) {
            return FAIL(error, status, "%s", failure.message);
        }
        if (status == SMALTI_OK) {
            return SMALTI_OK;
        }
    }
    device->capabilities.has_subgroups = false;
    return check_probe(device, kernels, shader, error);
}

smalti_status run_self_test(Device *device, Kernels *kernels, smalti_error *error) {
    return run_self_test_with(device, kernels, self_test_shader, error);
}
