#include "sample.h"

enum {
    REPEATS = 40 // Enough for arrays to outgrow their first capacity.
};

static smalti_path *create_outline(void) {
    smalti_path *part = smalti_path_create();
    smalti_path_round_rect(part, (smalti_rect){5.1, 7.3, 50.7, 31.9}, 9.1);
    smalti_path_ellipse(part, (smalti_point){61.3, 42.7}, (smalti_point){21.1, 13.3});
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 3.3, 60.1);
    smalti_path_line_to(path, 20.7, 9.9);
    smalti_path_quad_to(path, 40.1, 80.3, 55.5, 20.9);
    smalti_path_cubic_to(path, 90.1, 3.3, 60.7, 70.9, 88.1, 55.3);
    smalti_path_arc_to(path, (smalti_point){30.1, 17.7}, 0.3, true, true,
                       (smalti_point){40.1, 66.3});
    smalti_path_arc(path, (smalti_point){30.3, 40.7}, 11.1, 0.7, 4.1);
    smalti_path_close(path);
    smalti_transform turn = smalti_transform_rotation(0.1);
    smalti_path_append(path, part, &turn);
    smalti_path_destroy(part);
    return path;
}

static void draw_strokes(smalti_canvas *canvas, const smalti_path *path) {
    static const double dashes[] = {7.1, 3.3, 0.9};
    smalti_stroke stroke = {SMALTI_CAP_ROUND, .dashes = dashes, LENGTH(dashes), 1.7};
    smalti_canvas_stroke(canvas, path, 2.3, &stroke,
                         &(smalti_paint){.color = smalti_rgb(0x2b6cb1)});
    stroke.units = SMALTI_STROKE_CANVAS_UNITS;
    smalti_canvas_rotate(canvas, 0.07);
    smalti_canvas_stroke(canvas, path, 0.7, &stroke, NULL);
}

static void draw_nest(smalti_canvas *canvas, const smalti_path *path) {
    static const smalti_stop stops[] = {{0.1, {0.9F, 0.1F, 0.3F, 0.3F}},
                                        {0.3, {0.1F, 0.7F, 0.3F, 0.9F}},
                                        {0.9, {0.3F, 0.1F, 0.9F, 0.1F}}};
    smalti_gradient gradient = {
        SMALTI_GRADIENT_RADIAL, SMALTI_EXTEND_REFLECT, {30.1, 30.3},      {35.7, 33.1}, 1.1, 23.3,
        .stops = stops,         LENGTH(stops),         SMALTI_SPACE_OKLAB};
    for (int level = 0; level < REPEATS; level++) {
        smalti_canvas_begin_layer(canvas, 0.99F, &(smalti_layer){.blend = SMALTI_BLEND_HUE});
        smalti_canvas_clip_rect(canvas, (smalti_rect){0.3, 0.7, 80.1, 60.3});
        smalti_canvas_translate(canvas, 0.3, 0.1);
    }
    smalti_canvas_clip(canvas, path);
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 0, 90, 70},
                            &(smalti_paint){.gradient = &gradient});
    smalti_canvas_begin_mask(canvas, SMALTI_MASK_LUMINANCE);
    smalti_canvas_draw_blurred_rect(canvas, (smalti_rect){9.1, 8.3, 60.7, 40.1}, 7.7, 3.1,
                                    smalti_rgba(0xffe0c1, 0.9F));
    for (int level = 0; level <= REPEATS; level++) {
        smalti_canvas_end_layer(canvas);
    }
}

static smalti_scene *finish(smalti_canvas *canvas, smalti_error *error) {
    smalti_scene *scene = smalti_canvas_finish(canvas, error);
    smalti_canvas_destroy(canvas);
    return scene;
}

static smalti_scene *record_outer(smalti_image *image, smalti_scene *inner, const smalti_path *path,
                                  smalti_error *error) {
    smalti_canvas *canvas = smalti_canvas_create(96, 72);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = image},
                             (smalti_rect){50.3, 1.7, 41.1, 2.3});
    smalti_transform shrink = smalti_transform_multiply(smalti_transform_skew(0.2, 0.1),
                                                        smalti_transform_scaling(0.3, 0.7));
    smalti_canvas_fill(
        canvas, path,
        &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = inner}, .transform = &shrink});
    draw_nest(canvas, path);
    smalti_canvas_scale(canvas, 0.9, 1.1);
    smalti_canvas_draw_scene(canvas, inner);
    return finish(canvas, error);
}

smalti_scene *record_sample(smalti_error *error) {
    uint8_t pixels[7 * 9 * 4];
    for (size_t index = 0; index < sizeof pixels; index++) {
        pixels[index] = (uint8_t)(index * 37);
    }
    smalti_image *image = smalti_image_create(7, 9, pixels, NULL, error);
    if (!image) {
        return NULL;
    }
    smalti_path *path = create_outline();
    smalti_canvas *canvas = smalti_canvas_create(70.3, 50.1);
    draw_strokes(canvas, path);
    smalti_scene *inner = finish(canvas, error);
    smalti_scene *scene = inner ? record_outer(image, inner, path, error) : NULL;
    smalti_scene_release(inner);
    smalti_path_destroy(path);
    smalti_image_release(image);
    return scene;
}

Picture render_sample(void) {
    smalti_scene *scene = record_sample(NULL);
    assert_non_null(scene);
    Picture picture = render_picture(cpu_renderer(), scene, NULL, NULL);
    smalti_scene_release(scene);
    return picture;
}
