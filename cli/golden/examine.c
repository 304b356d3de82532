#include "examine.h"

#include "../drawing.h"
#include "../files.h"
#include "../interruption.h"

enum {
    PNG_DEPTH_OFFSET = 24
};

static ExitStatus take_picture(const Settings *settings, const Drawing *drawing, void *context) {
    Examination *examination = context;
    if (allocate_picture(drawing, SMALTI_MAX_IMAGE_PIXELS, &examination->actual) !=
        STATUS_SUCCESS) {
        return STATUS_FAILURE;
    }
    smalti_error error;
    smalti_renderer *renderer = begin_turn(&examination->easel);
    smalti_status status = smalti_render(renderer, drawing->scene, &drawing->options,
                                         examination->actual.pixels, NULL, &error);
    if (status == SMALTI_OK && !settings->quiet) {
        print_render_warnings(drawing, renderer);
    }
    end_turn(&examination->easel);
    return status == SMALTI_OK ? STATUS_SUCCESS : library_error(drawing->name, &error);
}

#ifdef SMALTI_HAS_TEXT

static void note_font(void *context, smalti_font *font) {
    Examination *examination = context;
    for (size_t i = 0; i < examination->fonts.count; i++) {
        if (examination->fonts.items[i] == font) {
            return;
        }
    }
    require_memory(ARRAY_PUSH(&examination->fonts, smalti_font_retain(font)));
}

// The case gets a set of its own under the suite's, which hears of the fonts that it uses.
static struct smalti_font_set *watch_fonts(const Suite *suite, Examination *examination) {
    smalti_font_set_options watching = {
        .parent = suite->fonts, .on_choice = note_font, .choice_context = examination};
    smalti_font_set *fonts = smalti_font_set_create(&watching, NULL);
    require_memory(fonts != NULL);
    return fonts;
}

static void release_fonts(Examination *examination) {
    for (size_t i = 0; i < examination->fonts.count; i++) {
        smalti_font_release(examination->fonts.items[i]);
    }
    ARRAY_FREE(&examination->fonts);
}

#else

static struct smalti_font_set *watch_fonts(const Suite *suite, Examination *examination) {
    (void)examination;
    return suite->fonts;
}

static void release_fonts(Examination *examination) {
    (void)examination;
}

#endif

static ExitStatus note_source(const char *path, Examination *examination) {
    char *text;
    size_t size;
    smalti_error error;
    ExitStatus status =
        read_text_file(path, &examination->settings.limits, &text, &size, &error) == SMALTI_OK
            ? STATUS_SUCCESS
            : library_error(path, &error);
    if (status == STATUS_SUCCESS) {
        examination->source_fingerprint = fingerprint_text(text, size);
        smalti_golden_fact fact = {"source file", examination->source_fingerprint};
        require_memory(ARRAY_PUSH(&examination->facts, fact));
    }
    free(text);
    return status;
}

static void note_warning(void *context, uint32_t line, uint32_t column, const char *message) {
    (void)line;
    (void)column;
    Examination *examination = context;
    examination->lacks_fonts |= strstr(message, "there is no font to draw") != NULL;
}

static ExitStatus draw_case(const Suite *suite, const Case *test_case, Examination *examination) {
    Settings *settings = &examination->settings;
    settings->quiet = suite->settings->quiet;
    settings->limits = suite->settings->limits;
    settings->sizes = (SideList){{test_case->size}, .count = test_case->size > 0};
    settings->svg.threads = examination->easel.threads;
    settings->svg.warn = note_warning;
    settings->svg.warn_context = examination;
    settings->svg.fonts = watch_fonts(suite, examination);
    ExitStatus status = with_drawing(settings, test_case->path, take_picture, examination);
    close_fonts(settings->svg.fonts);
    // The case would otherwise pass whatever its text became.
    if (examination->lacks_fonts) {
        return input_error(test_case->path, "the suite has no font to draw this case's text with");
    }
    return status == STATUS_SUCCESS ? note_source(test_case->path, examination) : status;
}

// A case that allows no change is told that a small one would pass.
static void warn_of_depth(const char *path, const smalti_tolerance *tolerance) {
    char start[2 * PNG_DEPTH_OFFSET];
    if (tolerance->threshold == 0 && read_start(path, start, sizeof start) &&
        start[PNG_DEPTH_OFFSET] == 16) {
        input_error(path, "warning: its 16 bits a channel are rounded to 8 to be compared");
    }
}

static ExitStatus find_actual(const Suite *suite, const Case *test_case, Examination *examination) {
    const char *path = test_case->path;
    if (names_a_drawing(path)) {
        return draw_case(suite, test_case, examination);
    }
    ExitStatus status = read_picture(path, &suite->settings->limits, &examination->actual);
    if (status == STATUS_SUCCESS && !suite->settings->quiet) {
        warn_of_depth(path, &examination->settings.tolerance);
    }
    return status;
}

static Outcome compare_with_golden(Examination *examination) {
    smalti_status status =
        smalti_golden_compare(&examination->actual, examination->golden_path, &examination->options,
                              &examination->mismatch, &examination->verdict);
    if (status == SMALTI_ERROR_DIFFERENT) {
        return examination->mismatch.golden.pixels ? OUTCOME_CHANGED : OUTCOME_NEW;
    }
    if (status != SMALTI_OK) {
        print_line(examination->verdict.message);
    }
    return status == SMALTI_OK ? OUTCOME_PASSED : OUTCOME_FAILED;
}

static Outcome find_outcome(const Suite *suite, const Case *test_case, Examination *examination) {
    if (!test_case->path) {
        ExitStatus status = read_picture(examination->golden_path, &suite->settings->limits,
                                         &examination->mismatch.golden);
        return status == STATUS_SUCCESS ? OUTCOME_MISSING : OUTCOME_FAILED;
    }
    bool is_drawing = names_a_drawing(test_case->path);
    settings_of_case(&suite->rules, test_case->name, &examination->settings,
                     is_drawing ? &examination->facts : NULL);
    if (find_actual(suite, test_case, examination) != STATUS_SUCCESS) {
        smalti_bitmap_free(&examination->actual);
        return OUTCOME_FAILED;
    }
    examination->options = (smalti_golden_options){.renderer = examination->easel.own,
                                                   .tolerance = &examination->settings.tolerance,
                                                   .fonts = examination->fonts.items,
                                                   .font_count = examination->fonts.count,
                                                   .facts = examination->facts.items,
                                                   .fact_count = examination->facts.count,
                                                   .foreign = !is_drawing};
    return compare_with_golden(examination);
}

void examine_case(const Suite *suite, const Case *test_case, Easel easel,
                  Examination *examination) {
    *examination = (Examination){easel, .golden_path = golden_path_of(suite, test_case)};
    examination->outcome = find_outcome(suite, test_case, examination);
}

smalti_status accept_case(const Examination *examination, smalti_error *error) {
    smalti_golden_options watching = examination->options;
    watching.render = &(smalti_render_options){.cancel = begin_writing()};
    smalti_status status =
        smalti_golden_write(&examination->actual, examination->golden_path, &watching, error);
    end_writing();
    return status;
}

void free_examination(Examination *examination) {
    smalti_bitmap_free(&examination->actual);
    smalti_golden_mismatch_free(&examination->mismatch);
    release_fonts(examination);
    ARRAY_FREE(&examination->facts);
    free(examination->source_fingerprint);
    free(examination->golden_path);
    free_settings(&examination->settings);
}
