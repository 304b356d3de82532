#include "window.h"

#include <math.h>
#include <stdio.h>

#include "events.h"

enum {
    FIRST_WIDTH = 1024,
    FIRST_HEIGHT = 704,
    LEAST_WIDTH = 240,
    LEAST_HEIGHT = 160,
    CHECKER_SIDE = 8,
    MOST_RETRIES = 100
};

static const double retry_delay_s = 0.02;

void replace_text(Window *window, char **place, char *text) {
    free(*place);
    *place = text;
    window->is_stale = true;
}

void show_note(Window *window, uint32_t color, char *text) {
    replace_text(window, &window->note, text);
    window->note_color = color;
}

void show_error(Window *window, const char *file, const smalti_error *error) {
    replace_text(window, &window->error, format_text("%s: %s", file, error->message));
}

void close_window(Window *window, int unused) {
    (void)unused;
    glfw.SetWindowShouldClose(window->native, GLFW_TRUE);
}

smalti_rect pane_rect(const Window *window, size_t pane) {
    double gap = round(PANE_GAP * window->scale);
    double pitch = floor((window->size_px.x + gap) / (double)window->pane_count);
    double top = round(window->header_height * window->scale);
    double bottom = ceil(window->size_px.y - BAR_HEIGHT * window->scale);
    return (smalti_rect){(double)pane * pitch, top, fmax(pitch - gap, 1), fmax(bottom - top, 1)};
}

void lay_out_window(Window *window) {
    int width;
    int height;
    float scale;
    glfw.GetFramebufferSize(window->native, &width, &height);
    glfw.GetWindowContentScale(window->native, &scale, NULL);
    window->size_px = (smalti_point){width, height};
    window->scale = scale > 0 ? (double)scale : 1;
    smalti_rect pane = pane_rect(window, 0);
    Camera *camera = &window->camera;
    camera->pane_size = (smalti_point){pane.width, pane.height};
    camera->actual_zoom = camera->is_pixelated ? 1 : window->scale;
    camera->zoom = camera->zoom > 0 ? camera->zoom : camera->actual_zoom;
    if (has_picture(window)) {
        camera_settle(camera);
    }
}

bool pointer_in_pane(const Window *window, smalti_point *point) {
    for (size_t i = 0; window->has_pointer && i < window->pane_count; i++) {
        smalti_rect pane = pane_rect(window, i);
        *point = (smalti_point){window->pointer_px.x - pane.x, window->pointer_px.y - pane.y};
        if (point->x >= 0 && point->x < pane.width && point->y >= 0 && point->y < pane.height) {
            return true;
        }
    }
    *point = (smalti_point){window->camera.pane_size.x / 2, window->camera.pane_size.y / 2};
    return false;
}

void draw_pane_picture(Window *window, smalti_canvas *canvas, size_t pane) {
    smalti_canvas_transform(canvas, camera_view(&window->camera));
    window->screen->draw_picture(window, canvas, pane);
}

static smalti_image *create_checkerboard(smalti_error *error) {
    static const uint8_t pixels[4][4] = {
        {255, 255, 255, 255}, {218, 218, 218, 255}, {218, 218, 218, 255}, {255, 255, 255, 255}};
    return smalti_image_create(2, 2, pixels, NULL, error);
}

static void draw_backdrop(const Window *window, smalti_canvas *canvas, smalti_rect covered) {
    smalti_image_paint squares = {window->checkerboard, .sampling = SMALTI_SAMPLING_NEAREST,
                                  .extend_x = SMALTI_EXTEND_REPEAT,
                                  .extend_y = SMALTI_EXTEND_REPEAT};
    double side = round(CHECKER_SIDE * window->scale);
    smalti_transform scaling = smalti_transform_scaling(side, side);
    const smalti_paint paints[BACKDROP_COUNT] = {
        [BACKDROP_CHECKERBOARD] = {.image = &squares, .transform = &scaling},
        [BACKDROP_WHITE] = {.color = smalti_rgb(0xffffff)},
        [BACKDROP_BLACK] = {.color = smalti_rgb(0)}};
    smalti_canvas_fill_rect(canvas, covered, &paints[window->backdrop]);
}

// The layer keeps the picture's blend modes from seeing the backdrop.
static void draw_pane(Window *window, smalti_canvas *canvas, size_t pane) {
    Camera own = window->camera;
    own.picture_size = window->screen->picture_size(window, pane);
    if (own.picture_size.x == 0) {
        return;
    }
    smalti_rect place = pane_rect(window, pane);
    smalti_rect covered = camera_covered_rect(&own);
    smalti_canvas_save(canvas);
    smalti_canvas_translate(canvas, place.x, place.y);
    draw_backdrop(window, canvas, covered);
    smalti_canvas_begin_layer(canvas, 1, NULL);
    smalti_canvas_clip_rect(canvas, covered);
    draw_pane_picture(window, canvas, pane);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_restore(canvas);
}

