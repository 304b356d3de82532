// The gamma that a PNG file states.
#ifndef SMALTI_GOLDEN_GAMMA_H
#define SMALTI_GOLDEN_GAMMA_H

#include <stdbool.h>

// Whether it is far enough from sRGB's to change the pixels that are read.
bool states_another_gamma(const char *path);

#endif
