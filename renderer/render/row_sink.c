#include "render/row_sink.h"

#include <stdatomic.h>

#include "base/error.h"

enum {
    STRIP_BYTES = 64 << 20
};

typedef struct {
    const RowSink *sink;
    SinkRows rows;
    uint32_t step;
    atomic_bool was_refused;
} Sharing;

static void give_rows(void *context, size_t task, uint32_t worker) {
    Sharing *sharing = context;
    SinkRows all = sharing->rows;
    uint32_t skipped = (uint32_t)task * sharing->step;
    SinkRows part = {all.pixels + skipped * all.stride, all.stride, all.y + skipped,
                     MIN(sharing->step, all.count - skipped)};
    if (!sharing->was_refused && !sharing->sink->take(sharing->sink->context, worker, part)) {
        sharing->was_refused = true;
    }
}

bool share_rows(Workers *workers, const RowSink *sink, SinkRows rows, uint32_t step) {
    Sharing sharing = {sink, rows, step, false};
    workers_run(workers, (rows.count + step - 1) / step, give_rows, &sharing);
    return !sharing.was_refused;
}

smalti_status draw_through_memory(Backend *backend, Workers *workers, Plan *plan,
                                  smalti_render_report *report, smalti_error *error) {
    smalti_region *rest = &plan->frame.region;
    size_t stride = 4 * (size_t)rest->width;
    uint32_t most_rows =
        MIN((uint32_t)(STRIP_BYTES / stride) / TILE_SIZE * TILE_SIZE, rest->height);
    uint8_t *pixels = malloc(stride * most_rows);
    smalti_status status = pixels ? SMALTI_OK : FAIL_MEMORY(error);
    for (bool is_wanted = true; is_wanted && status == SMALTI_OK && rest->height > 0;) {
        SinkRows rows = {pixels, stride, rest->y, MIN(most_rows, rest->height)};
        Plan strip = *plan;
        strip.frame.region.height = rows.count;
        strip.frame.target =
            (Target){.pixels = pixels, .stride = stride, .format = plan->frame.target.format};
        status = backend->draw(backend, &strip, report, error);
        if (status == SMALTI_OK) {
            is_wanted = share_rows(workers, plan->frame.target.sink, rows, TILE_SIZE);
            rest->y += rows.count;
            rest->height -= rows.count;
        }
    }
    free(pixels);
    return status;
}
