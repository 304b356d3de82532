#include "suite.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "../inputs.h"

#define GOLDENS_FOLDER "goldens"
#define FONTS_FOLDER "fonts"
#define GOLDEN_EXTENSION ".png"

char *golden_path_of(const Suite *suite, const Case *test_case) {
    char *stem = join_path(suite->goldens_path, test_case->name);
    char *path = format_text("%s" GOLDEN_EXTENSION, stem);
    free(stem);
    return path;
}

WordList given_names(const Settings *settings) {
    return (WordList){(const char **)settings->inputs + 2, settings->input_count - 2};
}

// Among goldens too such a folder can only be of another suite, or of a report.
static bool is_reserved_folder(const char *path) {
    const char *name = stem_of(path).start;
    return strcmp(name, GOLDENS_FOLDER) == 0 || strcmp(name, REPORT_IMAGES) == 0;
}

// Notepad adds .txt unasked.
static void warn_if_stray_rules(const Suite *suite, const char *path) {
    const char *name = stem_of(path).start;
    if ((strcasecmp(name, RULES_FILE_NAME) == 0 || strcasecmp(name, RULES_FILE_NAME ".txt") == 0) &&
        !is_same_file(path, suite->rules.path) && !suite->settings->quiet) {
        input_error(path, "warning: this is not read: the suite's settings are in %s",
                    suite->rules.path);
    }
}

static bool is_skipped(const Suite *suite, const char *name) {
    Settings settings = {0};
    settings_of_case(&suite->rules, name, &settings, NULL);
    bool skips = settings.suite.skips;
    free_settings(&settings);
    return skips;
}

static bool is_folder_of_cases(const Suite *suite, const char *path) {
    return !is_reserved_folder(path) && !is_same_file(path, suite->goldens_path);
}

static bool may_hold_cases(const void *context, const char *path, bool is_subfolder) {
    const Suite *suite = context;
    warn_if_stray_rules(suite, path);
    if (is_subfolder) {
        return is_folder_of_cases(suite, path);
    }
    return case_extension_length(path, strlen(path)) > 0 ||
           (is_folder(path) && is_folder_of_cases(suite, path));
}

// The cases behind the link would otherwise go unchecked and unnoticed.
static void warn_of_linked_folder(Suite *suite, const Input *link) {
    char *name = format_text("%s/", link->path + link->name_start);
    mark_used_sections(&suite->rules, name);
    if (!suite->settings->quiet && strcmp(name, FONTS_FOLDER "/") != 0 &&
        !is_skipped(suite, name)) {
        input_error(link->path, "warning: no case is taken from behind a link to a folder");
    }
    free(name);
}

static void add_case(Suite *suite, const Input *file, uint32_t size) {
    const char *name = file->path + file->name_start;
    Case added = {size ? format_text("%s@%u", name, size) : format_text("%s", name),
                  format_text("%s", file->path), .size = size};
    added.is_skipped = is_skipped(suite, added.name);
    mark_used_sections(&suite->rules, added.name);
    require_memory(ARRAY_PUSH(&suite->cases, added));
}

static void add_each_size(Suite *suite, const Input *file) {
    Settings settings = {0};
    if (names_a_drawing(file->path)) {
        settings_of_case(&suite->rules, file->path + file->name_start, &settings, NULL);
    }
    for (size_t j = 0; j < size_count(&settings); j++) {
        add_case(suite, file, settings.sizes.sides[j]);
    }
    free_settings(&settings);
}

static ExitStatus add_cases(Suite *suite) {
    Inputs files = {0};
    ExitStatus status = list_folder(suite->path, may_hold_cases, suite, &files);
    for (size_t i = 0; i < files.count; i++) {
        const Input *file = &files.items[i];
        if (case_extension_length(file->path, strlen(file->path)) > 0) {
            add_each_size(suite, file);
        } else {
            warn_of_linked_folder(suite, file);
        }
    }
    free_inputs(&files);
    if (status == STATUS_SUCCESS && suite->cases.count == 0) {
        return input_error(suite->path, "the suite holds no .svg, .svgz, .smalti or .png file");
    }
    return status;
}

