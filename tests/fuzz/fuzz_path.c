// Path data, and what can be asked of the path that it gives.
#include <math.h>

#include "target.h"

static void ask(const smalti_path *path, const smalti_stroke *stroke) {
    smalti_point point = {7, 9};
    smalti_rect bounds;
    if (smalti_path_fill_contains(path, SMALTI_FILL_NONZERO, NULL, point)) {
        REQUIRE(smalti_path_bounds(path, NULL, &bounds));
    }
    smalti_path_stroke_contains(path, 3, stroke, NULL, point, NULL);
    smalti_path_stroke_bounds(path, 3, stroke, NULL, &bounds, NULL);
    smalti_ruler *ruler = smalti_ruler_create(path, NULL, NULL);
    if (ruler) {
        smalti_ruler_point(ruler, smalti_ruler_length(ruler) / 3, &point, &point);
    }
    smalti_ruler_destroy(ruler);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    smalti_path *path = smalti_path_create();
    smalti_error error;
    if (smalti_path_append_svg(path, (const char *)bytes, (const char *)bytes + size, &error) !=
        SMALTI_OK) {
        require_refusal(&error);
    }
    // The questions take no limits, so a long path gets long dashes.
    double unit = fmax(1, smalti_path_length(path) / 1000);
    const double dashes[] = {5 * unit, 2 * unit};
    smalti_stroke stroke = {.cap = (smalti_cap)(size % 3),
                            .join = (smalti_join)(size % 4),
                            .dashes = dashes,
                            .dash_count = size % 5 == 0 ? 2 : 0};
    ask(path, &stroke);
    smalti_canvas *canvas = smalti_canvas_create(20, 20);
    smalti_canvas_fill(canvas, path, &(smalti_paint){.color = smalti_rgb(0x00ff00)});
    smalti_canvas_stroke(canvas, path, 3, &stroke, NULL);
    check_scene(smalti_canvas_finish(canvas, &error), &error);
    smalti_canvas_destroy(canvas);
    smalti_path_destroy(path);
    return 0;
}
