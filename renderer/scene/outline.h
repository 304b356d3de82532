// A shape that is drawn many times and stored once.
#ifndef SMALTI_SCENE_OUTLINE_H
#define SMALTI_SCENE_OUTLINE_H

#include <smalti/outline.h>

#include "scene/counted.h"
#include "scene/path.h"

struct smalti_outline {
    Counted counted;
    smalti_path path;
    double extent;
    bool is_empty;
};

#endif
