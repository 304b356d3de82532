// A widget panel: a text field, a scrolling clipped list, shadows and hit tests.
// This file turns GLFW's events into the panel's. It draws only after one, or for the caret,
// whose blinking F2 turns off and on.
#include "../app.h"
#include "panel.h"

#include <math.h>

#define BLINK_S 0.5
#define BLINKING_S 10.0 // Then the caret stays on, and the program sleeps.

static Panel panel;
static smalti_point pointer;
static bool is_selecting, is_caret_steady;
static double edited_at_s;

static void on_character(GLFWwindow *glfw, unsigned code_point) {
    (void)glfw;
    text_field_type(&panel.field, code_point);
}

static void on_key(GLFWwindow *glfw, int key, int scancode, int action, int mods) {
    (void)glfw, (void)scancode;
    if (action == GLFW_RELEASE) {
        return;
    }
    edited_at_s = glfwGetTime();
    if (key == GLFW_KEY_ENTER) {
        panel_add_row(&panel);
    } else if (key == GLFW_KEY_F2) {
        is_caret_steady = !is_caret_steady;
    } else {
        text_field_press(&panel.field, key, mods);
    }
}

static void on_pointer(GLFWwindow *glfw, double x, double y) {
    pointer = app_point(glfw, x, y);
    panel.hovered = panel_part_at(&panel, pointer);
    if (is_selecting) {
        text_field_point(&panel.field, pointer, true);
    }
}

static void on_button(GLFWwindow *glfw, int button, int action, int mods) {
    (void)glfw;
    Part pressed =
        button == GLFW_MOUSE_BUTTON_LEFT && action == GLFW_PRESS ? panel.hovered : PART_NONE;
    is_selecting = pressed == PART_FIELD;
    if (pressed == PART_FIELD) {
        edited_at_s = glfwGetTime();
        text_field_point(&panel.field, pointer, mods & GLFW_MOD_SHIFT);
    } else if (pressed == PART_BUTTON) {
        panel_add_row(&panel);
    } else if (pressed == PART_LIST) {
        panel_choose_row_at(&panel, pointer);
    }
}

static void on_scroll(GLFWwindow *glfw, double x, double y) {
    (void)glfw, (void)x;
    if (panel.hovered == PART_LIST) {
        panel_scroll(&panel, -30 * y);
    }
}

int main(void) {
    App app;
    if (app_open(&app, "smalti: widgets", 760, 480) && panel_open(&panel, &app.error)) {
        glfwSetCharCallback(app.glfw, on_character);
        glfwSetKeyCallback(app.glfw, on_key);
        glfwSetCursorPosCallback(app.glfw, on_pointer);
        glfwSetMouseButtonCallback(app.glfw, on_button);
        glfwSetScrollCallback(app.glfw, on_scroll);
        while (app_begin_frame(&app)) {
            double idle_s = glfwGetTime() - edited_at_s;
            bool blinks = !is_caret_steady && idle_s < BLINKING_S;
            panel_resize(&panel, app.width, app.height);
            panel_draw(&panel, app.canvas, !blinks || fmod(idle_s, 2 * BLINK_S) < BLINK_S);
            app_end_frame(&app, blinks ? BLINK_S - fmod(idle_s, BLINK_S) : HUGE_VAL);
        }
    }
    panel_close(&panel);
    return app_close(&app);
}
