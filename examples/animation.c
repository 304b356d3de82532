// An animated window: rings that twist, and lean towards the pointer.
// Space pauses, Home rewinds, and the right arrow steps.
#include "app.h"

#include <math.h>

enum {
    RING_COUNT = 40
};

static smalti_point pointer = {-1, -1};

// Goes round the colour wheel once as `phase` goes round a turn.
static smalti_color hue(double phase, float alpha) {
    return (smalti_color){(float)(0.62 + 0.38 * cos(phase)), (float)(0.55 + 0.4 * cos(phase - 2.1)),
                          (float)(0.72 + 0.28 * cos(phase - 4.2)), alpha};
}

static void draw(smalti_canvas *canvas, smalti_path *path, double width, double height,
                 double time_s) {
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, width, height},
                            &(smalti_paint){.color = smalti_rgb(0x0b1020)});
    smalti_point middle = {width / 2, height / 2};
    smalti_point focus = pointer.x < 0 ? middle : pointer;
    for (int ring = 0; ring < RING_COUNT; ring++) {
        double depth = (double)ring / RING_COUNT;
        double radius = 0.4 * fmin(width, height) * (1 - depth);
        smalti_path_clear(path);
        smalti_path_round_rect(path, (smalti_rect){-radius, -radius, 2 * radius, 2 * radius},
                               radius * (0.5 + 0.25 * sin(time_s + 3 * depth)));

        smalti_canvas_save(canvas);
        smalti_canvas_translate(canvas, middle.x + (focus.x - middle.x) * depth * depth,
                                middle.y + (focus.y - middle.y) * depth * depth);
        smalti_canvas_rotate(canvas, 0.2 * time_s + 2.2 * depth * cos(0.5 * time_s));
        double phase = 5 * depth - 0.6 * time_s;
        smalti_canvas_fill(canvas, path, &(smalti_paint){.color = hue(phase, 0.05f)});
        smalti_canvas_stroke(canvas, path, 2.5 - 1.5 * depth, NULL,
                             &(smalti_paint){.color = hue(phase, 1)});
        smalti_canvas_restore(canvas);
    }
}

static void on_pointer(GLFWwindow *glfw, double x, double y) {
    pointer = app_point(glfw, x, y);
}

int main(void) {
    App app;
    smalti_path *path = smalti_path_create();
    if (app_open(&app, "smalti: animation", 640, 480)) {
        glfwSetKeyCallback(app.glfw, app_on_clock_key);
        glfwSetCursorPosCallback(app.glfw, on_pointer);
        while (app_begin_frame(&app)) {
            draw(app.canvas, path, app.width, app.height, app.time_s);
            app_end_frame(&app, app.is_paused ? HUGE_VAL : 0);
        }
    }
    smalti_path_destroy(path);
    return app_close(&app);
}
