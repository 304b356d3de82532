#include "window.h"

#include <stdio.h>

enum {
    COLUMNS = 40,
    ROWS = WIDGET_COUNT / COLUMNS,
    RADIUS = 4,
    GRADIENT_EVERY = 4,
    CLIP_EVERY = 7,
    SHADOW_EVERY = 9
};

const smalti_region caret_region = {1001, 545, 1, 12};

bool window_open(Window *window, const char *font, smalti_error *error) {
    static const char *const words[] = {"Cut", "Add", "Run", "Fit", "Tab", "Key", "Set"};
    for (size_t i = 0; i < WIDGET_COUNT; i++) {
        snprintf(window->labels[i], sizeof window->labels[i], "%s %zu",
                 words[i % (sizeof words / sizeof *words)], i / 3);
    }
    window->canvas = smalti_canvas_create(WINDOW_WIDTH, WINDOW_HEIGHT);
    window->path = smalti_path_create();
    window->fonts =
        smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, error);
    return window->fonts && smalti_font_set_add_path(window->fonts, font, error) == SMALTI_OK;
}

void window_close(Window *window) {
    smalti_font_set_destroy(window->fonts);
    smalti_canvas_destroy(window->canvas);
    smalti_path_destroy(window->path);
}

static void draw_face(const Window *window, smalti_rect box, size_t index, bool is_hot) {
    static const smalti_stop stops[] = {{0, {1, 1, 1, 1}}, {1, {0.72f, 0.82f, 0.96f, 1}}};
    static const smalti_paint plain = {.color = {0.98f, 0.98f, 0.99f, 1}};
    static const smalti_paint hot = {.color = {1, 0.85f, 0.4f, 1}};
    if (index % GRADIENT_EVERY != 0 || is_hot) {
        smalti_canvas_fill(window->canvas, window->path, is_hot ? &hot : &plain);
        return;
    }
    smalti_gradient gradient = {.start = {box.x, box.y},
                                .end = {box.x, box.y + box.height},
                                .stops = stops,
                                .stop_count = 2};
    smalti_canvas_fill(window->canvas, window->path, &(smalti_paint){.gradient = &gradient});
}

static void draw_label(const Window *window, smalti_rect box, size_t index) {
    static const smalti_text_style style = {.size = 10};
    static const smalti_paint ink = {.color = {0.1f, 0.12f, 0.16f, 1}};
    bool is_clipped = index % CLIP_EVERY == 0;
    if (is_clipped) {
        smalti_canvas_save(window->canvas);
        smalti_canvas_clip(window->canvas, window->path);
    }
    smalti_canvas_fill_text(window->canvas, window->fonts, window->labels[index], NULL,
                            box.x + (is_clipped ? 12 : 3), box.y + 12, &style, &ink);
    if (is_clipped) {
        smalti_canvas_restore(window->canvas);
    }
}

static void draw_widget(const Window *window, size_t index, bool is_hot) {
    static const smalti_paint border = {.color = {0.45f, 0.5f, 0.58f, 1}};
    size_t left = index % COLUMNS * WINDOW_WIDTH / COLUMNS;
    size_t top = index / COLUMNS * WINDOW_HEIGHT / ROWS;
    smalti_rect box = {(double)left + 2.5, (double)top + 2.5, 43, 17};
    if (index % SHADOW_EVERY == 0) {
        smalti_rect shadow = {box.x, box.y + 1.5, box.width, box.height};
        smalti_canvas_draw_blurred_rect(window->canvas, shadow, RADIUS, 1.5,
                                        (smalti_color){0, 0, 0, 0.6f});
    }
    smalti_path_clear(window->path);
    smalti_path_round_rect(window->path, box, RADIUS);
    draw_face(window, box, index, is_hot);
    smalti_canvas_stroke(window->canvas, window->path, 1, NULL, &border);
    draw_label(window, box, index);
}

smalti_scene *window_record(Window *window, uint32_t frame, smalti_error *error) {
    smalti_canvas_fill_rect(window->canvas, (smalti_rect){0, 0, WINDOW_WIDTH, WINDOW_HEIGHT},
                            &(smalti_paint){.color = smalti_rgb(0xe4e7ec)});
    for (size_t i = 0; i < WIDGET_COUNT; i++) {
        draw_widget(window, i, i == frame % WIDGET_COUNT);
    }
    return smalti_canvas_finish(window->canvas, error);
}

smalti_scene *window_record_caret(Window *window, smalti_scene *widgets, uint32_t frame,
                                  smalti_error *error) {
    smalti_canvas_draw_scene(window->canvas, widgets);
    if (frame % 2 == 0) {
        smalti_rect caret = {caret_region.x, caret_region.y, caret_region.width,
                             caret_region.height};
        smalti_canvas_fill_rect(window->canvas, caret, NULL);
    }
    return smalti_canvas_finish(window->canvas, error);
}
