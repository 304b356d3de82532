// Draws a region whole, or in parts where the intermediate images of its filters are too large.
#ifndef SMALTI_RENDER_PARTS_H
#define SMALTI_RENDER_PARTS_H

#include "render/renderer.h"

Request part_of(Request whole, smalti_region part);

// Adds to the renderer's report.
smalti_status draw_in_parts(smalti_renderer *renderer, Request request, smalti_error *error);

#endif
