#include "pipeline/prefix_sum.h"

enum {
    QUAD_WORDS = 4,
    WORKGROUP_STEP = 64, // The largest subgroup that is used, so that every subgroup is full.
    MOST_INVOCATION_WORDS = 128,
    STATE_BYTES = 2 * sizeof(uint32_t),
    COUNTER_BYTES = 2 * sizeof(uint32_t),
    CONSTANT_COUNT = sizeof(PrefixSumTuning) / sizeof(uint32_t)
};

#define TWINS(name) &prefix_sum_##name##_subgroup_spirv, &prefix_sum_##name##_portable_spirv
#define DECLARE_TWINS(name)                                                                        \
    extern const Spirv prefix_sum_##name##_subgroup_spirv, prefix_sum_##name##_portable_spirv

DECLARE_TWINS(reduce);
DECLARE_TWINS(spine);
DECLARE_TWINS(finish);
DECLARE_TWINS(look_back);
DECLARE_TWINS(look_back_model);

const PrefixSumTuning default_prefix_sum_tuning = {
    .workgroup_size = 256, .invocation_words = 32, .spin_count = 64, .takes_tickets = VK_TRUE};

const PrefixSumMethod *reduce_then_scan_method(void) {
    static const PrefixSumMethod method = {
        "reduce-then-scan",
        3,
        {{{TWINS(reduce)}, false}, {{TWINS(spine)}, true}, {{TWINS(finish)}, false}}};
    return &method;
}

const PrefixSumMethod *look_back_method(const Device *device) {
    static const PrefixSumMethod plain = {"look-back", 1, {{{TWINS(look_back)}, false}}};
    static const PrefixSumMethod modelled = {"look-back", 1, {{{TWINS(look_back_model)}, false}}};
    return device->uses_memory_model ? &modelled : &plain;
}

uint32_t prefix_sum_tile_words(PrefixSumTuning tuning) {
    return tuning.workgroup_size * tuning.invocation_words;
}

static uint32_t parts_of(uint32_t count, uint32_t part_size) {
    return count / part_size + (count % part_size != 0);
}

static bool is_step_within(uint32_t value, uint32_t step, uint32_t most) {
    return value > 0 && value % step == 0 && value <= most;
}

smalti_status prefix_sum_check(const Device *device, PrefixSumTuning tuning, uint32_t count,
                               smalti_error *error) {
    VkPhysicalDeviceProperties properties;
    device->vulkan.GetPhysicalDeviceProperties(device->capabilities.handle, &properties);
    uint32_t largest = MIN(properties.limits.maxComputeWorkGroupInvocations,
                           properties.limits.maxComputeWorkGroupSize[0]);
    if (!is_step_within(tuning.workgroup_size, WORKGROUP_STEP, largest)) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "a workgroup must be a multiple of %d, up to %u",
                    WORKGROUP_STEP, largest);
    }
    if (!is_step_within(tuning.invocation_words, QUAD_WORDS, MOST_INVOCATION_WORDS)) {
        return FAIL(error, SMALTI_ERROR_LIMIT,
                    "an invocation's words must be a multiple of %d, up to %d", QUAD_WORDS,
                    MOST_INVOCATION_WORDS);
    }
    if (parts_of(count, prefix_sum_tile_words(tuning)) > MOST_PREFIX_SUM_TILES) {
        return FAIL(error, SMALTI_ERROR_LIMIT, "%u words are past the limit of %u tiles", count,
                    MOST_PREFIX_SUM_TILES);
    }
    return SMALTI_OK;
}

