// The view command.
#include <math.h>
#include <unistd.h>

#include "../drawing.h"
#include "../inputs.h"
#include "../interruption.h"
#include "profile.h"
#include "viewer.h"

static const double watch_interval_s = 0.1;

typedef struct {
    Inputs inputs;
    size_t index;
    Picture picture;
    Watch watch;
    double next_watch_s;
    bool shows_times, shows_heat;
} View;

static const char *current_path(const View *view) {
    return view->inputs.items[view->index].path;
}

static const char *current_name(const View *view) {
    const Input *input = &view->inputs.items[view->index];
    return is_standard_stream(input->path) ? "<stdin>" : input->path + input->name_start;
}

static void set_picture(Window *window, Picture picture) {
    View *view = window->context;
    smalti_scene_release(view->picture.scene);
    view->picture = picture;
    window->camera.picture_size = picture.scene ? (smalti_point){smalti_scene_width(picture.scene),
                                                                 smalti_scene_height(picture.scene)}
                                                : (smalti_point){0};
}

// A failure leaves the picture and the camera as they were.
static void load(Window *window) {
    View *view = window->context;
    TextStream messages;
    start_messages(&messages);
    Picture picture = load_picture(window->settings, current_path(view), &view->watch);
    char *message = end_messages(&messages);
    if (picture.scene) {
        set_picture(window, picture);
    }
    replace_text(window, &window->error, picture.scene ? NULL : message);
    show_note(window, COLOR_WARNING, picture.scene ? message : NULL);
}

static void reload(Window *window, int unused) {
    (void)unused;
    if (!is_standard_stream(current_path(window->context))) {
        load(window);
    }
}

static void open_input(Window *window, size_t index) {
    View *view = window->context;
    view->index = index;
    set_picture(window, (Picture){0});
    load(window);
    SizeRequest size = window->settings->size;
    Camera *camera = &window->camera;
    camera->is_fitted = !has_picture(window) || !(size.width || size.height || size.zoom > 0);
    camera->zoom = camera->actual_zoom;
    camera->center = (smalti_point){camera->picture_size.x / 2, camera->picture_size.y / 2};
    replace_text(window, &window->title,
                 format_text("%s - " PROGRAM_NAME " view", current_name(view)));
}

static void step(Window *window, int direction) {
    const View *view = window->context;
    size_t count = view->inputs.count;
    if (count > 1) {
        open_input(window, (view->index + (direction > 0 ? 1 : count - 1)) % count);
    }
}

static void drop(Window *window, const char **paths, size_t count) {
    View *view = window->context;
    Settings dropped = *window->settings;
    dropped.inputs = (char **)paths;
    dropped.input_count = count;
    Inputs inputs = {0};
    TextStream messages;
    start_messages(&messages);
    list_inputs(&dropped, &inputs);
    char *message = end_messages(&messages);
    if (inputs.count > 0) {
        free_inputs(&view->inputs);
        view->inputs = inputs;
        open_input(window, 0);
    }
    if (message) {
        show_note(window, COLOR_BAD, message);
    }
}

static void save(Window *window, int saves_view) {
    const View *view = window->context;
    if (!has_picture(window)) {
        return;
    }
    smalti_render_options render = {.background = window->settings->render.background,
                                    .antialias = window->settings->render.antialias,
                                    .limits = &window->settings->limits};
    smalti_transform camera = camera_view(&window->camera);
    if (saves_view) {
        smalti_rect seen = camera_covered_rect(&window->camera);
        camera.e -= seen.x;
        camera.f -= seen.y;
        render.view = &camera;
        render.width = (uint32_t)seen.width;
        render.height = (uint32_t)seen.height;
    }
    smalti_png_options options = {current_renderer(&window->presenter), .render = &render};
    TextStream messages;
    start_messages(&messages);
    render.cancel = begin_writing();
    char *name = save_picture(&view->picture, current_path(view), &options);
    end_writing();
    show_note(window, COLOR_BAD, end_messages(&messages));
    if (name) {
        printf("saved %s\n", name);
        fflush(stdout);
        show_note(window, COLOR_GOOD, format_text("Saved %s", name));
    }
    free(name);
}

