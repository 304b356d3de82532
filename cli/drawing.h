// An input made ready to render.
#ifndef SMALTI_CLI_DRAWING_H
#define SMALTI_CLI_DRAWING_H

#include "source.h"

// `options` points to `view`, so a drawing must not be copied.
typedef struct {
    const char *name; // For messages.
    smalti_scene *scene;
    smalti_render_options options;
    smalti_transform view;
    size_t size_index; // In --sizes.
    double load_us, encode_us;
} Drawing;

typedef ExitStatus DrawingUser(const Settings *settings, const Drawing *drawing, void *context);

// Loads the input, and lends its scene to `use` once for each size.
ExitStatus with_drawing(const Settings *settings, const char *input, DrawingUser *use,
                        void *context);

// Makes room for what the drawing renders to. The caller frees the pixels.
ExitStatus allocate_picture(const Drawing *drawing, uint64_t most_pixels, smalti_bitmap *picture);

// Prints what the report of the renderer's last render warns of.
void print_render_warnings(const Drawing *drawing, const smalti_renderer *renderer);

// The part of the source that the settings ask for, as a scene of that part's size.
smalti_scene *record_part(const Source *source, smalti_error *error);

#endif
