// The state: TEXT ANCHOR CARET SCROLL CHOSEN_ROW HOVERED_PART, then NAME RGB for each added row.
#include "../../examples/widgets/panel.h"
#include "reference.h"

#include <stdio.h>
#include <stdlib.h>

void draw_reference(smalti_canvas *canvas, double width, double height, char **state) {
    static Panel panel;
    smalti_error error;
    if (!panel_open(&panel, &error) || !text_field_insert(&panel.field, take_text(&state))) {
        exit(1);
    }
    panel_resize(&panel, width, height);
    panel.field.anchor = (size_t)take_value(&state);
    panel.field.caret = (size_t)take_value(&state);
    panel.scroll = take_value(&state);
    panel.chosen_row = (int)take_value(&state);
    panel.hovered = (Part)take_value(&state);
    while (*state) {
        Row *row = &panel.rows[panel.row_count++];
        (void)snprintf(row->name, sizeof row->name, "%s", take_text(&state));
        row->rgb = (uint32_t)take_value(&state);
    }
    panel_draw(&panel, canvas, true);
    panel_close(&panel);
}
