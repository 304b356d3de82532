// A reference program draws an example offscreen, in a state that its arguments spell out, so that
// none of the example's event handling has a part in it: PROGRAM OUT.png SCALE WIDTH HEIGHT
// STATE...
#ifndef SMALTI_TESTS_REFERENCE_H
#define SMALTI_TESTS_REFERENCE_H

#include <smalti/smalti.h>

// Each program defines this. `state` ends with NULL.
void draw_reference(smalti_canvas *canvas, double width, double height, char **state);

// Takes the next word of the state. Ends the program if there is none.
const char *take_text(char ***state);
double take_value(char ***state);

#endif
