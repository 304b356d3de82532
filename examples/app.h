// A GLFW window with a canvas, which the animation, the plot and the widget panel share.
#ifndef EXAMPLES_APP_H
#define EXAMPLES_APP_H

#include <smalti/smalti.h>
#include <smalti/vulkan.h>

// After Vulkan's header, so that it declares glfwCreateWindowSurface.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

typedef struct {
    GLFWwindow *glfw;
    smalti_window *window;
    smalti_canvas *canvas;
    double width, height; // In the canvas's units, which are several pixels on a dense screen.
    double time_s, clock_read_at_s;
    bool is_paused;
    smalti_error error;
} App;

// Call app_close even if this fails.
bool app_open(App *app, const char *title, int width, int height);

// Returns false once the window is closed or something has failed.
bool app_begin_frame(App *app);

// Shows what was drawn, then handles events, and waits up to `patience_s` if there is none.
void app_end_frame(App *app, double patience_s);

// Prints the error, if there was one, and gives the program's exit status.
int app_close(App *app);

// From GLFW's cursor position to the canvas's units.
smalti_point app_point(GLFWwindow *glfw, double x, double y);

// A key callback: space pauses the time, Home rewinds it, and the right arrow adds a second.
void app_on_clock_key(GLFWwindow *glfw, int key, int scancode, int action, int mods);

#endif
