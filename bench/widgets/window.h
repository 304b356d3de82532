// A window full of widgets, drawn as an immediate-mode toolkit would: every path is built anew, and
// every label is a string.
#ifndef SMALTI_BENCH_WIDGETS_WINDOW_H
#define SMALTI_BENCH_WIDGETS_WINDOW_H

#include <smalti/smalti.h>

enum {
    WINDOW_WIDTH = 1920,
    WINDOW_HEIGHT = 1080,
    WIDGET_COUNT = 2000
};

typedef struct {
    smalti_font_set *fonts;
    smalti_canvas *canvas;
    smalti_path *path;
    char labels[WIDGET_COUNT][12];
} Window;

bool window_open(Window *window, const char *font, smalti_error *error);
void window_close(Window *window);

// Another widget is under the pointer in each frame, so no two frames in a row are the same.
smalti_scene *window_record(Window *window, uint32_t frame, smalti_error *error);

// A cached scene of the widgets, and over it a caret in every other frame.
smalti_scene *window_record_caret(Window *window, smalti_scene *widgets, uint32_t frame,
                                  smalti_error *error);

extern const smalti_region caret_region;

#endif
