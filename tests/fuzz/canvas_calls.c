// The calls of the canvas itself.
#include "calls.h"

static void note_opening(Program *program, bool is_layer) {
    if (program->open_count < MOST_OPEN) {
        program->open_is_layer[program->open_count++] = is_layer;
    }
}

static void end_innermost(Program *program, bool is_mistaken) {
    bool is_layer = program->open_count > 0 && program->open_is_layer[--program->open_count];
    (is_layer != is_mistaken ? smalti_canvas_end_layer : smalti_canvas_restore)(program->canvas);
}

smalti_scene *finish_program(Program *program, smalti_error *error) {
    while (program->open_count > 0) {
        end_innermost(program, false);
    }
    return smalti_canvas_finish(program->canvas, error);
}

static void end(Program *program, const Values *values) {
    bool is_mistaken = values->choice[0] == UINT8_MAX;
    if (program->open_count > 0 || is_mistaken) {
        end_innermost(program, is_mistaken);
    }
}

static void finish(Program *program, const Values *values) {
    (void)values;
    smalti_error error;
    smalti_scene *scene = finish_program(program, &error);
    if (scene) {
        smalti_scene_release(program->inner);
        program->inner = program->pattern.cell = scene;
    } else {
        require_refusal(&error);
    }
}

static void reset(Program *program, const Values *values) {
    smalti_canvas_reset(program->canvas, values->number[0], values->number[1]);
    program->open_count = 0;
}

static void save(Program *program, const Values *values) {
    (void)values;
    smalti_canvas_save(program->canvas);
    note_opening(program, false);
}

static void transform(Program *program, const Values *values) {
    smalti_canvas_transform(program->canvas, transform_of(values));
}

static void set_transform(Program *program, const Values *values) {
    smalti_canvas_set_transform(program->canvas, transform_of(values));
}

static void translate(Program *program, const Values *values) {
    smalti_canvas_translate(program->canvas, values->number[0], values->number[1]);
}

static void scale(Program *program, const Values *values) {
    smalti_canvas_scale(program->canvas, values->number[0] / 16, values->number[1] / 16);
}

static void rotate(Program *program, const Values *values) {
    smalti_canvas_rotate(program->canvas, values->number[0] / 16);
}

static void set_coverage(Program *program, const Values *values) {
    smalti_canvas_set_fill_rule(program->canvas, choice_of(values, 0, 2));
    smalti_canvas_set_antialias(program->canvas, choice_of(values, 1, 2));
}

static void fill(Program *program, const Values *values) {
    (void)values;
    smalti_canvas_fill(program->canvas, program->path, &program->paint);
}

static void fill_rect(Program *program, const Values *values) {
    smalti_canvas_fill_rect(program->canvas, rect_of(values, 0), &program->paint);
}

static void stroke(Program *program, const Values *values) {
    smalti_canvas_stroke(program->canvas, program->path, values->number[0] / 4, &program->stroke,
                         &program->paint);
}

static void draw_image(Program *program, const Values *values) {
    smalti_canvas_draw_image(program->canvas, &program->image, rect_of(values, 0));
}

static void draw_blurred_rect(Program *program, const Values *values) {
    smalti_canvas_draw_blurred_rect(program->canvas, rect_of(values, 0), values->number[4],
                                    values->number[5], color_of(values, 6));
}

static void draw_scene(Program *program, const Values *values) {
    (void)values;
    smalti_canvas_draw_scene(program->canvas, program->inner);
}

static void fill_outlines(Program *program, const Values *values) {
    smalti_outline *outline = smalti_outline_create(program->path, NULL);
    const double *xy = values->number + 6;
    const smalti_placed_outline run[] = {{outline, xy[0], xy[1]}, {outline, xy[2], xy[3]}};
    smalti_transform shape = transform_of(values);
    smalti_canvas_fill_outlines(program->canvas, run, 2, flag_of(values, 0, 0) ? &shape : NULL,
                                &program->paint);
    smalti_outline_release(outline);
}

static void fill_text(Program *program, const Values *values) {
    const char text[] = {(char)values->choice[0], (char)values->choice[1], 'a', '\0'};
    smalti_text_style style = {.size = values->number[2],
                               .letter_spacing = values->number[3],
                               .decorations = choice_of(values, 2, 8),
                               .fit = choice_of(values, 3, 8),
                               .orientation = choice_of(values, 4, 3)};
    smalti_canvas_fill_text(program->canvas, fuzz_fonts(), text, NULL, values->number[0],
                            values->number[1], &style, &program->paint);
}

static void clip(Program *program, const Values *values) {
    (void)values;
    smalti_canvas_clip(program->canvas, program->path);
}

static void clip_rect(Program *program, const Values *values) {
    smalti_canvas_clip_rect(program->canvas, rect_of(values, 0));
}

static void begin_layer(Program *program, const Values *values) {
    smalti_layer layer = {.blend = choice_of(values, 0, SMALTI_BLEND_LUMINOSITY + 1),
                          .composite = choice_of(values, 1, SMALTI_OPERATOR_PLUS + 1),
                          .clip = flag_of(values, 2, 0) ? program->path : NULL,
                          .filter = flag_of(values, 2, 1) ? filter_of(program) : NULL,
                          .backdrop = flag_of(values, 2, 2) ? filter_of(program) : NULL};
    smalti_canvas_begin_layer(program->canvas, share_of(values, 0), &layer);
    note_opening(program, true);
}

static void begin_filter(Program *program, const Values *values) {
    (void)values;
    smalti_canvas_begin_layer(program->canvas, 1, &(smalti_layer){.filter = filter_of(program)});
    note_opening(program, true);
}

static void begin_mask(Program *program, const Values *values) {
    smalti_canvas_begin_mask(program->canvas, choice_of(values, 0, 3));
    note_opening(program, true);
}

static void begin_blur(Program *program, const Values *values) {
    smalti_canvas_begin_blur(program->canvas, values->number[0] / 4);
    note_opening(program, true);
}

static void begin_drop_shadow(Program *program, const Values *values) {
    const double *number = values->number;
    smalti_canvas_begin_drop_shadow(program->canvas, number[0], number[1], number[2] / 4,
                                    color_of(values, 3));
    note_opening(program, true);
}

static void begin_color_matrix(Program *program, const Values *values) {
    smalti_canvas_begin_color_matrix(program->canvas, values->single);
    note_opening(program, true);
}

static void blur_backdrop(Program *program, const Values *values) {
    smalti_canvas_blur_backdrop(program->canvas, program->path, values->number[0] / 4);
}

const Call canvas_calls[] = {
    {end, 0, 1},
    {finish, 0, 0},
    {reset, 2, 0},
    {save, 0, 0},
    {transform, 6, 0},
    {set_transform, 6, 0},
    {translate, 2, 0},
    {scale, 2, 0},
    {rotate, 1, 0},
    {set_coverage, 0, 2},
    {fill, 0, 0},
    {fill_rect, 4, 0},
    {stroke, 1, 0},
    {draw_image, 4, 0},
    {draw_blurred_rect, 10, 0},
    {draw_scene, 0, 0},
    {fill_outlines, 10, 1},
    {fill_text, 4, 5},
    {clip, 0, 0},
    {clip_rect, 4, 0},
    {begin_layer, 1, 3},
    {begin_filter, 0, 0},
    {begin_mask, 0, 1},
    {begin_blur, 1, 0},
    {begin_drop_shadow, 7, 0},
    {begin_color_matrix, 20, 0},
    {blur_backdrop, 1, 0},
    {0},
};