static void toggle_times(Window *window, int unused) {
    (void)unused;
    View *view = window->context;
    view->shows_times = !view->shows_times;
}

static void toggle_heat(Window *window, int unused) {
    (void)unused;
    View *view = window->context;
    view->shows_heat = !view->shows_heat;
}

static double watch_input(Window *window) {
    View *view = window->context;
    if (view->watch.files.count == 0) {
        return HUGE_VAL;
    }
    if (glfw.GetTime() >= view->next_watch_s) {
        if (poll_watch(&view->watch)) {
            load(window);
        }
        view->next_watch_s = glfw.GetTime() + watch_interval_s;
    }
    return watch_interval_s;
}

static smalti_point picture_size(const Window *window, size_t pane) {
    (void)pane;
    return window->camera.picture_size;
}

static void draw_picture(Window *window, smalti_canvas *canvas, size_t pane) {
    (void)pane;
    const View *view = window->context;
    smalti_color background = window->settings->render.background;
    if (background.alpha > 0) {
        smalti_point size = window->camera.picture_size;
        double pixel = 1 / window->camera.zoom;
        smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, size.x + pixel, size.y + pixel},
                                &(smalti_paint){.color = background});
    }
    smalti_canvas_draw_scene(canvas, view->picture.scene);
}

static void draw_overlay(Window *window, const Frame *frame) {
    const View *view = window->context;
    if (view->shows_heat && has_picture(window)) {
        draw_heat_map(window, frame);
    }
    if (view->shows_times && has_picture(window)) {
        draw_stage_times(window, frame, &view->picture);
    }
    char place[64];
    char size[64];
    snprintf(place, sizeof place, "%zu of %zu", view->index + 1, view->inputs.count);
    snprintf(size, sizeof size, "%.0f \u00d7 %.0f", window->camera.picture_size.x,
             window->camera.picture_size.y);
    const Label facts[2] = {{view->inputs.count > 1 ? place : NULL, COLOR_QUIET},
                            {has_picture(window) ? size : NULL, COLOR_QUIET}};
    draw_window_bar(window, frame, current_name(view), facts);
}

static const Binding bindings[] = {
    STEP_BINDINGS(step, "n ", "file"),
    {"r", {GLFW_KEY_F5}, reload, .label = "R", .help = "Reload"},
    {"s", {0}, save, false, .label = "S", .help = "Save the picture as a new PNG"},
    {"S", {0}, save, true, .label = "Shift S", .help = "Save what is in sight, at this zoom"},
    {"t", {0}, toggle_times, .label = "T", .help = "Times of the stages"},
    {"h", {0}, toggle_heat, .label = "H", .help = "Heat map of tile cost"},
    {0},
};

static const Screen screen = {bindings,     watch_input,  picture_size,
                              draw_picture, draw_overlay, drop};

// A file that is broken opens, so that it can be watched while it is mended. A mistyped name does
// not.
static ExitStatus check_inputs(const Inputs *inputs) {
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < inputs->count; i++) {
        const char *path = inputs->items[i].path;
        if (is_standard_stream(path) && inputs->count > 1) {
            return usage_error("standard input can be viewed only on its own");
        }
        if (!is_standard_stream(path) && access(path, R_OK) != 0) {
            status = system_error(path, "read it");
        }
    }
    return status;
}

ExitStatus run_view(const Settings *settings) {
    View view = {0};
    ExitStatus status = list_inputs(settings, &view.inputs);
    status = status == STATUS_SUCCESS ? check_inputs(&view.inputs) : status;
    if (status == STATUS_SUCCESS) {
        Window window = {&screen, &view, settings, .pane_count = 1};
        open_input(&window, 0);
        status = run_window(&window);
    }
    smalti_scene_release(view.picture.scene);
    clear_watch(&view.watch);
    free_inputs(&view.inputs);
    return status;
}
