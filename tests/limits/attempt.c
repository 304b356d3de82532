#include "attempt.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static void write_repeats(FILE *stream, const char *start, const char *end, long count) {
    for (long i = 0; i < count; i++) {
        for (const char *at = start; at < end;) {
            size_t length = MIN(strcspn(at, "@^"), (size_t)(end - at));
            assert_true(length > 0 ? fwrite(at, 1, length, stream) == length
                                   : fprintf(stream, "%ld", i + (*at == '^')) > 0);
            at += MAX(length, (size_t)1);
        }
    }
}

char *expand_recipe(const char *recipe) {
    char *document = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&document, &size);
    assert_non_null(stream);
    for (const char *opening; (opening = strstr(recipe, "«"));) {
        assert_true(fprintf(stream, "%.*s", (int)(opening - recipe), recipe) >= 0);
        char *text = NULL;
        long count = strtol(opening + strlen("«"), &text, 10);
        const char *closing = strstr(text, "»");
        write_repeats(stream, text + 1, closing, count);
        recipe = closing + strlen("»");
    }
    assert_true(fputs(recipe, stream) >= 0);
    assert_int_equal(fclose(stream), 0);
    return document;
}

static smalti_scene *record(smalti_svg *svg, smalti_error *error) {
    smalti_canvas *canvas = smalti_canvas_create(smalti_svg_width(svg), smalti_svg_height(svg));
    smalti_rect bounds;
    bool is_drawn = smalti_svg_draw(svg, canvas, error) == SMALTI_OK &&
                    smalti_svg_element_bounds(svg, NULL, &bounds, error) == SMALTI_OK;
    smalti_scene *scene = is_drawn ? smalti_canvas_finish(canvas, error) : NULL;
    smalti_canvas_destroy(canvas);
    return scene;
}

smalti_error attempt_document(const char *document, const smalti_svg_options *options) {
    smalti_error error = {0};
    smalti_svg *svg = smalti_svg_load(document, strlen(document), options, &error);
    smalti_scene *scene = svg ? record(svg, &error) : NULL;
    if (scene) {
        smalti_render_and_discard(cpu_renderer(), scene,
                                  &(smalti_render_options){.limits = options->limits}, &error);
    }
    smalti_scene_release(scene);
    smalti_svg_destroy(svg);
    return error;
}

smalti_error attempt_recipe(const char *recipe, smalti_limits limits, smalti_font_set *fonts) {
    char *document = expand_recipe(recipe);
    smalti_error error =
        attempt_document(document, &(smalti_svg_options){.fonts = fonts, .limits = &limits});
    free(document);
    return error;
}