void draw_window_bar(const Window *window, const Frame *frame, const char *name,
                     const Label facts[2]) {
    double percent = camera_percent(&window->camera);
    char zoom[32];
    snprintf(zoom, sizeof zoom, percent < 10 ? "%.2g%%" : "%.0f%%", percent);
    const Label all[] = {facts[0],
                         facts[1],
                         {has_picture(window) ? zoom : NULL, COLOR_TEXT},
                         {window->presenter.uses_cpu ? "CPU" : "GPU", COLOR_ACCENT},
                         {"? for keys", COLOR_QUIET}};
    draw_bar(frame, name, (Label){window->note, window->note_color}, all, COUNT_OF(all));
}

// `failure` is why the pictures could not be drawn, or NULL to draw them.
static smalti_status draw_frame(Window *window, const char *failure, smalti_error *error) {
    smalti_canvas *canvas = smalti_canvas_create(window->size_px.x, window->size_px.y);
    for (size_t i = 0; !failure && i < window->pane_count; i++) {
        draw_pane(window, canvas, i);
    }
    Frame frame = {canvas, window->fonts, window->size_px.x / window->scale,
                   window->size_px.y / window->scale};
    smalti_canvas_scale(canvas, window->scale, window->scale);
    window->screen->draw_overlay(window, &frame);
    if (failure || window->error) {
        draw_error(&frame, failure ? failure : window->error);
    }
    if (window->shows_help) {
        draw_help(window, &frame);
    }
    smalti_scene *scene = smalti_canvas_finish(canvas, error);
    smalti_canvas_destroy(canvas);
    smalti_render_options options = {.background = smalti_rgb(COLOR_DESK),
                                     .antialias = window->settings->render.antialias,
                                     .limits = &window->settings->limits};
    smalti_status status =
        scene ? present_scene(&window->presenter, scene, &options, error) : error->status;
    smalti_scene_release(scene);
    return status;
}

static bool calls_for_retry(smalti_status status) {
    return status == SMALTI_ERROR_OUTDATED || status == SMALTI_ERROR_DEVICE_LOST;
}

// A picture may be past a limit at one zoom and not at another, so that does not end the window.
static smalti_status refresh(Window *window, smalti_error *error) {
    lay_out_window(window);
    bool has_area = window->size_px.x > 0 && window->size_px.y > 0;
    smalti_status status = has_area ? draw_frame(window, NULL, error) : SMALTI_ERROR_NO_SIZE;
    if (status != SMALTI_OK && status != SMALTI_ERROR_NO_SIZE && !calls_for_retry(status)) {
        char *failure = format_text("This view cannot be drawn: %s", error->message);
        status = draw_frame(window, failure, error);
        free(failure);
    }
    window->is_stale = calls_for_retry(status);
    if (window->title && !window->is_stale) {
        glfw.SetWindowTitle(window->native, window->title);
        free(window->title);
        window->title = NULL;
    }
    return status == SMALTI_ERROR_NO_SIZE ? SMALTI_OK : status;
}

static ExitStatus run_loop(Window *window) {
    int retries = 0;
    while (!glfw.WindowShouldClose(window->native)) {
        double wait_s = window->screen->update(window);
        smalti_error error;
        smalti_status status = window->is_stale ? refresh(window, &error) : SMALTI_OK;
        retries = status == SMALTI_OK ? 0 : retries + 1;
        if (status != SMALTI_OK && (!calls_for_retry(status) || retries > MOST_RETRIES)) {
            return library_error(PROGRAM_NAME, &error);
        }
        wait_s = window->is_stale ? retry_delay_s : wait_s;
        if (isinf(wait_s)) {
            glfw.WaitEvents();
        } else {
            glfw.WaitEventsTimeout(wait_s);
        }
    }
    return STATUS_SUCCESS;
}

static ExitStatus open_and_run(Window *window) {
    glfw.WindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfw.WindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfw.WindowHint(GLFW_VISIBLE, GLFW_FALSE);
    window->native = glfw.CreateWindow(FIRST_WIDTH, FIRST_HEIGHT, PROGRAM_NAME, NULL, NULL);
    if (!window->native) {
        return glfw_error("open a window");
    }
    smalti_error error;
    window->fonts = create_widget_fonts(&error);
    window->checkerboard = window->fonts ? create_checkerboard(&error) : NULL;
    ExitStatus status = window->checkerboard ? open_presenter(&window->presenter, window->native,
                                                              &window->settings->renderer)
                                             : library_error(PROGRAM_NAME, &error);
    if (status != STATUS_SUCCESS) {
        return status;
    }
    glfw.SetWindowSizeLimits(window->native, LEAST_WIDTH, LEAST_HEIGHT, GLFW_DONT_CARE,
                             GLFW_DONT_CARE);
    listen_to_events(window);
    glfw.ShowWindow(window->native);
    lay_out_window(window);
    window->is_stale = true;
    return run_loop(window);
}

ExitStatus run_window(Window *window) {
    ExitStatus status = start_glfw();
    if (status == STATUS_SUCCESS) {
        status = open_and_run(window);
        close_presenter(&window->presenter);
        glfw.Terminate();
    }
    smalti_image_release(window->checkerboard);
    smalti_font_set_destroy(window->fonts);
    free(window->title);
    free(window->error);
    free(window->note);
    return status;
}