// The name of the case that a golden is for, which the caller frees. NULL for any other file.
static char *case_of_golden(const char *golden) {
    const char *dot = strrchr(golden, '.');
    if (!dot || strcmp(dot, GOLDEN_EXTENSION) != 0) {
        return NULL;
    }
    char *name = format_text("%.*s", (int)(dot - golden), golden);
    if (case_extension_length(name, file_name_length(name)) == 0) {
        free(name);
        return NULL;
    }
    return name;
}

static bool may_hold_goldens(const void *context, const char *path, bool is_subfolder) {
    (void)context;
    return !is_subfolder || !is_reserved_folder(path);
}

static ExitStatus add_goldens(Suite *suite) {
    if (access(suite->goldens_path, F_OK) != 0 && errno == ENOENT) {
        return STATUS_SUCCESS;
    }
    Inputs files = {0};
    ExitStatus status = list_folder(suite->goldens_path, may_hold_goldens, NULL, &files);
    for (size_t i = 0; i < files.count; i++) {
        char *name = case_of_golden(files.items[i].path + files.items[i].name_start);
        require_memory(!name || ARRAY_PUSH(&suite->cases, (Case){.name = name}));
    }
    free_inputs(&files);
    return status;
}

// A case comes before the entry of its golden.
static int compare_cases(const void *first_case, const void *second_case) {
    const Case *first = first_case;
    const Case *second = second_case;
    int order = strverscmp(first->name, second->name);
    return order != 0 ? order : (first->path == NULL) - (second->path == NULL);
}

static void free_case(const Case *test_case) {
    free(test_case->name);
    free(test_case->path);
}

static void drop_skipped_cases(Suite *suite) {
    size_t kept = 0;
    for (size_t i = 0; i < suite->cases.count; i++) {
        if (suite->cases.items[i].is_skipped) {
            free_case(&suite->cases.items[i]);
        } else {
            suite->cases.items[kept++] = suite->cases.items[i];
        }
    }
    suite->cases.count = kept;
}

// Leaves one entry for each name, so that a golden's stays only if it has no case.
static void pair_goldens_with_cases(Suite *suite) {
    Case *cases = suite->cases.items;
    qsort(cases, suite->cases.count, sizeof *cases, compare_cases);
    for (size_t i = 1; i < suite->cases.count; i++) {
        cases[i].is_skipped |= strcmp(cases[i].name, cases[i - 1].name) == 0;
    }
    drop_skipped_cases(suite);
}

typedef bool Matcher(const char *word, const char *name);

static bool filter_matches(const char *filter, const char *name) {
    return strstr(name, filter) || pattern_matches_case(filter, name);
}

static bool mark_matches(const Suite *suite, Matcher *matches, const char *word, bool *marks) {
    bool has_match = false;
    for (size_t i = 0; i < suite->cases.count; i++) {
        if (matches(word, suite->cases.items[i].name)) {
            marks[i] = has_match = true;
        }
    }
    return has_match;
}

// What follows the folder in the path, however that is spelt, or NULL.
static const char *path_under(const char *path, const char *folder) {
    const char *rest = NULL;
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *start = format_text("%.*s/", (int)(slash - path), path);
        rest = is_same_file(start, folder) ? slash + 1 : rest;
        free(start);
    }
    return rest;
}

// A shell, git and prune give the path of a case's file or of its golden.
static bool mark_path(const Suite *suite, Matcher *matches, const char *path, bool *marks) {
    const char *golden = path_under(path, suite->goldens_path);
    const char *rest = golden ? golden : path_under(path, suite->path);
    char *name = golden ? case_of_golden(golden) : NULL;
    bool has_match = rest && rest[0] && mark_matches(suite, matches, name ? name : rest, marks);
    free(name);
    return has_match;
}

static ExitStatus keep_matches(Suite *suite, Matcher *matches, WordList words) {
    bool *marks = allocate_zeroed(suite->cases.count, sizeof *marks);
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.words[i];
        if (!mark_matches(suite, matches, word, marks) && !mark_path(suite, matches, word, marks)) {
            status = input_error(suite->path, "no case matches '%s'", word);
        }
    }
    for (size_t i = 0; i < suite->cases.count; i++) {
        suite->cases.items[i].is_skipped = words.count > 0 && !marks[i];
    }
    free(marks);
    drop_skipped_cases(suite);
    return status;
}

