#include "mutator.h"

#include <stdlib.h>

double awkward_number(unsigned *seed) {
    static const double sizes[] = {0, 1e-300, 1e-38, 1e-18, 1e-7, 0.01, 0.5,  1,
                                   3, 100,    1e4,   1e7,   1e15, 1e30, 3e38, 1e300};
    double size = sizes[(size_t)rand_r(seed) % (sizeof sizes / sizeof *sizes)];
    return rand_r(seed) % 4 == 0 ? -size : size;
}
