// Examining every case of a suite. Each worker draws, compares and writes whole cases.
#include <string.h>

#include "../escapes.h"
#include "../files.h"
#include "examine.h"
#include "next_step.h"
#include "report.h"

typedef struct {
    const Suite *suite;
    bool accepts;
    Result *results;
} Run;

static ExitStatus save_images(const char *report, const Examination *examination, Result *result) {
    const smalti_bitmap *pictures[IMAGE_COUNT] = {
        &examination->mismatch.golden, &examination->actual, &examination->mismatch.marked};
    for (ImageKind kind = 0; kind < IMAGE_COUNT; kind++) {
        if (!pictures[kind]->pixels) {
            continue;
        }
        char *name = image_path(result->index, kind);
        char *path = join_path(report, name);
        ExitStatus status = write_picture(path, pictures[kind], examination->easel.own);
        free(path);
        if (status != STATUS_SUCCESS) {
            free(name);
            return status;
        }
        result->images[kind] = name;
    }
    return STATUS_SUCCESS;
}

static ExitStatus act_on_outcome(const Run *run, const Examination *examination, Result *result) {
    Outcome outcome = examination->outcome;
    if (run->accepts && (outcome == OUTCOME_CHANGED || outcome == OUTCOME_NEW)) {
        smalti_error error;
        result->is_accepted = accept_case(examination, &error) == SMALTI_OK;
        return result->is_accepted ? STATUS_SUCCESS : library_error(PROGRAM_NAME, &error);
    }
    const char *report = run->suite->settings->suite.report_path;
    return report && outcome != OUTCOME_PASSED ? save_images(report, examination, result)
                                               : STATUS_SUCCESS;
}

static void measure_case(const Examination *examination, Result *result) {
    const smalti_golden_mismatch *mismatch = &examination->mismatch;
    smalti_region bounds = mismatch->difference.bounds;
    result->width = examination->actual.width;
    result->height = examination->actual.height;
    result->golden_width = mismatch->golden.width;
    result->golden_height = mismatch->golden.height;
    result->pixel_count = mismatch->difference.pixel_count;
    result->largest_error = mismatch->difference.largest;
    memcpy(result->bounds, (uint64_t[]){bounds.x, bounds.y, bounds.width, bounds.height},
           sizeof result->bounds);
}

static void describe_case(const Suite *suite, const Case *test_case, const Examination *examination,
                          Result *result) {
    if (result->outcome == OUTCOME_FAILED) {
        const char *messages = result->messages ? result->messages : "it could not be drawn";
        const char *last_break = strrchr(messages, '\n');
        result->summary = format_text("%s", last_break ? last_break + 1 : messages);
    } else if (result->outcome == OUTCOME_MISSING) {
        result->summary = format_text("the golden has no case");
        result->command = command_for(suite, "prune --delete", test_case->name);
    } else if (result->outcome != OUTCOME_PASSED) {
        const char *causes = examination->mismatch.causes;
        result->summary = readable_line(examination->verdict.message);
        result->causes = causes[0] ? readable_lines(causes) : NULL;
        result->command = command_for(suite, "accept", test_case->name);
    }
}

static void run_case(void *context, size_t index, const Easel *easel) {
    const Run *run = context;
    const Case *test_case = &run->suite->cases.items[index];
    Result *result = &run->results[index];
    *result = (Result){readable_line(test_case->name), .index = test_case->index};

    TextStream captured;
    open_text(&captured);
    capture_messages(captured.stream);
    Examination examination;
    examine_case(run->suite, test_case, *easel, &examination);
    bool has_acted = act_on_outcome(run, &examination, result) == STATUS_SUCCESS;
    capture_messages(NULL);
    char *messages = close_text(&captured);

    result->outcome = has_acted ? examination.outcome : OUTCOME_FAILED;
    result->messages = messages[0] ? readable_lines(messages) : NULL;
    measure_case(&examination, result);
    describe_case(run->suite, test_case, &examination, result);
    free(messages);
    free_examination(&examination);
}

ExitStatus examine_suite(const Suite *suite, bool accepts, Results *results) {
    const Settings *settings = suite->settings;
    size_t count = suite->cases.count;
    *results = (Results){.suite = readable_line(suite->path),
                         .program_version = format_text("%s", smalti_version()),
                         .pixel_revision = smalti_pixel_revision(),
                         .chosen_count = suite->chosen_count,
                         .chosen_checksum = format_text("%s", suite->chosen_checksum),
                         .shard = {settings->shard.number, settings->shard.count},
                         .cases = {allocate_zeroed(count, sizeof(Result)), count, count}};
    Run run = {suite, accepts, results->cases.items};
    return run_at_easels(settings->renderer, count, run_case, &run);
}