static void keep_shard(Suite *suite) {
    TextStream names;
    open_text(&names);
    for (uint32_t i = 0; i < suite->cases.count; i++) {
        Case *test_case = &suite->cases.items[i];
        test_case->index = i;
        test_case->is_skipped =
            !is_in_shard(suite->settings->shard, test_case->name, strlen(test_case->name));
        fprintf(names.stream, "%s\n", test_case->name);
    }
    char *all = close_text(&names);
    suite->chosen_checksum = fingerprint(all, names.size);
    suite->chosen_count = (uint32_t)suite->cases.count;
    free(all);
    drop_skipped_cases(suite);
}

static ExitStatus choose_cases(Suite *suite) {
    const Settings *settings = suite->settings;
    pair_goldens_with_cases(suite);
    if (suite->cases.count == 0) {
        return input_error(suite->rules.path, "every case is skipped");
    }
    ExitStatus status = keep_matches(suite, word_names_case, given_names(settings));
    if (status == STATUS_SUCCESS) {
        status = keep_matches(suite, filter_matches, settings->suite.filters);
    }
    keep_shard(suite);
    return status;
}

static bool is_any_entry(const void *context, const char *path, bool is_subfolder) {
    (void)context;
    (void)path;
    (void)is_subfolder;
    return true;
}

// The library would only say that such a font is damaged.
static ExitStatus refuse_unfetched_fonts(WordList paths) {
    ExitStatus status = STATUS_SUCCESS;
    Inputs files = {0};
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.words[i];
        status =
            worse_status(status, is_folder(path) ? list_folder(path, is_any_entry, NULL, &files)
                                                 : refuse_lfs_pointer(path));
    }
    for (size_t i = 0; i < files.count; i++) {
        status = worse_status(status, refuse_lfs_pointer(files.items[i].path));
    }
    free_inputs(&files);
    return status;
}

static ExitStatus open_suite_fonts(Suite *suite) {
    Settings settings = {0};
    settings_of_suite(&suite->rules, &settings);
    char *own_fonts = join_path(suite->path, FONTS_FOLDER);
    if (is_folder(own_fonts)) {
        settings.fonts.paths.words[settings.fonts.paths.count++] = own_fonts;
    }
    suite->uses_system_fonts = settings.suite.uses_system_fonts;
    settings.fonts.no_system_fonts = !suite->uses_system_fonts;
    ExitStatus status = refuse_unfetched_fonts(settings.fonts.paths);
    status = status == STATUS_SUCCESS ? open_fonts(&settings.fonts, &suite->fonts) : status;
    free(own_fonts);
    free_settings(&settings);
    return status;
}

ExitStatus open_suite(const Settings *settings, Suite *suite) {
    const char *goldens = settings->suite.goldens_path;
    *suite = (Suite){settings, .path = settings->inputs[1]};
    suite->goldens_path =
        goldens ? format_text("%s", goldens) : join_path(suite->path, GOLDENS_FOLDER);
    // The goldens of every suite beside this one would count as having no case.
    if (lies_within(suite->path, suite->goldens_path)) {
        return usage_error("the goldens need a folder apart from the cases, and not above them");
    }
    static ExitStatus (*const steps[])(Suite *) = {add_cases, add_goldens, choose_cases,
                                                   open_suite_fonts};
    ExitStatus status = read_rules(suite->path, &settings->limits, &suite->rules);
    for (size_t i = 0; i < COUNT_OF(steps) && status == STATUS_SUCCESS; i++) {
        status = steps[i](suite);
    }
    if (status == STATUS_SUCCESS && !settings->quiet) {
        warn_of_unused_sections(&suite->rules);
    }
    return status;
}

void close_suite(Suite *suite) {
    for (size_t i = 0; i < suite->cases.count; i++) {
        free_case(&suite->cases.items[i]);
    }
    ARRAY_FREE(&suite->cases);
    close_fonts(suite->fonts);
    free_rules(&suite->rules);
    free(suite->goldens_path);
    free(suite->chosen_checksum);
}
