// The state: TIME POINTER_X POINTER_Y
#include "reference.h"

int example_main(void);
#define main example_main
#include "../../examples/animation.c" // NOLINT(bugprone-suspicious-include)

void draw_reference(smalti_canvas *canvas, double width, double height, char **state) {
    double time_s = take_value(&state);
    pointer.x = take_value(&state);
    pointer.y = take_value(&state);
    smalti_path *path = smalti_path_create();
    draw(canvas, path, width, height, time_s);
    smalti_path_destroy(path);
}
