// Geometry, paths, the canvas and the renderer.
#include "api/sample.h"
#include "tour.h"

static const smalti_transform slant = {1.1, 0.3, -0.2, 0.9, 3.3, 0.7};

// Numbers that are not finite, or not normal, must not reach the caller's traps or flushing.
static void note_odd_numbers(Visit *visit) {
    static const double odd_numbers[] = {1e-310, (double)NAN, (double)INFINITY, 1e308};
    for (size_t i = 0; i < LENGTH(odd_numbers); i++) {
        double odd = odd_numbers[i];
        smalti_rect rect = {odd, 1, odd, 2};
        NOTE(smalti_region_around(rect));
        smalti_path_line_to(visit->path, odd, odd);
        smalti_path_round_rect(visit->path, rect, odd);
        smalti_path_circle(visit->path, (smalti_point){odd, 1}, odd);
        smalti_canvas_reset(visit->canvas, odd, 1);
        smalti_canvas_set_transform(visit->canvas, smalti_transform_translation(odd, odd));
        smalti_canvas_clip_rect(visit->canvas, rect);
        smalti_path_clear(visit->path);
    }
}

smalti_status visit_geometry(Visit *visit) {
    smalti_transform inverse = {0};
    NOTE(smalti_transform_invert(slant, &inverse));
    NOTE(smalti_transform_multiply(inverse, smalti_transform_rotation(0.3)));
    NOTE(smalti_transform_multiply(smalti_transform_scaling(1e-160, 1e-310),
                                   smalti_transform_scaling(1e-160, 3)));
    NOTE(smalti_transform_point(smalti_transform_skew(0.1, 0.7), (smalti_point){0.3, 1.9}));
    NOTE(smalti_transform_rect(slant, (smalti_rect){0.1, 0.2, 3.3, 4.7}));
    NOTE(smalti_region_around((smalti_rect){0.1, 0.1, 0.775, 1.775}));
    NOTE(smalti_rgba(0x2b6cb1, 0.3F));
    note_odd_numbers(visit);
    smalti_region region;
    smalti_canvas_reset(visit->canvas, 1e-310, 2.5);
    TRY(keep_scene(visit));
    TRY(smalti_region_of_render(visit->scene, NULL, &region, visit->error));
    NOTE(region);
    return SMALTI_OK;
}

static smalti_status note_stroke(Visit *visit) {
    const smalti_stroke stroke = {.dashes = (double[]){3.1, 1.3}, .dash_count = 2};
    smalti_rect bounds;
    NOTE(smalti_path_stroke_contains(visit->path, 2.1, &stroke, &slant, (smalti_point){4.7, 2.1},
                                     visit->error));
    TRY(visit->error->status);
    NEED(smalti_path_stroke_bounds(visit->path, 2.1, &stroke, &slant, &bounds, visit->error));
    NOTE(bounds);
    TRY(smalti_path_append_stroke(visit->other_path, visit->path, 2.1, &stroke, &slant, 0.01,
                                  visit->error));
    smalti_segment segment;
    for (smalti_path_cursor cursor = {0};
         smalti_path_next_segment(visit->other_path, &cursor, &segment);) {
        NOTE(segment.end);
    }
    return SMALTI_OK;
}