static smalti_status create_tuned_pipeline(const Device *device, const Kernels *kernels,
                                           PrefixSum *sum, uint32_t pass, smalti_error *error) {
    VkSpecializationMapEntry entries[CONSTANT_COUNT];
    for (uint32_t i = 0; i < CONSTANT_COUNT; i++) {
        entries[i] = (VkSpecializationMapEntry){i, i * 4, sizeof(uint32_t)};
    }
    VkSpecializationInfo tuning = {CONSTANT_COUNT, entries, sizeof sum->tuning, &sum->tuning};
    Shader twins = sum->method->passes[pass].shader;
    const Spirv *code = device->capabilities.has_subgroups ? twins.subgroup : twins.portable;
    VkShaderModuleCreateInfo module = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                       .codeSize = code->count * sizeof *code->words,
                                       .pCode = code->words};
    VkPipelineShaderStageCreateInfo stage = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
        .flags = device_stage_flags(device),
        .stage = VK_SHADER_STAGE_COMPUTE_BIT,
        .pName = "main",
        .pSpecializationInfo = &tuning};
    DEVICE_TRY(device, error, CreateShaderModule, &module, NULL, &stage.module);
    VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = stage,
                                        .layout = kernels->layout};
    VkResult result = device->vulkan.CreateComputePipelines(device->handle, kernels->cache, 1,
                                                            &info, NULL, &sum->pipelines[pass]);
    device->vulkan.DestroyShaderModule(device->handle, stage.module, NULL);
    return vulkan_status(result, "vkCreateComputePipelines", error);
}

smalti_status prefix_sum_create(Device *device, const Kernels *kernels, PrefixSum *sum,
                                const PrefixSumMethod *method, PrefixSumTuning tuning,
                                smalti_error *error) {
    TRY(prefix_sum_check(device, tuning, 0, error));
    sum->method = method;
    sum->tuning = tuning;
    for (uint32_t pass = 0; pass < method->pass_count; pass++) {
        TRY(create_tuned_pipeline(device, kernels, sum, pass, error));
    }
    TRY(buffer_reserve(device, &sum->config, MEMORY_DEVICE, CONTROL_OFFSET, error));
    TRY(buffer_reserve(device, &sum->counters, MEMORY_DEVICE, COUNTER_BYTES, error));
    return buffer_reserve(device, &sum->tiles, MEMORY_DEVICE,
                          (size_t)MOST_PREFIX_SUM_TILES * STATE_BYTES, error);
}

void prefix_sum_destroy(const Device *device, PrefixSum *sum) {
    for (uint32_t pass = 0; sum->method && pass < sum->method->pass_count; pass++) {
        device->vulkan.DestroyPipeline(device->handle, sum->pipelines[pass], NULL);
    }
    buffer_free(device, &sum->config);
    buffer_free(device, &sum->tiles);
    buffer_free(device, &sum->counters);
    *sum = (PrefixSum){0};
}

void prefix_sum_bind(const Device *device, Kernels *kernels, const PrefixSum *sum,
                     const Buffer *source, const Buffer *destination) {
    bindings_set(device, &kernels->bindings, BINDING_CONFIG, &sum->config);
    bindings_set(device, &kernels->bindings, BINDING_RESIDENT, source);
    bindings_set(device, &kernels->bindings, BINDING_WORK, &sum->tiles);
    bindings_set(device, &kernels->bindings, BINDING_TARGET, destination);
    bindings_set(device, &kernels->bindings, BINDING_OUTCOME, &sum->counters);
}

static void fill(const Device *device, const Buffer *buffer, size_t size, uint32_t word) {
    device->vulkan.CmdFillBuffer(device->recording, buffer->handle, 0, size, word);
}

smalti_status prefix_sum_record(const Device *device, const PrefixSum *sum, uint32_t count,
                                smalti_error *error) {
    TRY(prefix_sum_check(device, sum->tuning, count, error));
    uint32_t tile_count = parts_of(count, prefix_sum_tile_words(sum->tuning));
    device_barrier(device, COMPUTE | TRANSFER, TRANSFER);
    fill(device, &sum->counters, COUNTER_BYTES, 0);
    if (count == 0) {
        return SMALTI_OK;
    }
    fill(device, &sum->config, sizeof count, parts_of(count, QUAD_WORDS));
    fill(device, &sum->tiles, (size_t)tile_count * STATE_BYTES, 0);
    for (uint32_t pass = 0; pass < sum->method->pass_count; pass++) {
        device_barrier(device, COMPUTE | TRANSFER, COMPUTE);
        kernels_dispatch(device, sum->method->name, sum->pipelines[pass],
                         sum->method->passes[pass].is_one_workgroup ? 1 : tile_count);
    }
    return SMALTI_OK;
}
