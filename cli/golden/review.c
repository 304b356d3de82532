// What the review window shows, and what its accept key does.
#include "../viewer/viewer.h"
#include "base/hash.h"
#include "examine.h"

typedef struct {
    const Case *test_case;
    Result *result;
    uint64_t shown_hash; // Of the actual picture that the window last loaded.
} Entry;

// Cases are drawn again when the window asks, so that thousands need not be held in memory.
typedef struct {
    const Suite *suite;
    Easel easel;
    Entry *entries;
} Reviewer;

static uint64_t hash_picture(const smalti_bitmap *picture) {
    return hash_mix(hash_bytes(picture->pixels, 4 * (size_t)picture->width * picture->height),
                    picture->width);
}

static smalti_status fail_with(smalti_error *error, const char *message) {
    *error = (smalti_error){.status = SMALTI_ERROR_INPUT};
    snprintf(error->message, sizeof error->message, "%s", message);
    return error->status;
}

static smalti_status examine_again(const Reviewer *reviewer, size_t index, Examination *examination,
                                   smalti_error *error) {
    TextStream captured;
    open_text(&captured);
    capture_messages(captured.stream);
    examine_case(reviewer->suite, reviewer->entries[index].test_case, reviewer->easel, examination);
    capture_messages(NULL);
    char *messages = close_text(&captured);
    smalti_status status =
        examination->outcome == OUTCOME_FAILED ? fail_with(error, messages) : SMALTI_OK;
    free(messages);
    return status;
}

static smalti_bitmap take_bitmap(smalti_bitmap *bitmap) {
    smalti_bitmap taken = *bitmap;
    *bitmap = (smalti_bitmap){0};
    return taken;
}

static smalti_status load(void *context, size_t index, ReviewPictures *pictures,
                          smalti_error *error) {
    const Reviewer *reviewer = context;
    Examination examination;
    smalti_status status = examine_again(reviewer, index, &examination, error);
    *pictures = (ReviewPictures){.golden = take_bitmap(&examination.mismatch.golden),
                                 .actual = take_bitmap(&examination.actual),
                                 .difference = take_bitmap(&examination.mismatch.marked),
                                 .changed = examination.mismatch.difference.bounds};
    if (examination.outcome == OUTCOME_PASSED) {
        status = smalti_bitmap_read_png(examination.golden_path, NULL, &pictures->golden, error);
    }
    reviewer->entries[index].shown_hash = hash_picture(&pictures->actual);
    free_examination(&examination);
    return status;
}

static smalti_status accept_shown(void *context, size_t index, smalti_error *error) {
    const Reviewer *reviewer = context;
    const Entry *entry = &reviewer->entries[index];
    Examination examination;
    smalti_status status = examine_again(reviewer, index, &examination, error);
    if (status == SMALTI_OK && hash_picture(&examination.actual) != entry->shown_hash) {
        status = fail_with(error, "the case has changed since it was shown: look at it again");
    }
    if (status == SMALTI_OK && examination.outcome != OUTCOME_PASSED) {
        status = accept_case(&examination, error);
    }
    entry->result->is_accepted |= status == SMALTI_OK;
    free_examination(&examination);
    return status;
}

// The window has the GPU, and the CPU draws the same pixels.
static ExitStatus show_cases(Reviewer *reviewer, const ReviewCase *cases, size_t count) {
    const Settings *settings = reviewer->suite->settings;
    smalti_renderer_options wanted = settings->renderer;
    wanted.backend = SMALTI_BACKEND_CPU;
    smalti_error error;
    reviewer->easel = (Easel){smalti_renderer_create(&wanted, &error), .threads = wanted.threads};
    ExitStatus status =
        reviewer->easel.own
            ? run_review(settings, &(Review){cases, count, load, accept_shown, reviewer})
            : library_error(PROGRAM_NAME, &error);
    smalti_renderer_destroy(reviewer->easel.own);
    return status;
}

ExitStatus review_results(const Suite *suite, Results *results) {
    Reviewer reviewer = {suite, .entries = allocate_zeroed(suite->cases.count, sizeof(Entry))};
    ReviewCase *cases = allocate_zeroed(suite->cases.count, sizeof *cases);
    size_t count = 0;
    for (size_t i = 0; i < suite->cases.count; i++) {
        Result *result = &results->cases.items[i];
        if (result->outcome == OUTCOME_CHANGED || result->outcome == OUTCOME_NEW) {
            reviewer.entries[count] = (Entry){&suite->cases.items[i], .result = result};
            cases[count++] = (ReviewCase){
                result->name, format_text("%s%s%s", result->summary, result->causes ? "\n" : "",
                                          result->causes ? result->causes : "")};
        }
    }
    ExitStatus status = count > 0 ? show_cases(&reviewer, cases, count) : STATUS_SUCCESS;
    for (size_t i = 0; i < count; i++) {
        free((char *)cases[i].explanation);
    }
    free(cases);
    free(reviewer.entries);
    return status;
}