smalti_status visit_path_queries(Visit *visit) {
    smalti_path *path = visit->path;
    smalti_path_round_rect(path, (smalti_rect){0.1, 0.3, 9.7, 5.3}, 7.1);
    smalti_path_elliptic_rect(path, (smalti_rect){1.1, 2.3, 9.7, 5.3}, (smalti_point){1.3, 0.7});
    smalti_path_round_corner(path, (smalti_point){20.1, 0.3}, (smalti_point){17.7, 9.1}, 2.3);
    TRY(smalti_path_append_svg(path, "m1.1.3q5.7 9.1 12.3 1e-1a3.3 2.1 17 0 1 4.1 4.7z", NULL,
                               visit->error));
    smalti_rect bounds = {0};
    NOTE(smalti_path_bounds(path, &slant, &bounds));
    NOTE(bounds);
    NOTE(smalti_path_length(path));
    NOTE(smalti_path_fill_contains(path, SMALTI_FILL_EVEN_ODD, &slant, (smalti_point){6.1, 4.3}));
    TRY(note_stroke(visit));
    NEED(visit->ruler = smalti_ruler_create(path, &slant, visit->error));
    smalti_point places[2] = {0};
    smalti_transform frame = {0};
    NOTE(smalti_ruler_point(visit->ruler, 7.7, &places[0], &places[1]));
    NOTE(smalti_ruler_frame(visit->ruler, 31.3, &frame));
    add_to_digest(&visit->digest, places, sizeof places);
    NOTE(frame);
    return SMALTI_OK;
}

smalti_status visit_canvas(Visit *visit) {
    smalti_rect bounds = {0};
    NEED(visit->scene = record_sample(visit->error));
    NOTE(smalti_scene_bounds(visit->scene, &slant, &bounds));
    NOTE(bounds);
    smalti_canvas_transform(visit->canvas, slant);
    smalti_canvas_draw_scene(visit->canvas, visit->scene);
    return note_picture(visit);
}

smalti_status visit_effects(Visit *visit) {
    static const float sepia[20] = {0.4F, 0.7F, 0.2F, [5] = 0.3F, 0.7F, [12] = 0.6F, [18] = 0.9F};
    static const uint32_t pixels[] = {0x80112233, 0xff445566, 0x40778899, 0xc0aabbcc};
    smalti_canvas *canvas = visit->canvas;
    smalti_path_circle(visit->path, (smalti_point){15.1, 14.3}, 9.7);
    NEED(visit->outline = smalti_outline_create(visit->path, visit->error));
    NEED(visit->image = smalti_image_create(2, 2, pixels, NULL, visit->error));
    TRY(smalti_image_update(visit->image, (smalti_region){1, 0, 1, 2}, pixels, NULL, visit->error));
    smalti_placed_outline marks[] = {{visit->outline, 0.3, 0.7}, {visit->outline, 21.7, 3.1}};
    smalti_canvas_begin_color_matrix(canvas, sepia);
    smalti_canvas_draw_image(canvas, &(smalti_image_paint){.image = visit->image},
                             (smalti_rect){3.1, 2.3, 40.7, 30.1});
    smalti_canvas_begin_drop_shadow(canvas, 1.3, 2.1, 1.7, smalti_rgba(0x203040, 0.6F));
    smalti_canvas_fill_outlines(canvas, marks, LENGTH(marks), &slant, NULL);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_blur_backdrop(canvas, visit->path, 2.3);
    return note_picture(visit);
}

smalti_status visit_damage(Visit *visit) {
    static const smalti_region damage[] = {{1, 2, 20, 9}, {10, 5, 30, 20}};
    uint32_t pixels[40 * 30] = {0};
    smalti_render_options options = {.width = 40,
                                     .height = 30,
                                     .view = &slant,
                                     .background = {0.1F, 0.2F, 0.3F, 0.7F},
                                     .antialias = SMALTI_ANTIALIAS_SEAMLESS};
    draw_crowd(visit->canvas, 4);
    TRY(keep_scene(visit));
    TRY(smalti_render(visit->renderer, visit->scene, &options, pixels, NULL, visit->error));
    options = (smalti_render_options){
        .width = 40, .height = 30, .load = true, .damage = damage, .damage_count = LENGTH(damage)};
    TRY(smalti_render(visit->renderer, visit->scene, &options, pixels, NULL, visit->error));
    add_to_digest(&visit->digest, pixels, sizeof pixels);
    return smalti_render_and_discard(visit->renderer, visit->scene, NULL, visit->error);
}
