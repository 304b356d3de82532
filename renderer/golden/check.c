// The one call of a user's test.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/error.h"
#include "golden/folders.h"
#include "golden/golden_file.h"

#define ACCEPT_VARIABLE "SMALTI_GOLDEN_ACCEPT"

// The pictures that a failed check leaves.
typedef struct {
    char actual[PATH_MAX], difference[PATH_MAX];
} Evidence;

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

static smalti_status name_picture(char name[PATH_MAX], const char *golden, const char *folder,
                                  const char *ending, smalti_error *error) {
    // The check of blend.png would otherwise remove the golden blend.difference.png.
    if (ends_with(golden, ending)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "%s: a golden's name cannot end in %s, which is for a failed check's picture",
                    golden, ending);
    }
    const char *slash = strrchr(golden, '/');
    const char *stem = folder && slash ? slash + 1 : golden;
    size_t length = strlen(stem) - (ends_with(stem, ".png") ? strlen(".png") : 0);
    bool fits = snprintf(name, PATH_MAX, "%s%s%.*s%s", folder ? folder : "",
                         folder && folder[0] ? "/" : "", (int)length, stem, ending) < PATH_MAX;
    return fits ? SMALTI_OK : FAIL(error, SMALTI_ERROR_LIMIT, "the golden's name is too long");
}

static bool write_evidence(const Evidence *evidence, const smalti_bitmap *actual,
                           const smalti_bitmap *marked, smalti_error *error) {
    return make_parent_folders(evidence->actual, error) == SMALTI_OK &&
           smalti_bitmap_write_png(actual, evidence->actual, NULL, error) == SMALTI_OK &&
           (!marked->pixels ||
            smalti_bitmap_write_png(marked, evidence->difference, NULL, error) == SMALTI_OK);
}

// Any other value is refused, so that "no" or "false" cannot replace every golden.
static smalti_status read_accept_variable(bool *accepts, smalti_error *error) {
    const char *value = getenv(ACCEPT_VARIABLE);
    *accepts = value && strcmp(value, "1") == 0;
    if (value && value[0] && !*accepts && strcmp(value, "0") != 0) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, ACCEPT_VARIABLE " must be 1 or 0, not '%s'",
                    value);
    }
    return SMALTI_OK;
}

static smalti_status report_mismatch(const smalti_bitmap *actual, const char *path,
                                     const Evidence *evidence,
                                     const smalti_golden_mismatch *mismatch, const char *summary,
                                     smalti_error *error) {
    smalti_error writing;
    bool is_written = write_evidence(evidence, actual, &mismatch->marked, &writing);
    // The causes come last, since they may not fit.
    return FAIL(error, SMALTI_ERROR_DIFFERENT,
                "%s: %s\n" ACCEPT_VARIABLE "=1 accepts the picture; %s%s%s%s", path, summary,
                is_written ? "see " : "", is_written ? evidence->actual : writing.message,
                mismatch->causes[0] ? "\n" : "", mismatch->causes);
}

smalti_status smalti_golden_check_bitmap(const smalti_bitmap *actual, const char *path,
                                         const smalti_golden_options *options,
                                         smalti_error *error) {
    bool accepts;
    Evidence evidence;
    TRY(check_golden_arguments(path, &options, error));
    TRY(read_accept_variable(&accepts, error));
    const char *folder = options->output_directory;
    TRY(name_picture(evidence.actual, path, folder, ".actual.png", error));
    TRY(name_picture(evidence.difference, path, folder, ".difference.png", error));
    (void)remove(evidence.actual);
    (void)remove(evidence.difference);

    smalti_golden_mismatch mismatch;
    smalti_error verdict;
    smalti_status status = smalti_golden_compare(actual, path, options, &mismatch, &verdict);
    if (status != SMALTI_ERROR_DIFFERENT) {
        return status == SMALTI_OK ? status : FAIL(error, status, "%s", verdict.message);
    }
    status = accepts ? smalti_golden_write(actual, path, options, error)
                     : report_mismatch(actual, path, &evidence, &mismatch, verdict.message, error);
    smalti_golden_mismatch_free(&mismatch);
    return status;
}

static smalti_status draw_and_check(smalti_renderer *renderer, const smalti_scene *scene,
                                    const char *path, const smalti_golden_options *options,
                                    smalti_error *error) {
    if (options->render && (options->render->load || options->render->damage)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a golden check has no earlier pixels to load or to repair");
    }
    smalti_region region;
    TRY(smalti_region_of_render(scene, options->render, &region, error));
    smalti_bitmap actual = {region.width, region.height,
                            calloc((size_t)region.width * region.height, 4)};
    smalti_status status =
        actual.pixels ? smalti_render(renderer, scene, options->render, actual.pixels, NULL, error)
                      : FAIL_MEMORY(error);
    if (status == SMALTI_OK) {
        status = smalti_golden_check_bitmap(&actual, path, options, error);
    }
    free(actual.pixels);
    return status;
}

smalti_status smalti_golden_check(const smalti_scene *scene, const char *path,
                                  const smalti_golden_options *options, smalti_error *error) {
    TRY(check_golden_arguments(path, &options, error));
    if (options->renderer) {
        return draw_and_check(options->renderer, scene, path, options, error);
    }
    smalti_error unwanted;
    error = error ? error : &unwanted;
    smalti_renderer *renderer = smalti_renderer_create(NULL, error);
    smalti_status status =
        renderer ? draw_and_check(renderer, scene, path, options, error) : error->status;
    smalti_renderer_destroy(renderer);
    return status;
}
