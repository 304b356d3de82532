// The panel's layout, hit tests and state.
#include "panel.h"

#include "../style.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const Row first_rows[] = {
    {"Cobalt", 0x2563eb},   {"Coral", 0xf43f5e},  {"Gold leaf", 0xf59e0b},  {"Malachite", 0x10b981},
    {"Amethyst", 0x8b5cf6}, {"Lagoon", 0x06b6d4}, {"Terracotta", 0xea580c}, {"Orchid", 0xd946ef},
    {"Olive", 0x65a30d},    {"Garnet", 0xbe123c}, {"Slate", 0x64748b},      {"Lapis", 0x3730a3}};

bool panel_open(Panel *panel, smalti_error *error) {
    *panel = (Panel){.row_count = sizeof first_rows / sizeof first_rows[0],
                     .fonts = open_fonts(error),
                     .flower = smalti_path_create(),
                     .stem = smalti_path_create(),
                     .scratch = smalti_path_create()};
    memcpy(panel->rows, first_rows, sizeof first_rows);
    smalti_path_append_svg(panel->scratch, "M0-19C-28-52-26-90 0-100 26-90 28-52 0-19z", NULL,
                           NULL);
    for (int petal = 0; petal < 7; petal++) {
        smalti_transform turn = smalti_transform_rotation(petal * 2 * M_PI / 7);
        smalti_path_append(panel->flower, panel->scratch, &turn);
    }
    smalti_path_circle(panel->flower, (smalti_point){0, 0}, 13);
    smalti_path_append_svg(panel->stem, "M0 64C0 110 20 135 0 185M9 150q14-30 52-30", NULL, NULL);
    panel->field.fonts = panel->fonts;
    if (panel->fonts && !text_field_insert(&panel->field, "")) {
        *error = (smalti_error){SMALTI_ERROR_INPUT, .message = "text cannot be laid out"};
    }
    return panel->field.paragraph != NULL;
}

void panel_close(Panel *panel) {
    smalti_scene_release(panel->backdrop);
    smalti_path_destroy(panel->scratch);
    smalti_path_destroy(panel->stem);
    smalti_path_destroy(panel->flower);
    smalti_paragraph_destroy(panel->field.paragraph);
    smalti_font_set_destroy(panel->fonts);
}

void panel_resize(Panel *panel, double width, double height) {
    if (width == panel->width && height == panel->height) {
        return;
    }
    panel->width = width;
    panel->height = height;
    smalti_scene_release(panel->backdrop);
    panel->backdrop = NULL;

    double room = fmax(width, 480) - 88;
    smalti_rect left = {32, 32, round(room * 0.58), fmax(height, 300) - 64};
    smalti_rect right = {left.x + left.width + 24, left.y, room - left.width, left.height};
    panel->list_card = left;
    panel->preview_card = right;
    panel->field_frame = (smalti_rect){left.x + 20, left.y + 60, left.width - 120, 40};
    panel->field.box = (smalti_rect){left.x + 32, left.y + 60, left.width - 144, 40};
    panel->button = (smalti_rect){left.x + left.width - 90, left.y + 60, 70, 40};
    panel->list = (smalti_rect){left.x + 20, left.y + 116, left.width - 40, left.height - 136};
    double scale = fmin(right.width / 250, (right.height - 110) / 300);
    panel->to_preview = (smalti_transform){
        scale, 0, 0, scale, right.x + right.width / 2, right.y + right.height / 2 - 40 * scale};
    panel_scroll(panel, 0);
}

const smalti_path *panel_rounded(Panel *panel, smalti_rect rect, double radius) {
    smalti_path_clear(panel->scratch);
    smalti_path_round_rect(panel->scratch, rect, radius);
    return panel->scratch;
}

Part panel_part_at(Panel *panel, smalti_point point) {
    const smalti_rect *const controls[] = {[PART_FIELD] = &panel->field_frame,
                                           [PART_BUTTON] = &panel->button,
                                           [PART_LIST] = &panel->list};
    for (Part part = PART_FIELD; part <= PART_LIST; part++) {
        const smalti_path *shape = panel_rounded(panel, *controls[part], CONTROL_RADIUS);
        if (smalti_path_fill_contains(shape, SMALTI_FILL_NONZERO, NULL, point)) {
            return part;
        }
    }
    if (smalti_path_fill_contains(panel->flower, SMALTI_FILL_NONZERO, &panel->to_preview, point)) {
        return PART_FLOWER;
    }
    bool is_on_stem = smalti_path_stroke_contains(panel->stem, STEM_WIDTH, STEM_STYLE,
                                                  &panel->to_preview, point, NULL);
    return is_on_stem ? PART_STEM : PART_NONE;
}

void panel_choose_row_at(Panel *panel, smalti_point point) {
    int row = (int)((point.y - panel->list.y + panel->scroll) / ROW_HEIGHT);
    panel->chosen_row = row < panel->row_count ? row : panel->chosen_row;
}

void panel_scroll(Panel *panel, double distance) {
    double most = panel->row_count * ROW_HEIGHT - panel->list.height;
    panel->scroll = fmax(fmin(panel->scroll + distance, most), 0);
}

void panel_add_row(Panel *panel) {
    TextField *field = &panel->field;
    if (field->text[0] == '\0' || panel->row_count == MOST_ROWS) {
        return;
    }
    Row *row = &panel->rows[panel->row_count];
    memcpy(row->name, field->text, sizeof row->name);
    row->rgb = panel->rows[panel->chosen_row].rgb;
    char *mark = strchr(row->name, '#');
    if (mark && strspn(mark + 1, "0123456789abcdefABCDEF") == 6) {
        row->rgb = (uint32_t)strtoul(mark + 1, NULL, 16);
        *mark = '\0';
    }
    panel->chosen_row = panel->row_count++;
    panel_scroll(panel, HUGE_VAL);
    text_field_select_all(field);
    text_field_insert(field, "");
}
