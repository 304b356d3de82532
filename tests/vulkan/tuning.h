// Reaches into a renderer, so that small scenes do what only huge ones would.
#ifndef SMALTI_TESTS_TUNING_H
#define SMALTI_TESTS_TUNING_H

#include <smalti/render.h>

// Gives the GPU that much time for a submit, and returns what it had.
double swap_pace(smalti_renderer *renderer, double pace_ns);

// An automatic renderer's next frame goes to the GPU, if there is one.
void favour_gpu(smalti_renderer *renderer);

#endif
