// Times a copy and both methods of the device-wide prefix sum, and verifies what each wrote.
#include "base/clock.h"
#include "tests/prefix_sum/rig.h"

#include <getopt.h>
#include <stdio.h>

#define WARM_UP_US 400000.0

enum {
    RUN_COUNT = 15,
    MOST_TRIALS = 48,
    MOST_LOG2_WORDS = 29,
    USAGE_STATUS = 2
};

static const char usage[] =
    "usage: prefix_sum_bench [--sweep] [--log2-words N] [--workgroup N] [--invocation-words N]\n"
    "                        [--spins N] [--no-tickets] [--no-memory-model] [--portable]\n"
    "                        [--device N]\n";

extern const Spirv copy_subgroup_spirv, copy_portable_spirv;

static const PrefixSumMethod copy = {
    "copy", 1, {{{&copy_subgroup_spirv, &copy_portable_spirv}, false}}};

// Workgroup sizes, and words for each invocation.
static const uint32_t swept_shapes[][2] = {{128, 32}, {128, 64}, {256, 16},  {256, 24}, {256, 32},
                                           {256, 48}, {256, 64}, {256, 96},  {512, 16}, {512, 32},
                                           {512, 48}, {512, 64}, {1024, 16}, {1024, 32}};
static const uint32_t swept_spins[] = {4, 16, 1024};

typedef struct {
    PrefixSum sum;
    double median_us;
} Trial;

typedef struct {
    smalti_renderer_options options;
    PrefixSumTuning tuning;
    uint32_t count;
    bool sweeps;
    Rig rig;
    Trial trials[MOST_TRIALS];
    size_t trial_count;
    smalti_error error;
} Bench;

static bool read_number(const char *text, uint32_t most, uint32_t *number) {
    char *end = NULL;
    unsigned long value = strtoul(text, &end, 10);
    *number = (uint32_t)value;
    return end != text && *end == '\0' && value <= most;
}

static bool read_options(Bench *bench, int argument_count, char **arguments) {
    int sweeps = 0;
    int takes_tickets = (int)bench->tuning.takes_tickets;
    int uses_memory_model = 1;
    int is_portable = 0;
    uint32_t log2_words = 27;
    uint32_t *numbers[] = {&log2_words, &bench->tuning.workgroup_size,
                           &bench->tuning.invocation_words, &bench->tuning.spin_count,
                           &bench->options.device};
    const struct option options[] = {{"log2-words", required_argument, NULL, 0},
                                     {"workgroup", required_argument, NULL, 0},
                                     {"invocation-words", required_argument, NULL, 0},
                                     {"spins", required_argument, NULL, 0},
                                     {"device", required_argument, NULL, 0},
                                     {"sweep", no_argument, &sweeps, 1},
                                     {"no-tickets", no_argument, &takes_tickets, 0},
                                     {"no-memory-model", no_argument, &uses_memory_model, 0},
                                     {"portable", no_argument, &is_portable, 1},
                                     {0}};
    int index = 0;
    for (int found; (found = getopt_long(argument_count, arguments, "", options, &index)) != -1;) {
        if (found != 0 ||
            (options[index].has_arg && !read_number(optarg, INT32_MAX, numbers[index]))) {
            return false;
        }
    }
    bench->sweeps = sweeps;
    bench->tuning.takes_tickets = (VkBool32)takes_tickets;
    bench->rig.device.uses_memory_model = uses_memory_model;
    bench->options.portable_shaders = is_portable;
    bench->count = 1u << MIN(log2_words, MOST_LOG2_WORDS);
    return optind == argument_count && log2_words <= MOST_LOG2_WORDS;
}

static smalti_status add_trial(Bench *bench, const PrefixSumMethod *method,
                               PrefixSumTuning tuning) {
    PrefixSum *sum = &bench->trials[bench->trial_count++].sum;
    return prefix_sum_create(&bench->rig.device, &bench->rig.kernels, sum, method, tuning,
                             &bench->error);
}

static smalti_status add_sweep(Bench *bench) {
    _Static_assert(3 + 2 * COUNT_OF(swept_shapes) + COUNT_OF(swept_spins) <= MOST_TRIALS, "room");
    const Device *device = &bench->rig.device;
    PrefixSumTuning tuning = bench->tuning;
    for (size_t i = 0; i < 2 * COUNT_OF(swept_shapes); i++) {
        tuning.workgroup_size = swept_shapes[i / 2][0];
        tuning.invocation_words = swept_shapes[i / 2][1];
        tuning.takes_tickets = i % 2;
        if (prefix_sum_check(device, tuning, bench->count, NULL) == SMALTI_OK) {
            TRY(add_trial(bench, look_back_method(device), tuning));
        }
    }
    tuning = bench->tuning;
    for (size_t i = 0; i < COUNT_OF(swept_spins); i++) {
        tuning.spin_count = swept_spins[i];
        TRY(add_trial(bench, look_back_method(device), tuning));
    }
    return SMALTI_OK;
}

