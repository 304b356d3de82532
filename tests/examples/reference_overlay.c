// The state: TIME
#include "reference.h"

int example_main(void);
#define main example_main
#include "../../examples/overlay.c" // NOLINT(bugprone-suspicious-include)

void draw_reference(smalti_canvas *canvas, double width, double height, char **state) {
    double at_s = take_value(&state);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, width, height},
                            &(smalti_paint){.color = smalti_rgb(world_color(at_s))});
    smalti_path *path = smalti_path_create();
    draw_overlay(canvas, path, width, height, at_s);
    smalti_path_destroy(path);
}
