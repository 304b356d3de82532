// A loaded input: an SVG document or a scene file.
#ifndef SMALTI_CLI_SOURCE_H
#define SMALTI_CLI_SOURCE_H

#include <stdio.h>

#include "cli.h"
#include "paths.h"

// It has either a document or a scene.
typedef struct {
    const Settings *settings;
    const char *name; // For messages.
    smalti_svg *svg;
    smalti_scene *scene;
    double load_us;
    bool has_warned;
} Source;

typedef ExitStatus SourceUser(const Settings *settings, Source *source, void *context);

// Loads the input and lends it to `use`. Prints its warnings, or why it cannot be loaded.
ExitStatus with_source(const Settings *settings, const char *input, SourceUser *use, void *context);

// Frees the document or the scene early, so that drawing can have its memory.
void unload_source(Source *source);

smalti_rect page_of(const Source *source);

// A smalti_write_function for a FILE.
bool write_to_stream(void *stream, const void *bytes, size_t size);

static inline bool breaks_strictness(const Source *source) {
    return source->settings->strict && source->has_warned;
}

#endif
