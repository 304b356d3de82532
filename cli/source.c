#include "source.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "files.h"
#include "limit_option.h"
#include "measure.h"

static void print_warning(void *context, uint32_t line, uint32_t column, const char *message) {
    Source *source = context;
    const smalti_svg_options *options = &source->settings->svg;
    source->has_warned = true;
    if (options->warn) {
        options->warn(options->warn_context, line, column, message);
    }
    if (source->settings->strict || !source->settings->quiet) {
        print_message(source->name, line, column,
                      source->settings->strict ? "" : "warning: ", message);
    }
}

bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static ExitStatus outcome_of(const Source *source, const smalti_error *error) {
    return source->svg || source->scene ? STATUS_SUCCESS : library_error(source->name, error);
}

static ExitStatus load_standard_input(Source *source, smalti_svg_options options) {
    char *bytes = NULL;
    size_t size = 0;
    if (!read_stream(stdin, most_input_bytes(&source->settings->limits), &bytes, &size)) {
        free(bytes);
        return system_error(source->name, "read it");
    }
    smalti_error error;
    if (smalti_is_scene_file(bytes, size)) {
        source->scene = smalti_scene_load(bytes, size, options.limits, &error);
    } else {
        source->svg = smalti_svg_load(bytes, size, &options, &error);
    }
    free(bytes);
    return outcome_of(source, &error);
}

// What a parser says of a file of another kind would not help.
static ExitStatus refuse_other_kind(const char *path) {
    char start[SMALTI_SCENE_SIGNATURE_SIZE + 1];
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) ||
        !read_start(path, start, sizeof start)) {
        return STATUS_SUCCESS;
    }
    if (starts_with(start, "\x89PNG")) {
        return input_error(path, "this is a PNG file, and not a drawing");
    }
    if (smalti_is_scene_file(start, sizeof start) && !is_scene_path(path)) {
        return input_error(path, "this is a scene file, whose name must end in .smalti");
    }
    return refuse_lfs_pointer(path);
}

static ExitStatus load_file(Source *source, smalti_svg_options options) {
    char path_copy[PATH_MAX];
    if (!options.resources_directory) {
        snprintf(path_copy, sizeof path_copy, "%s", source->name);
        options.resources_directory = dirname(path_copy);
    }
    smalti_error error;
    if (is_scene_path(source->name)) {
        source->scene = smalti_scene_load_file(source->name, options.limits, &error);
    } else {
        source->svg = smalti_svg_load_file(source->name, &options, &error);
    }
    if (!source->svg && !source->scene && refuse_other_kind(source->name) != STATUS_SUCCESS) {
        return STATUS_FAILURE;
    }
    return outcome_of(source, &error);
}

void unload_source(Source *source) {
    smalti_svg_destroy(source->svg);
    smalti_scene_release(source->scene);
    source->svg = NULL;
    source->scene = NULL;
}

ExitStatus with_source(const Settings *settings, const char *input, SourceUser *use,
                       void *context) {
    Source source = {settings, .name = is_standard_stream(input) ? "<stdin>" : input};
    smalti_svg_options options = settings->svg;
    options.threads = options.threads ? options.threads : settings->renderer.threads;
    options.warn = print_warning;
    options.warn_context = &source;
    double start_us = measure_clock_us();
    ExitStatus status = is_standard_stream(input) ? load_standard_input(&source, options)
                                                  : load_file(&source, options);
    source.load_us = measure_clock_us() - start_us;
    if (source.scene && settings->export_id) {
        status = input_error(source.name, "a scene file has no ids for --export-id");
    }
    if (status == STATUS_SUCCESS) {
        status = use(settings, &source, context);
    }
    unload_source(&source);
    return breaks_strictness(&source) ? STATUS_FAILURE : status;
}

smalti_rect page_of(const Source *source) {
    const smalti_scene *scene = source->scene;
    return scene
               ? (smalti_rect){0, 0, smalti_scene_width(scene), smalti_scene_height(scene)}
               : (smalti_rect){0, 0, smalti_svg_width(source->svg), smalti_svg_height(source->svg)};
}
