// The state: TIME ZOOM_STEPS POINTER_X
#include "reference.h"

int example_main(void);
#define main example_main
#include "../../examples/plot.c" // NOLINT(bugprone-suspicious-include)

void draw_reference(smalti_canvas *canvas, double width, double height, char **state) {
    take_samples(take_value(&state));
    zoom_steps = (int)take_value(&state);
    pointer_x = take_value(&state);
    fonts = open_fonts(NULL);
    smalti_path *path = smalti_path_create();
    draw(canvas, path, width, height);
    smalti_path_destroy(path);
    smalti_font_set_destroy(fonts);
}
