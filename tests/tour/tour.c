#include "tour.h"

#include <stdio.h>

#include "base/hash.h"

#define STOP(name)                                                                                 \
    { #name, visit_##name }

const Stop stops[] = {
    STOP(geometry),   STOP(path_queries), STOP(canvas),     STOP(effects),    STOP(damage),
    STOP(png_stream), STOP(png_file),     STOP(image_file), STOP(scene_file),
#ifdef SMALTI_HAS_TEXT
    STOP(font),       STOP(strings),      STOP(paragraph),
#endif
#ifdef TOUR_HAS_SVG
    STOP(svg),        STOP(svg_file),
#endif
#if defined(TOUR_HAS_SVG) && defined(SMALTI_HAS_TEXT)
    STOP(svg_text),
#endif
};

const size_t stop_count = LENGTH(stops);

void end_visit(Visit *visit) {
#ifdef TOUR_HAS_SVG
    smalti_svg_destroy(visit->svg);
#endif
#ifdef SMALTI_HAS_TEXT
    smalti_paragraph_destroy(visit->paragraph);
    smalti_font_set_destroy(visit->fonts);
    smalti_font_release(visit->font);
#endif
    smalti_bitmap_free(&visit->marked);
    smalti_bitmap_free(&visit->bitmap);
    smalti_ruler_destroy(visit->ruler);
    smalti_outline_release(visit->outline);
    smalti_image_release(visit->image);
    smalti_scene_release(visit->scene);
    smalti_path_destroy(visit->other_path);
    smalti_path_destroy(visit->path);
    smalti_canvas_destroy(visit->canvas);
    smalti_renderer_destroy(visit->renderer);
}

Outcome visit_stop(const Stop *stop, const char *file) {
    Outcome outcome = {0};
    smalti_renderer_options options = {.backend = SMALTI_BACKEND_CPU, .threads = 3};
    Visit visit = {.error = &outcome.error,
                   .file = file,
                   .renderer = smalti_renderer_create(&options, &outcome.error),
                   .canvas = smalti_canvas_create(63.7, 39.1),
                   .path = smalti_path_create(),
                   .other_path = smalti_path_create()};
    if (visit.renderer) {
        outcome.error.status = stop->function(&visit);
    }
    outcome.digest = visit.digest;
    end_visit(&visit);
    (void)remove(file);
    return outcome;
}

uint64_t usual_digest(const Stop *stop) {
    Outcome outcome = visit_stop(stop, "usual");
    if (outcome.error.status != SMALTI_OK || outcome.digest == 0) {
        fail_msg("%s gave nothing: %s", stop->name, outcome.error.message);
    }
    return outcome.digest;
}

bool add_to_digest(void *context, const void *bytes, size_t size) {
    uint64_t *digest = context;
    *digest = hash_mix(*digest, hash_bytes(bytes, size));
    return true;
}

void draw_crowd(smalti_canvas *canvas, int count) {
    smalti_path *disc = smalti_path_create();
    smalti_canvas_begin_blur(canvas, 0.7);
    for (int i = 0; i < count; i++) {
        smalti_path_clear(disc);
        smalti_path_circle(disc, (smalti_point){i * 37 % CROWD_SIDE, i * 91 % CROWD_SIDE}, 20.3);
        smalti_canvas_fill(canvas, disc,
                           &(smalti_paint){.color = smalti_rgba((uint32_t)i * 0x3d1f7, 0.7F)});
    }
    smalti_canvas_end_layer(canvas);
    smalti_path_destroy(disc);
}

smalti_status keep_scene(Visit *visit) {
    smalti_scene_release(visit->scene);
    NEED(visit->scene = smalti_canvas_finish(visit->canvas, visit->error));
    return SMALTI_OK;
}

smalti_status note_picture(Visit *visit) {
    uint32_t pixels[96 * 96] = {0};
    TRY(keep_scene(visit));
    TRY(smalti_render(visit->renderer, visit->scene, NULL, pixels, NULL, visit->error));
    add_to_digest(&visit->digest, pixels, sizeof pixels);
    return SMALTI_OK;
}
