#include "app.h"

#include <math.h>
#include <stdio.h>

static VkResult create_surface(void *glfw, VkInstance instance, VkSurfaceKHR *surface) {
    return glfwCreateWindowSurface(instance, glfw, NULL, surface);
}

static void print_glfw_error(int code, const char *message) {
    (void)fprintf(stderr, "GLFW error %#x: %s\n", (unsigned)code, message);
}

bool app_open(App *app, const char *title, int width, int height) {
    *app = (App){.canvas = smalti_canvas_create(width, height)};
    glfwSetErrorCallback(print_glfw_error);
    if (glfwInit()) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        app->glfw = glfwCreateWindow(width, height, title, NULL, NULL);
    }
    if (!app->glfw) {
        app->error = (smalti_error){SMALTI_ERROR_IO, .message = "no window could be opened"};
        return false;
    }
    glfwSetWindowUserPointer(app->glfw, app);
    smalti_window_options options = {.create_surface = create_surface, .context = app->glfw};
    options.extensions = glfwGetRequiredInstanceExtensions(&options.extension_count);
    app->window = smalti_window_create(&options, &app->error);
    return app->window != NULL;
}

static double pixels_per_unit(GLFWwindow *glfw) {
    float scale = 1;
    glfwGetWindowContentScale(glfw, &scale, NULL);
    return (double)scale;
}

static void advance_time(App *app) {
    double now_s = glfwGetTime();
    app->time_s += app->is_paused ? 0 : now_s - app->clock_read_at_s;
    app->clock_read_at_s = now_s;
}

bool app_begin_frame(App *app) {
    advance_time(app);
    int width_px = 0;
    int height_px = 0;
    glfwGetFramebufferSize(app->glfw, &width_px, &height_px);
    double scale = pixels_per_unit(app->glfw);
    smalti_window_resize(app->window, (uint32_t)width_px, (uint32_t)height_px, scale);
    app->width = width_px / scale;
    app->height = height_px / scale;
    return app->error.status == SMALTI_OK && !glfwWindowShouldClose(app->glfw);
}

void app_end_frame(App *app, double patience_s) {
    smalti_error error;
    smalti_scene *scene = smalti_canvas_finish(app->canvas, &error);
    smalti_status status =
        scene ? smalti_window_draw(app->window, scene, NULL, &error) : error.status;
    smalti_scene_release(scene);
    if (status == SMALTI_ERROR_NO_SIZE) {
        patience_s = HUGE_VAL;
    } else if (status == SMALTI_ERROR_OUTDATED || status == SMALTI_ERROR_DEVICE_LOST) {
        patience_s = 0;
    } else if (status != SMALTI_OK) {
        app->error = error;
        return;
    }
    if (isinf(patience_s)) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(patience_s);
    }
}

int app_close(App *app) {
    if (app->error.status != SMALTI_OK) {
        (void)fprintf(stderr, "%s\n", app->error.message);
    }
    smalti_canvas_destroy(app->canvas);
    smalti_window_destroy(app->window);
    glfwTerminate();
    return app->error.status == SMALTI_OK ? 0 : 1;
}

smalti_point app_point(GLFWwindow *glfw, double x, double y) {
    int width = 0;
    int width_px = 0;
    // A resize between the two questions would give a wrong ratio.
    for (int before = -1; before != width;) {
        glfwGetWindowSize(glfw, &before, NULL);
        glfwGetFramebufferSize(glfw, &width_px, NULL);
        glfwGetWindowSize(glfw, &width, NULL);
    }
    double factor = width_px / (fmax(width, 1) * pixels_per_unit(glfw));
    return (smalti_point){x * factor, y * factor};
}

void app_on_clock_key(GLFWwindow *glfw, int key, int scancode, int action, int mods) {
    (void)scancode, (void)mods;
    App *app = glfwGetWindowUserPointer(glfw);
    if (action == GLFW_RELEASE) {
        return;
    }
    advance_time(app);
    if (key == GLFW_KEY_SPACE) {
        app->is_paused = !app->is_paused;
    } else if (key == GLFW_KEY_HOME) {
        app->time_s = 0;
    } else if (key == GLFW_KEY_RIGHT) {
        app->time_s += 1;
    }
}