static int compare_times(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

// A time includes clearing the tiles' states, as CUB's does.
static smalti_status time_trial(Bench *bench, Trial *trial, double warm_up_us) {
    Device *device = &bench->rig.device;
    smalti_error *error = &bench->error;
    Stopwatch *stopwatch = &bench->rig.stopwatch;
    TRY(stopwatch_prepare(device, stopwatch, SMALTI_TIMING_STAGES, RUN_COUNT, error));
    TRY(rig_begin(&bench->rig, &trial->sum, error));
    stopwatch_start(device, stopwatch);
    for (uint32_t run = 0; run < RUN_COUNT; run++) {
        TRY(prefix_sum_record(device, &trial->sum, bench->count, error));
        stopwatch_lap(device, stopwatch, NULL);
    }
    TRY(device_end(device, COMMANDS_FRAME, error));
    double warm_at_us = clock_us() + warm_up_us;
    do {
        TRY(device_run(device, COMMANDS_FRAME, COMMANDS_FRAME, error));
    } while (clock_us() < warm_at_us);
    double times_us[RUN_COUNT];
    TRY(stopwatch_read(device, stopwatch, error));
    for (uint32_t run = 0; run < RUN_COUNT; run++) {
        times_us[run] = stopwatch_lap_us(device, stopwatch, run + 1);
    }
    qsort(times_us, RUN_COUNT, sizeof *times_us, compare_times);
    trial->median_us = times_us[RUN_COUNT / 2];
    return SMALTI_OK;
}

static smalti_status report_trial(Bench *bench, const Trial *trial, bool *is_right) {
    const PrefixSum *sum = &trial->sum;
    Findings findings = {0};
    TRY(rig_verify(&bench->rig, sum, bench->count, sum->method == &copy, &findings, &bench->error));
    printf("%-18s %9.1f %9.2f %9u %5u %5u %7s %9u %s\n", sum->method->name, trial->median_us,
           bench->count / trial->median_us / 1000, sum->tuning.workgroup_size,
           sum->tuning.invocation_words, sum->tuning.spin_count,
           sum->tuning.takes_tickets ? "yes" : "no", findings.fallbacks,
           findings.wrong_words == 0 ? "right" : "WRONG");
    *is_right &= findings.wrong_words == 0;
    return SMALTI_OK;
}

// All trials are timed in a row, since compiling or verifying between them would cool the clocks.
static smalti_status run_bench(Bench *bench, bool *is_right) {
    const Device *device = &bench->rig.device;
    TRY(rig_open(&bench->rig, bench->options, bench->count, &bench->error));
    if (!device->capabilities.timestamp_bits) {
        return FAIL(&bench->error, SMALTI_ERROR_NO_DEVICE, "the device has no timestamps");
    }
    TRY(add_trial(bench, &copy, bench->tuning));
    TRY(add_trial(bench, reduce_then_scan_method(), bench->tuning));
    TRY(add_trial(bench, look_back_method(device), bench->tuning));
    TRY(bench->sweeps ? add_sweep(bench) : SMALTI_OK);
    for (size_t i = 0; i < bench->trial_count; i++) {
        TRY(time_trial(bench, &bench->trials[i], i == 0 ? WARM_UP_US : WARM_UP_US / 10));
    }
    printf("# %s, %u words, %s sums, %s the Vulkan memory model\n", device->capabilities.info.name,
           bench->count, device->capabilities.has_subgroups ? "subgroup" : "portable",
           device->uses_memory_model ? "with" : "without");
    printf("%-18s %9s %9s workgroup words spins tickets fallbacks result\n", "kernel", "us",
           "Gwords/s");
    for (size_t i = 0; i < bench->trial_count; i++) {
        TRY(report_trial(bench, &bench->trials[i], is_right));
    }
    return SMALTI_OK;
}

int main(int argument_count, char **arguments) {
    Bench bench = {.tuning = default_prefix_sum_tuning};
    if (!read_options(&bench, argument_count, arguments)) {
        (void)fputs(usage, stderr);
        return USAGE_STATUS;
    }
    bool is_right = true;
    smalti_status status = run_bench(&bench, &is_right);
    if (status != SMALTI_OK) {
        (void)fprintf(stderr, "prefix_sum_bench: %s\n", bench.error.message);
    }
    for (size_t i = 0; i < bench.trial_count; i++) {
        prefix_sum_destroy(&bench.rig.device, &bench.trials[i].sum);
    }
    rig_close(&bench.rig);
    return status == SMALTI_OK && is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
