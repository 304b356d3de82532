// Comparing a picture with a golden file, and writing one.
#include "golden/golden_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/error.h"
#include "golden/folders.h"
#include "golden/gamma.h"
#include "golden/lfs.h"
#include "golden/record.h"

smalti_status check_golden_arguments(const char *path, const smalti_golden_options **options,
                                     smalti_error *error) {
    static const smalti_golden_options defaults = {0};
    const smalti_golden_options *given = *options = *options ? *options : &defaults;
    if (!path || !path[0]) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the golden has no name");
    }
    if (!RESERVED_IS_ZERO(given) || (given->font_count > 0 && !given->fonts) ||
        (given->fact_count > 0 && !given->facts)) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT,
                    "a list in the golden options is NULL, or their reserved words are not zero");
    }
    return SMALTI_OK;
}

static smalti_status read_golden(const char *path, smalti_bitmap *golden, smalti_error *error) {
    struct stat file;
    if (lstat(path, &file) != 0 && errno == ENOENT) {
        return FAIL(error, SMALTI_ERROR_DIFFERENT, "there is no golden yet");
    }
    smalti_error cause;
    if (smalti_bitmap_read_png(path, NULL, golden, &cause) == SMALTI_OK) {
        return SMALTI_OK;
    }
    if (cause.status != SMALTI_ERROR_INPUT) {
        return FAIL(error, cause.status, "%s: %s", path, cause.message);
    }
    if (is_lfs_pointer(path)) {
        return FAIL(error, cause.status, "%s: " LFS_POINTER_ADVICE, path);
    }
    return FAIL(error, cause.status, "%s: %s; restore it, or delete it and accept a new one", path,
                cause.message);
}

static void take_record(void *context, smalti_png_text text) {
    Record *record = context;
    if (strcmp(text.keyword, RECORD_KEYWORD) == 0) {
        (void)snprintf(record->text, sizeof record->text, "%s", text.text);
    }
}

static smalti_status explain(const char *path, const smalti_golden_options *options,
                             smalti_golden_mismatch *mismatch, smalti_error *error) {
    Record before = {""};
    Record after;
    TRY(smalti_png_read_texts(path, take_record, &before, error));
    TRY(make_record(options, &after, error));
    char *causes = mismatch->causes;
    if (states_another_gamma(path)) {
        causes =
            stpcpy(causes, "another program gave the golden a gamma that changes its pixels\n");
    }
    describe_changes(&before, &after, causes,
                     sizeof mismatch->causes - (size_t)(causes - mismatch->causes));
    return SMALTI_OK;
}

// Most checks pass, so the marked picture and the records wait until one does not.
static smalti_status compare_with_file(const smalti_bitmap *actual, const char *path,
                                       const smalti_golden_options *options,
                                       smalti_golden_mismatch *mismatch, smalti_error *error) {
    if (!actual || !actual->pixels) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the bitmap has no pixels");
    }
    TRY(read_golden(path, &mismatch->golden, error));
    smalti_status status =
        smalti_bitmap_compare(&mismatch->golden, actual, options->tolerance, NULL, NULL, error);
    if (status != SMALTI_ERROR_DIFFERENT) {
        return status;
    }
    TRY(explain(path, options, mismatch, error));
    return smalti_bitmap_compare(&mismatch->golden, actual, options->tolerance,
                                 &mismatch->difference, &mismatch->marked, error);
}

smalti_status smalti_golden_compare(const smalti_bitmap *actual, const char *path,
                                    const smalti_golden_options *options,
                                    smalti_golden_mismatch *mismatch, smalti_error *error) {
    if (!mismatch) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the mismatch is NULL");
    }
    *mismatch = (smalti_golden_mismatch){0};
    TRY(check_golden_arguments(path, &options, error));
    smalti_status status = compare_with_file(actual, path, options, mismatch, error);
    if (status != SMALTI_ERROR_DIFFERENT) {
        smalti_golden_mismatch_free(mismatch);
    }
    return status;
}

void smalti_golden_mismatch_free(smalti_golden_mismatch *mismatch) {
    if (mismatch) {
        smalti_bitmap_free(&mismatch->golden);
        smalti_bitmap_free(&mismatch->marked);
        *mismatch = (smalti_golden_mismatch){0};
    }
}

smalti_status smalti_golden_write(const smalti_bitmap *actual, const char *path,
                                  const smalti_golden_options *options, smalti_error *error) {
    TRY(check_golden_arguments(path, &options, error));
    Record record;
    TRY(make_record(options, &record, error));
    TRY(make_parent_folders(path, error));
    smalti_render_options render = {.cancel = options->render ? options->render->cancel : NULL};
    // Goldens stay in version control for ever, and this compression always gives the same bytes.
    smalti_png_options png = {.renderer = options->renderer,
                              .render = &render,
                              .compression = SMALTI_COMPRESSION_SMALL,
                              .texts = &(smalti_png_text){RECORD_KEYWORD, record.text},
                              .text_count = record.text[0] != '\0'};
    return smalti_bitmap_write_png(actual, path, &png, error);
}
