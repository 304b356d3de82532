#include "widgets.h"

#include <math.h>

static const double text_size = 13;
static const double panel_radius = 8;

static const unsigned char font[] = {
#include <font.inc>
};

smalti_font_set *create_widget_fonts(smalti_error *error) {
    smalti_font_set *fonts = smalti_font_set_create(NULL, error);
    if (fonts && smalti_font_set_add_bytes(fonts, font, sizeof font, NULL, error) != SMALTI_OK) {
        smalti_font_set_destroy(fonts);
        return NULL;
    }
    return fonts;
}

// A label that cannot be laid out is left out, and the picture is still shown.
static smalti_paragraph *lay_out(const Frame *frame, const char *text, double width,
                                 TextLook look) {
    smalti_text_style style = {.font = {.family = "Inter", .weight = look.is_bold ? 600 : 400},
                               .size = text_size,
                               .features = "tnum,calt=0"};
    smalti_paragraph_options options = {.width = width,
                                        .align = look.align,
                                        .direction = SMALTI_DIRECTION_LEFT_TO_RIGHT,
                                        .line_height = ROW_HEIGHT / text_size,
                                        .max_lines = look.most_lines ? look.most_lines : 1,
                                        .ellipsis = true};
    return width < text_size
               ? NULL
               : smalti_paragraph_create(frame->fonts, &(smalti_span){text, .style = &style}, 1,
                                         &options, NULL);
}

static smalti_rect take_box(smalti_paragraph *paragraph) {
    smalti_rect box = paragraph ? smalti_paragraph_box(paragraph) : (smalti_rect){0};
    smalti_paragraph_destroy(paragraph);
    return box;
}

smalti_rect measure_text(const Frame *frame, const char *text, double width, TextLook look) {
    return take_box(lay_out(frame, text, width, look));
}

smalti_rect draw_text(const Frame *frame, const char *text, double x, double y, double width,
                      TextLook look) {
    smalti_paragraph *paragraph = lay_out(frame, text, width, look);
    if (paragraph) {
        double baseline = y + smalti_paragraph_line(paragraph, 0)->baseline;
        smalti_canvas_fill_paragraph(frame->canvas, paragraph, x, y + round(baseline) - baseline,
                                     &(smalti_paint){.color = smalti_rgb(look.color)});
    }
    return take_box(paragraph);
}

void draw_box(const Frame *frame, smalti_rect box, double radius, smalti_color color) {
    smalti_path *path = smalti_path_create();
    smalti_path_round_rect(path, box, radius);
    smalti_canvas_fill(frame->canvas, path, &(smalti_paint){.color = color});
    smalti_path_destroy(path);
}

static void draw_bordered_panel(const Frame *frame, smalti_rect box, uint32_t border_color) {
    smalti_rect shadow = {box.x, box.y + 3, box.width, box.height};
    smalti_rect border = {box.x - 1, box.y - 1, box.width + 2, box.height + 2};
    smalti_canvas_draw_blurred_rect(frame->canvas, shadow, panel_radius, 6, smalti_rgba(0, 0.45f));
    draw_box(frame, border, panel_radius + 1, smalti_rgb(border_color));
    draw_box(frame, box, panel_radius, smalti_rgb(COLOR_PANEL));
}

void draw_panel(const Frame *frame, smalti_rect box) {
    draw_bordered_panel(frame, box, COLOR_RULE);
}

void draw_bar(const Frame *frame, const char *name, Label note, const Label *facts, size_t count) {
    const double least_name_width = 120;
    double top = frame->height - BAR_HEIGHT;
    double y = top + (BAR_HEIGHT - ROW_HEIGHT) / 2.0;
    draw_box(frame, (smalti_rect){0, top, frame->width, BAR_HEIGHT}, 0, smalti_rgb(COLOR_PANEL));
    draw_box(frame, (smalti_rect){0, top, frame->width, 1}, 0, smalti_rgb(COLOR_RULE));
    double right = frame->width - GAP;
    for (size_t i = count; i-- > 0;) {
        TextLook look = {facts[i].color, .align = SMALTI_ALIGN_RIGHT};
        if (facts[i].text && right - measure_text(frame, facts[i].text, frame->width, look).width >
                                 least_name_width) {
            right -= draw_text(frame, facts[i].text, 0, y, right, look).width + 1.5 * GAP;
        }
    }
    double name_room = (right - GAP) / (note.text ? 2 : 1);
    double x =
        2 * GAP +
        draw_text(frame, name, GAP, y, name_room, (TextLook){COLOR_TEXT, .is_bold = true}).width;
    if (note.text) {
        draw_text(frame, note.text, x, y, right - x, (TextLook){.color = note.color});
    }
}

void draw_error(const Frame *frame, const char *message) {
    TextLook look = {COLOR_BAD, .most_lines = 4};
    double width = frame->width - 4 * GAP;
    double height = round(measure_text(frame, message, width, look).height) + GAP;
    double top = frame->height - BAR_HEIGHT - GAP - height;
    draw_bordered_panel(frame, (smalti_rect){GAP, top, width + 2 * GAP, height}, COLOR_BAD);
    draw_text(frame, message, 2 * GAP, top + GAP / 2.0, width, look);
}
