#include "target.h"

static void ignore_element(void *context, const char *id, smalti_rect bounds) {
    (void)context;
    (void)bounds;
    REQUIRE(id[0] != '\0');
}

void check_document(const void *bytes, size_t size) {
    smalti_error error;
    smalti_svg_options options = {.fonts = fuzz_fonts(), .threads = 1, .limits = &fuzz_limits};
    smalti_svg *svg = smalti_svg_load(bytes, size, &options, &error);
    if (!svg) {
        require_refusal(&error);
        return;
    }
    smalti_canvas *canvas = smalti_canvas_create(smalti_svg_width(svg), smalti_svg_height(svg));
    bool is_drawn = smalti_svg_draw(svg, canvas, &error) == SMALTI_OK;
    check_scene(is_drawn ? smalti_canvas_finish(canvas, &error) : NULL, &error);
    if (smalti_svg_list_elements(svg, ignore_element, NULL, &error) != SMALTI_OK) {
        require_refusal(&error);
    }
    smalti_canvas_destroy(canvas);
    smalti_svg_destroy(svg);
}
