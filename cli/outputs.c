#include "outputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum {
    TO_FILE,
    TO_PATTERN,
    TO_FOLDER,
    BESIDE_INPUT
} Target;

static Target target_of(const char *output) {
    if (!output) {
        return BESIDE_INPUT;
    }
    if (ends_in_slash(output) || is_folder(output)) {
        return TO_FOLDER;
    }
    return strstr(output, "{name}") || strstr(output, "{size}") ? TO_PATTERN : TO_FILE;
}

static char *fill_pattern(const char *pattern, Stem name, uint32_t size) {
    TextStream text;
    open_text(&text);
    FILE *stream = text.stream;
    const size_t field_length = strlen("{name}");
    while (*pattern) {
        if (strncmp(pattern, "{name}", field_length) == 0) {
            fprintf(stream, "%.*s", name.length, name.start);
            pattern += field_length;
        } else if (strncmp(pattern, "{size}", field_length) == 0) {
            fprintf(stream, "%u", size);
            pattern += field_length;
        } else {
            fputc(*pattern++, stream);
        }
    }
    return close_text(&text);
}

static char *name_output(const Settings *settings, const Input *input, uint32_t size) {
    const char *output = settings->output;
    Target target = target_of(output);
    if (target == BESIDE_INPUT && is_standard_stream(input->path)) {
        return format_text("-");
    }
    Stem stem = stem_of(input->path);
    const char *start = input->path + (target == BESIDE_INPUT ? 0 : input->name_start);
    Stem name = {start, (int)(stem.start - start) + stem.length};
    if (target == TO_FILE || target == TO_PATTERN) {
        return fill_pattern(output, name, size);
    }
    const char *folder = output ? output : "";
    bool adds_size = settings->sizes.count > 0 && !strstr(folder, "{size}");
    char *pattern =
        format_text("%s%s{name}%s.png", folder, !output || ends_in_slash(output) ? "" : "/",
                    adds_size ? "-{size}" : "");
    char *filled = fill_pattern(pattern, name, size);
    free(pattern);
    return filled;
}

static ExitStatus check_target(const Settings *settings, const Inputs *inputs) {
    const char *output = settings->output ? settings->output : "";
    Target target = target_of(settings->output);
    if (target == TO_FILE && inputs->count * size_count(settings) > 1) {
        return usage_error("with several pictures, -o must be a folder that exists, end in /, "
                           "or hold {name} or {size}");
    }
    if (strstr(output, "{size}") && settings->sizes.count == 0) {
        return usage_error("{size} needs --sizes");
    }
    for (size_t i = 0; i < inputs->count; i++) {
        if (is_standard_stream(inputs->items[i].path) &&
            (target == TO_FOLDER || strstr(output, "{name}"))) {
            return usage_error("standard input has no name to give a file");
        }
    }
    return STATUS_SUCCESS;
}

static bool names_another_format(const char *name) {
    static const char *const extensions[] = {".avif", ".bmp",  ".eps", ".gif",  ".ico",
                                             ".jpeg", ".jpg",  ".pdf", ".ps",   ".smalti",
                                             ".svg",  ".svgz", ".tif", ".tiff", ".webp"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (ends_in_extension(name, extensions[i])) {
            return true;
        }
    }
    return false;
}

ExitStatus check_png_output(const char *input, const char *name) {
    if (is_standard_stream(name) && isatty(STDOUT_FILENO)) {
        return usage_error("standard output is a terminal; name a PNG file with -o");
    }
    if (is_same_file(input, name)) {
        return usage_error("the output would replace the input '%s'", input);
    }
    if (names_another_format(name)) {
        return usage_error("the output is always PNG, but '%s' names another format", name);
    }
    return STATUS_SUCCESS;
}

// Other converters take the output as a second word. Here it would replace the PNG beside the
// first.
static ExitStatus check_input(const char *input) {
    return ends_in_extension(input, ".png")
               ? usage_error("'%s' is given as an input; name an output with -o", input)
               : STATUS_SUCCESS;
}

typedef struct {
    const char *name;
    char *canonical;
} Output;

static int compare_outputs(const void *first, const void *second) {
    return strcmp(((const Output *)first)->canonical, ((const Output *)second)->canonical);
}

// One file has many spellings, such as a.png and ./a.png, but its folder has one real path.
static char *canonical_name(const char *name) {
    const char *own = stem_of(name).start;
    char *folder = format_text("%.*s.", (int)(own - name), name);
    char *real = realpath(folder, NULL);
    char *canonical = format_text("%s/%s", real ? real : folder, own);
    free(real);
    free(folder);
    return canonical;
}

static ExitStatus check_distinct(char **names, size_t count) {
    Output *sorted = allocate_zeroed(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (Output){names[i], canonical_name(names[i])};
    }
    qsort(sorted, count, sizeof *sorted, compare_outputs);
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 1; i < count && status == STATUS_SUCCESS; i++) {
        if (compare_outputs(&sorted[i - 1], &sorted[i]) == 0) {
            status = usage_error("two inputs would be written to '%s'", sorted[i].name);
        }
    }
    for (size_t i = 0; i < count; i++) {
        free(sorted[i].canonical);
    }
    free(sorted);
    return status;
}

ExitStatus plan_outputs(const Settings *settings, const Inputs *inputs, char **names) {
    size_t sizes = size_count(settings);
    size_t count = inputs->count * sizes;
    ExitStatus status = check_target(settings, inputs);
    for (size_t i = 0; i < count && status == STATUS_SUCCESS; i++) {
        const Input *input = &inputs->items[i / sizes];
        names[i] = name_output(settings, input, settings->sizes.sides[i % sizes]);
        status = check_png_output(input->path, names[i]);
        status = status == STATUS_SUCCESS ? check_input(input->path) : status;
    }
    status = status == STATUS_SUCCESS ? check_distinct(names, count) : status;
    Target target = target_of(settings->output);
    for (size_t i = 0;
         i < count && status == STATUS_SUCCESS && (target == TO_FOLDER || target == TO_PATTERN);
         i++) {
        status = make_folders_for(names[i]);
    }
    return status;
}
