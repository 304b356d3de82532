#include "events.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <string.h>

static const double notches_to_double = 4;

static smalti_point zoom_anchor(const Window *window) {
    smalti_point anchor;
    pointer_in_pane(window, &anchor);
    return anchor;
}

static void step_zoom(Window *window, int direction) {
    if (has_picture(window)) {
        camera_step(&window->camera, direction, zoom_anchor(window));
    }
}

static void show_actual_size(Window *window, int unused) {
    (void)unused;
    if (has_picture(window)) {
        camera_zoom(&window->camera, window->camera.actual_zoom, zoom_anchor(window));
    }
}

static void fit(Window *window, int unused) {
    (void)unused;
    window->camera.is_fitted = true;
}

static void change_backdrop(Window *window, int unused) {
    (void)unused;
    window->backdrop = (window->backdrop + 1) % BACKDROP_COUNT;
}

static void switch_backend(Window *window, int unused) {
    (void)unused;
    window->presenter.uses_cpu = !window->presenter.uses_cpu;
}

static void toggle_help(Window *window, int unused) {
    (void)unused;
    window->shows_help = !window->shows_help;
}

static void escape(Window *window, int unused) {
    (window->shows_help ? toggle_help : close_window)(window, unused);
}

static const Binding common_bindings[] = {
    {"", .act = fit, .label = "Drag, wheel", .help = "Pan, zoom about the pointer"},
    {"+=", {0}, step_zoom, 1, true, "+  \u2212", "Zoom in, zoom out"},
    {"-", {0}, step_zoom, -1, .repeats = true},
    {"f0", {0}, fit, .label = "F", .help = "Fit the window"},
    {"1", {0}, show_actual_size, .label = "1", .help = "100%"},
    {"c", {0}, change_backdrop, .label = "C", .help = "Checkerboard, white or black"},
    {"b", {0}, switch_backend, .label = "B", .help = "Draw on the GPU or the CPU"},
    {"?", {GLFW_KEY_F1}, toggle_help, .label = "?  F1", .help = "Show or hide these keys"},
    {"q", {0}, close_window, .label = "Q  Esc", .help = "Quit"},
    {"", {GLFW_KEY_ESCAPE}, .act = escape},
    {0},
};

static const Binding *next_binding(const Window *window, const Binding *binding) {
    const Binding *next = binding ? binding + 1 : window->screen->bindings;
    if (next->act) {
        return next;
    }
    return next == &common_bindings[COUNT_OF(common_bindings) - 1] ? NULL : common_bindings;
}

static bool answers(const Binding *binding, int character, int key) {
    for (size_t i = 0; key > 0 && i < COUNT_OF(binding->keys); i++) {
        if (binding->keys[i] == key) {
            return true;
        }
    }
    return character > 0 && strchr(binding->characters, character);
}

static const Binding *find_binding(const Window *window, int character, int key) {
    const Binding *binding = next_binding(window, NULL);
    while (binding && !answers(binding, character, key)) {
        binding = next_binding(window, binding);
    }
    return binding;
}

// A held key acts at most once a frame, so that it stops when it is let go.
static void act(Window *window, const Binding *binding) {
    if (binding && !glfw.WindowShouldClose(window->native) &&
        (!window->is_key_repeating || (binding->repeats && !window->is_stale))) {
        replace_text(window, &window->note, NULL);
        binding->act(window, binding->argument);
        lay_out_window(window);
    }
}

static Window *window_of(GLFWwindow *native) {
    return glfw.GetWindowUserPointer(native);
}

// GLFW tells of a key before the character that it types.
static void on_key(GLFWwindow *native, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    Window *window = window_of(native);
    window->is_key_repeating = action == GLFW_REPEAT;
    if (action != GLFW_RELEASE) {
        act(window, find_binding(window, 0, key));
    }
}

static void on_character(GLFWwindow *native, unsigned character) {
    Window *window = window_of(native);
    if (character <= SCHAR_MAX) {
        const Binding *exact = find_binding(window, (int)character, 0);
        act(window, exact ? exact : find_binding(window, tolower((int)character), 0));
    }
}

