// Draws the panel. Every frame is recorded anew, but for the backdrop.
#include "panel.h"

#include "../style.h"

#include <math.h>
#include <stdio.h>

enum {
    INK = 0x111827,
    GREY = 0x6b7280,
    ACCENT = 0x4f46e5,
    CARD_RADIUS = 18
};

static void draw_shadow(smalti_canvas *canvas, smalti_rect rect, double radius, double drop,
                        smalti_color color) {
    rect.y += drop;
    smalti_canvas_draw_blurred_rect(canvas, rect, radius, 1.2 * drop, color);
}

static void draw_centred(Panel *panel, smalti_canvas *canvas, const char *text, smalti_point middle,
                         const smalti_text_style *style, const smalti_paint *paint) {
    smalti_rect box = {0};
    smalti_text_measure(panel->fonts, text, NULL, style, &box, NULL);
    smalti_canvas_fill_text(canvas, panel->fonts, text, NULL, round(middle.x - box.width / 2),
                            round(middle.y - box.y - box.height / 2), style, paint);
}

static void draw_card(Panel *panel, smalti_canvas *canvas, smalti_rect card, const char *title) {
    draw_shadow(canvas, card, CARD_RADIUS, 9, smalti_rgba(0x312e81, 0.24f));
    smalti_canvas_fill(canvas, panel_rounded(panel, card, CARD_RADIUS), PLAIN(0xffffff));
    smalti_canvas_fill_text(canvas, panel->fonts, title, NULL, card.x + 20, card.y + 40,
                            TYPE(20, 650), PLAIN(INK));
}

static smalti_scene *record_backdrop(Panel *panel) {
    smalti_canvas *canvas = smalti_canvas_create(1, 1);
    const smalti_stop stops[] = {{0, smalti_rgb(0xdbe4ff)}, {1, smalti_rgb(0xfde4f1)}};
    smalti_gradient sky = {.end = {panel->width, panel->height}, .stops = stops, .stop_count = 2};
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, panel->width, panel->height},
                            &(smalti_paint){.gradient = &sky});
    draw_card(panel, canvas, panel->list_card, "Palette");
    draw_card(panel, canvas, panel->preview_card, "Preview");
    smalti_scene *scene = smalti_canvas_finish(canvas, NULL);
    smalti_canvas_destroy(canvas);
    return scene;
}

static void draw_controls(Panel *panel, smalti_canvas *canvas, bool shows_caret) {
    const smalti_path *frame = panel_rounded(panel, panel->field_frame, CONTROL_RADIUS);
    smalti_canvas_stroke(canvas, frame, 8, NULL, FAINT(ACCENT, 0.14f));
    smalti_canvas_stroke(canvas, frame, 2, NULL, PLAIN(ACCENT));
    smalti_canvas_fill(canvas, frame, PLAIN(0xffffff));
    if (panel->field.text[0] == '\0') {
        smalti_canvas_save(canvas);
        smalti_canvas_clip_rect(canvas, panel->field.box);
        smalti_canvas_fill_text(canvas, panel->fonts, "Name #rrggbb", NULL, panel->field.box.x + 4,
                                panel->field.box.y + 26, TYPE(16, 400), PLAIN(0x9ca3af));
        smalti_canvas_restore(canvas);
    }
    text_field_draw(&panel->field, canvas, shows_caret);

    smalti_rect button = panel->button;
    draw_shadow(canvas, button, CONTROL_RADIUS, 3, smalti_rgba(ACCENT, 0.45f));
    smalti_canvas_fill(canvas, panel_rounded(panel, button, CONTROL_RADIUS),
                       PLAIN(panel->hovered == PART_BUTTON ? 0x6d66f6 : ACCENT));
    smalti_point middle = {button.x + button.width / 2, button.y + button.height / 2};
    draw_centred(panel, canvas, "Add", middle, TYPE(15, 600), PLAIN(0xffffff));
}

