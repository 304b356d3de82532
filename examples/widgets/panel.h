// A palette: a field and a button that add a colour, a list of colours, and a preview.
#ifndef EXAMPLES_PANEL_H
#define EXAMPLES_PANEL_H

#include "text_field.h"

enum {
    MOST_ROWS = 100,
    ROW_HEIGHT = 44
};

typedef enum {
    PART_NONE,
    PART_FIELD,
    PART_BUTTON,
    PART_LIST,
    PART_FLOWER,
    PART_STEM
} Part;

typedef struct {
    char name[TEXT_CAPACITY];
    uint32_t rgb;
} Row;

typedef struct {
    TextField field;
    Row rows[MOST_ROWS];
    int row_count, chosen_row;
    double scroll;
    Part hovered;

    double width, height;
    smalti_rect list_card, preview_card, field_frame, button, list;
    smalti_transform to_preview;

    smalti_font_set *fonts;
    smalti_path *flower, *stem, *scratch;
    smalti_scene *backdrop; // What changes only with the size, recorded once for each.
} Panel;

// Call panel_close even if this fails.
bool panel_open(Panel *panel, smalti_error *error);
void panel_close(Panel *panel);
void panel_resize(Panel *panel, double width, double height);

Part panel_part_at(Panel *panel, smalti_point point);
void panel_choose_row_at(Panel *panel, smalti_point point);
void panel_scroll(Panel *panel, double distance);

// Takes its name from the field, and its colour from a "#rrggbb" in that or from the chosen row.
void panel_add_row(Panel *panel);

void panel_draw(Panel *panel, smalti_canvas *canvas, bool shows_caret);

// The scratch path, made into a rounded rectangle.
const smalti_path *panel_rounded(Panel *panel, smalti_rect rect, double radius);

#define CONTROL_RADIUS 10.0
#define STEM_WIDTH 9.0
#define STEM_STYLE (&(smalti_stroke){.cap = SMALTI_CAP_ROUND})

#endif
