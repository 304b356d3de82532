// Feeding a row sink from pixels that the CPU backend did not draw.
#ifndef SMALTI_RENDER_ROW_SINK_H
#define SMALTI_RENDER_ROW_SINK_H

#include "base/workers.h"
#include "scene/backend.h"

// Gives the rows to the sink on all the workers, `step` at a time. Returns false if it refused any.
bool share_rows(Workers *workers, const RowSink *sink, SinkRows rows, uint32_t step);

// Draws a frame whose target is a sink on a backend that needs memory, a strip at a time. Each
// strip that reaches the sink is taken off the frame's region, so a failure leaves what remains.
smalti_status draw_through_memory(Backend *backend, Workers *workers, Plan *plan,
                                  smalti_render_report *report, smalti_error *error);

#endif
