// The renderer, for the parts of the library that draw somewhere other than into a caller's memory.
#ifndef SMALTI_RENDER_RENDERER_H
#define SMALTI_RENDER_RENDERER_H

#include "render/automatic.h"
#include "render/plan.h"

struct smalti_renderer {
    Backends backends;
    Planner planner;
    smalti_render_report report;
};

// Draws a request whose options have been checked, and replaces the report.
smalti_status renderer_draw(smalti_renderer *renderer, Request request, smalti_error *error);

#endif
