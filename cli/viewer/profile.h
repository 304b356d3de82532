// What the picture in a window costs to draw. Each function measures a render of its own, of the
// picture alone, so that the window's furniture is not counted.
#ifndef SMALTI_CLI_VIEWER_PROFILE_H
#define SMALTI_CLI_VIEWER_PROFILE_H

#include "picture.h"
#include "window.h"

void draw_stage_times(Window *window, const Frame *frame, const Picture *picture);
void draw_heat_map(Window *window, const Frame *frame);

#endif
