#include "reference.h"

#include <stdio.h>
#include <stdlib.h>

const char *take_text(char ***state) {
    if (!**state) {
        (void)fputs("too few arguments\n", stderr);
        exit(2);
    }
    return *(*state)++;
}

double take_value(char ***state) {
    return strtod(take_text(state), NULL);
}

int main(__attribute__((unused)) int count, char **words) {
    words++;
    const char *file = take_text(&words);
    double scale = take_value(&words);
    double width = take_value(&words);
    double height = take_value(&words);
    smalti_canvas *canvas = smalti_canvas_create(width, height);
    draw_reference(canvas, width / scale, height / scale, words);
    smalti_error error = {0};
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    smalti_renderer_options cpu = {.backend = SMALTI_BACKEND_CPU};
    smalti_transform view = smalti_transform_scaling(scale, scale);
    smalti_png_options options = {.render = &(smalti_render_options){.view = &view},
                                  .renderer = smalti_renderer_create(&cpu, &error)};
    if (!scene || !options.renderer || smalti_scene_write_png(scene, file, &options, &error)) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    smalti_renderer_destroy(options.renderer);
    smalti_scene_release(scene);
    smalti_canvas_destroy(canvas);
    return error.status == SMALTI_OK ? 0 : 1;
}