// It asks again if the window was resized between the questions.
static double pixels_per_screen_unit(GLFWwindow *native) {
    int width = 0;
    int width_px = 0;
    for (int before = -1; before != width;) {
        glfw.GetWindowSize(native, &before, NULL);
        glfw.GetFramebufferSize(native, &width_px, NULL);
        glfw.GetWindowSize(native, &width, NULL);
    }
    return width > 0 ? (double)width_px / width : 1;
}

static void on_motion(GLFWwindow *native, double x, double y) {
    Window *window = window_of(native);
    double ratio = pixels_per_screen_unit(native);
    smalti_point pointer = {x * ratio, y * ratio};
    if (window->is_dragging && has_picture(window)) {
        camera_pan(&window->camera, pointer.x - window->pointer_px.x,
                   pointer.y - window->pointer_px.y);
        window->is_stale = true;
    }
    window->pointer_px = pointer;
    window->has_pointer = true;
}

static void on_crossing(GLFWwindow *native, int has_entered) {
    window_of(native)->has_pointer = has_entered;
}

static void on_button(GLFWwindow *native, int button, int action, int modifiers) {
    (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT || button == GLFW_MOUSE_BUTTON_MIDDLE) {
        window_of(native)->is_dragging = action == GLFW_PRESS;
    }
}

static void on_scroll(GLFWwindow *native, double sideways, double notches) {
    (void)sideways;
    Window *window = window_of(native);
    if (has_picture(window) && notches != 0) {
        camera_zoom(&window->camera, window->camera.zoom * exp2(notches / notches_to_double),
                    zoom_anchor(window));
        window->is_stale = true;
    }
}

static void on_drop(GLFWwindow *native, int count, const char **paths) {
    Window *window = window_of(native);
    if (window->screen->drop && count > 0) {
        window->screen->drop(window, paths, (size_t)count);
        lay_out_window(window);
    }
}

static void on_refresh(GLFWwindow *native) {
    window_of(native)->is_stale = true;
    lay_out_window(window_of(native));
}

static void on_resize(GLFWwindow *native, int width, int height) {
    (void)width;
    (void)height;
    on_refresh(native);
}

static void on_rescale(GLFWwindow *native, float x_scale, float y_scale) {
    (void)x_scale;
    (void)y_scale;
    on_refresh(native);
}

void listen_to_events(Window *window) {
    GLFWwindow *native = window->native;
    glfw.SetWindowUserPointer(native, window);
    glfw.SetKeyCallback(native, on_key);
    glfw.SetCharCallback(native, on_character);
    glfw.SetCursorPosCallback(native, on_motion);
    glfw.SetCursorEnterCallback(native, on_crossing);
    glfw.SetMouseButtonCallback(native, on_button);
    glfw.SetScrollCallback(native, on_scroll);
    glfw.SetDropCallback(native, on_drop);
    glfw.SetWindowRefreshCallback(native, on_refresh);
    glfw.SetFramebufferSizeCallback(native, on_resize);
    glfw.SetWindowContentScaleCallback(native, on_rescale);
}

void draw_help(const Window *window, const Frame *frame) {
    const double label_width = 100;
    const double help_width = 260;
    const double pitch = ROW_HEIGHT + 2;
    smalti_rect box = {.width = label_width + help_width + 4 * GAP, .height = 2 * GAP};
    for (const Binding *row = next_binding(window, NULL); row; row = next_binding(window, row)) {
        box.height += row->label ? pitch : 0;
    }
    double shrink =
        fmin(1, fmin(frame->width / box.width, (frame->height - BAR_HEIGHT) / box.height));
    box.x = round((frame->width / shrink - box.width) / 2);
    box.y = round(((frame->height - BAR_HEIGHT) / shrink - box.height) / 2);
    smalti_canvas_save(frame->canvas);
    smalti_canvas_scale(frame->canvas, shrink, shrink);
    draw_panel(frame, box);
    double y = box.y + GAP;
    for (const Binding *row = next_binding(window, NULL); row; row = next_binding(window, row)) {
        if (row->label) {
            draw_text(frame, row->label, box.x + GAP, y, label_width,
                      (TextLook){COLOR_ACCENT, .is_bold = true, .align = SMALTI_ALIGN_RIGHT});
            draw_text(frame, row->help, box.x + label_width + 2.5 * GAP, y, help_width,
                      (TextLook){.color = COLOR_TEXT});
            y += pitch;
        }
    }
    smalti_canvas_restore(frame->canvas);
}
