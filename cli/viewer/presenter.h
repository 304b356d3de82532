// Putting a scene into a GLFW window, drawn by either backend.
#ifndef SMALTI_CLI_VIEWER_PRESENTER_H
#define SMALTI_CLI_VIEWER_PRESENTER_H

#include "base/array.h"
#include "glfw.h"

typedef struct {
    smalti_window *window;
    smalti_renderer *cpu;
    ARRAY(uint32_t) pixels;
    bool uses_cpu;
} Presenter;

// Prints why it fails. The caller closes the presenter whatever the outcome.
ExitStatus open_presenter(Presenter *presenter, GLFWwindow *native,
                          const smalti_renderer_options *options);
void close_presenter(Presenter *presenter);

// The one that draws the frames. It is NULL while a lost device cannot be opened again.
smalti_renderer *current_renderer(const Presenter *presenter);

// The scene has the window's size in pixels. Fails as smalti_window_draw does.
smalti_status present_scene(Presenter *presenter, const smalti_scene *scene,
                            const smalti_render_options *options, smalti_error *error);

#endif