static void draw_row(Panel *panel, smalti_canvas *canvas, int index) {
    const Row *row = &panel->rows[index];
    smalti_rect box = {panel->list.x + 4, panel->list.y + index * ROW_HEIGHT - panel->scroll + 3,
                       panel->list.width - 20, ROW_HEIGHT - 6};
    bool is_chosen = index == panel->chosen_row;
    if (is_chosen) {
        smalti_canvas_fill(canvas, panel_rounded(panel, box, 8), FAINT(row->rgb, 0.15f));
    }
    smalti_rect swatch = {box.x + 9, box.y + 7, 24, 24};
    smalti_canvas_fill(canvas, panel_rounded(panel, swatch, 7), PLAIN(row->rgb));
    char code[16];
    (void)snprintf(code, sizeof code, "#%06x", row->rgb);
    smalti_canvas_fill_text(canvas, panel->fonts, code, NULL, box.x + box.width - 68, box.y + 24,
                            TYPE(13, 400), PLAIN(GREY));
    smalti_canvas_save(canvas);
    smalti_canvas_clip_rect(canvas, (smalti_rect){box.x, box.y, box.width - 76, box.height});
    smalti_canvas_fill_text(canvas, panel->fonts, row->name, NULL, box.x + 45, box.y + 24,
                            TYPE(15, is_chosen ? 600 : 400), PLAIN(INK));
    smalti_canvas_restore(canvas);
}

static void draw_list(Panel *panel, smalti_canvas *canvas) {
    smalti_rect list = panel->list;
    smalti_canvas_save(canvas);
    smalti_canvas_clip(canvas, panel_rounded(panel, list, CONTROL_RADIUS));
    smalti_canvas_fill_rect(canvas, list, PLAIN(0xf5f6fa));
    for (int index = (int)(panel->scroll / ROW_HEIGHT);
         index < panel->row_count && index * ROW_HEIGHT < panel->scroll + list.height; index++) {
        draw_row(panel, canvas, index);
    }
    smalti_canvas_restore(canvas);

    double whole = panel->row_count * ROW_HEIGHT;
    if (whole > list.height) {
        double scale = (list.height - 12) / whole;
        smalti_rect thumb = {list.x + list.width - 10, list.y + 6 + panel->scroll * scale, 5,
                             list.height * scale};
        smalti_canvas_fill(canvas, panel_rounded(panel, thumb, 2.5), FAINT(INK, 0.25f));
    }
}

static void draw_preview(Panel *panel, smalti_canvas *canvas) {
    uint32_t rgb = panel->rows[panel->chosen_row].rgb;
    const smalti_stop stops[] = {{0, smalti_rgb(0xfcd34d)},
                                 {0.14, smalti_rgb(0xf59e0b)},
                                 {0.16, smalti_rgb(rgb)},
                                 {1, smalti_rgba(rgb, 0.55f)}};
    smalti_gradient glow = {SMALTI_GRADIENT_RADIAL, .end_radius = 100, .stops = stops,
                            .stop_count = 4};
    smalti_canvas_save(canvas);
    smalti_canvas_transform(canvas, panel->to_preview);
    if (panel->hovered == PART_STEM) {
        smalti_canvas_stroke(canvas, panel->stem, STEM_WIDTH + 5, STEM_STYLE, PLAIN(INK));
    }
    smalti_canvas_stroke(canvas, panel->stem, STEM_WIDTH, STEM_STYLE, PLAIN(0x34b27b));
    smalti_canvas_fill(canvas, panel->flower, &(smalti_paint){.gradient = &glow});
    if (panel->hovered == PART_FLOWER) {
        smalti_canvas_stroke(canvas, panel->flower, 2.5, NULL, PLAIN(INK));
    }
    smalti_canvas_restore(canvas);

    smalti_rect card = panel->preview_card;
    const char *caption = panel->hovered == PART_FLOWER ? "On the fill"
                          : panel->hovered == PART_STEM ? "On the stroke"
                                                        : "Point at the flower";
    smalti_point middle = {card.x + card.width / 2, card.y + card.height - 28};
    draw_centred(panel, canvas, caption, middle, TYPE(14, 400), PLAIN(GREY));
}

void panel_draw(Panel *panel, smalti_canvas *canvas, bool shows_caret) {
    if (!panel->backdrop) {
        panel->backdrop = record_backdrop(panel);
    }
    smalti_canvas_draw_scene(canvas, panel->backdrop);
    draw_controls(panel, canvas, shows_caret);
    draw_list(panel, canvas);
    draw_preview(panel, canvas);
}
