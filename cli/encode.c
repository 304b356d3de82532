// The encode command.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "drawing.h"
#include "interruption.h"

static smalti_status save_scene(const smalti_scene *scene, const char *output,
                                smalti_error *error) {
    if (is_standard_stream(output)) {
        return smalti_scene_stream_file(scene, write_to_stream, stdout, error);
    }
    begin_writing();
    smalti_status status = smalti_scene_write_file(scene, output, error);
    end_writing();
    return status;
}

static ExitStatus write_scene(const Settings *settings, Source *source, void *output) {
    (void)settings;
    smalti_error error;
    smalti_scene *scene = record_part(source, &error);
    if (!scene) {
        return library_error(source->name, &error);
    }
    ExitStatus status = breaks_strictness(source) ? STATUS_FAILURE : STATUS_SUCCESS;
    if (status == STATUS_SUCCESS && save_scene(scene, output, &error) != SMALTI_OK) {
        status = library_error(source->name, &error);
    }
    smalti_scene_release(scene);
    return status;
}

static char *name_output(const char *input, const char *output) {
    if (!output && is_standard_stream(input)) {
        return format_text("-");
    }
    Stem stem = stem_of(input);
    if (!output) {
        return format_text("%.*s.smalti", (int)(stem.start - input) + stem.length, input);
    }
    return format_text("%s", output);
}

// Other commands know a scene file by its extension.
static ExitStatus check_output(const char *input, const char *output) {
    if (is_standard_stream(output)) {
        return isatty(STDOUT_FILENO)
                   ? usage_error("standard output is a terminal; name a scene file with -o")
                   : STATUS_SUCCESS;
    }
    if (is_same_file(input, output)) {
        return usage_error("the output would replace the input '%s'", input);
    }
    return is_scene_path(output)
               ? STATUS_SUCCESS
               : usage_error("a scene file's name ends in .smalti, but '%s' does not", output);
}

// A scene file's size and expansion are not its document's, so limits that the one is within may
// refuse the other.
static void note_needed_limit(const char *path, const smalti_limits *limits) {
    struct stat file;
    if (is_standard_stream(path) || stat(path, &file) != 0 || !S_ISREG(file.st_mode)) {
        return;
    }
    smalti_error error;
    smalti_scene *scene = smalti_scene_load_file(path, limits, &error);
    if (!scene && error.status == SMALTI_ERROR_LIMIT) {
        print_message(path, 0, 0,
                      "note: it is written, but reading it back fails: ", error.message);
    }
    smalti_scene_release(scene);
}

ExitStatus run_encode(const Settings *settings) {
    char *output = name_output(settings->inputs[0], settings->output);
    ExitStatus status = check_output(settings->inputs[0], output);
    if (status == STATUS_SUCCESS) {
        status = with_source(settings, settings->inputs[0], write_scene, output);
    }
    if (status == STATUS_SUCCESS && !settings->quiet) {
        note_needed_limit(output, &settings->limits);
    }
    free(output);
    return status;
}
