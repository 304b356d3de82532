// A live plot. All 100,000 points are one path, which is built and stroked anew in every frame.
// The wheel zooms and the pointer reads a value. Space pauses, Home rewinds, the right arrow steps.
#include "app.h"
#include "style.h"

#include <math.h>
#include <stdio.h>

enum {
    POINT_COUNT = 100000,
    POINTS_PER_SECOND = 5000,
    MOST_ZOOM_STEPS = 12
};

static double samples[POINT_COUNT]; // Sample n is at n % POINT_COUNT.
static long sample_count;
static int zoom_steps;
static double pointer_x;
static smalti_font_set *fonts;

// Stands for an instrument: slow waves, and bursts of a fast one.
static double measure(long sample) {
    double t = (double)sample / POINTS_PER_SECOND;
    double burst = pow(0.5 + 0.5 * sin(1.3 * t), 6);
    return 0.45 * sin(0.55 * t) + 0.16 * sin(2.9 * t) + (0.02 + 0.3 * burst) * sin(70 * t) +
           0.004 * sin(1900 * t);
}

static void take_samples(double time_s) {
    long wanted = POINT_COUNT + (long)(time_s * POINTS_PER_SECOND);
    if (sample_count > wanted || sample_count < wanted - POINT_COUNT) {
        sample_count = wanted - POINT_COUNT;
    }
    for (; sample_count < wanted; sample_count++) {
        samples[sample_count % POINT_COUNT] = measure(sample_count);
    }
}

static double height_of(smalti_rect area, double value) {
    return area.y + area.height * (1 - value) / 2;
}

static void draw_grid(smalti_canvas *canvas, smalti_rect area, long shown) {
    char label[32];
    for (int line = 0; line <= 4; line++) {
        double value = 1 - line / 2.0;
        double y = round(height_of(area, value));
        double x = round(area.x + area.width * line / 4);
        smalti_canvas_fill_rect(canvas, (smalti_rect){area.x, y, area.width, 1}, PLAIN(0x232b40));
        smalti_canvas_fill_rect(canvas, (smalti_rect){x, area.y, 1, area.height}, PLAIN(0x232b40));
        (void)snprintf(label, sizeof label, "%+.1f", value);
        smalti_canvas_fill_text(canvas, fonts, label, NULL, 18, y + 4, TYPE(12, 400),
                                PLAIN(0x8b95b0));
        (void)snprintf(label, sizeof label, "%.3g s",
                       (double)shown * (line - 4) / 4 / POINTS_PER_SECOND);
        smalti_canvas_fill_text(canvas, fonts, label, NULL, x - 12, area.y + area.height + 22,
                                TYPE(12, 400), PLAIN(0x8b95b0));
    }
}

// Where the point `index` of the last `shown` lies.
static smalti_point place_of(smalti_rect area, long shown, long index) {
    return (smalti_point){area.x + area.width * (double)index / (double)(shown - 1),
                          height_of(area, samples[(sample_count - shown + index) % POINT_COUNT])};
}

static void draw_reading(smalti_canvas *canvas, smalti_path *path, smalti_rect area, long shown) {
    long index = lround((pointer_x - area.x) / area.width * (double)(shown - 1));
    if (index < 0 || index >= shown) {
        return;
    }
    smalti_point place = place_of(area, shown, index);
    smalti_canvas_fill_rect(canvas, (smalti_rect){place.x - 0.5, area.y, 1, area.height},
                            FAINT(0xfbbf24, 0.6f));
    smalti_path_clear(path);
    smalti_path_circle(path, place, 4.5);
    smalti_canvas_fill(canvas, path, PLAIN(0xfbbf24));
    char label[32];
    (void)snprintf(label, sizeof label, "%+.4f", 1 - 2 * (place.y - area.y) / area.height);
    smalti_canvas_fill_text(canvas, fonts, label, NULL, place.x + 8, area.y + 18, TYPE(13, 600),
                            PLAIN(0xfbbf24));
}

static void draw(smalti_canvas *canvas, smalti_path *path, double width, double height) {
    smalti_rect area = {56, 56, fmax(width - 86, 1), fmax(height - 96, 1)};
    long shown = POINT_COUNT >> zoom_steps;
    char title[32];
    (void)snprintf(title, sizeof title, "%ld points", shown);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, width, height}, PLAIN(0x0f1424));
    smalti_canvas_fill_text(canvas, fonts, title, NULL, area.x, 36, TYPE(18, 600), PLAIN(0xe6eaf5));
    draw_grid(canvas, area, shown);

    smalti_path_clear(path);
    for (long index = 0; index < shown; index++) {
        smalti_point place = place_of(area, shown, index);
        smalti_path_line_to(path, place.x, place.y);
    }
    smalti_canvas_stroke(canvas, path, 1, &(smalti_stroke){.join = SMALTI_JOIN_BEVEL},
                         PLAIN(0x38bdf8));
    draw_reading(canvas, path, area, shown);
}

static void on_pointer(GLFWwindow *glfw, double x, double y) {
    pointer_x = app_point(glfw, x, y).x;
}

static void on_scroll(GLFWwindow *glfw, double x, double y) {
    (void)glfw, (void)x;
    zoom_steps += (y > 0 && zoom_steps < MOST_ZOOM_STEPS) - (y < 0 && zoom_steps > 0);
}

int main(void) {
    App app;
    smalti_path *path = smalti_path_create();
    if (app_open(&app, "smalti: plot", 900, 420) && (fonts = open_fonts(&app.error))) {
        glfwSetKeyCallback(app.glfw, app_on_clock_key);
        glfwSetCursorPosCallback(app.glfw, on_pointer);
        glfwSetScrollCallback(app.glfw, on_scroll);
        while (app_begin_frame(&app)) {
            take_samples(app.time_s);
            draw(app.canvas, path, app.width, app.height);
            app_end_frame(&app, app.is_paused ? HUGE_VAL : 0);
        }
    }
    smalti_font_set_destroy(fonts);
    smalti_path_destroy(path);
    return app_close(&app);
}
