// Refuses too much path data before it is turned into paths, which take many times its bytes.
#ifndef SMALTI_SVG_PATH_SIZE_H
#define SMALTI_SVG_PATH_SIZE_H

#include "svg/abridgement.h"
#include "svg/document.h"

// Fails the document and gives false if its `d` and `points` attributes are past a limit.
bool check_path_sizes(smalti_svg *svg, const Abridgement *abridgement);

#endif
