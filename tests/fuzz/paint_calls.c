// The calls that set the paint, the stroke and the options of the render.
#include "calls.h"

static void keep_placement(Program *program, smalti_paint paint) {
    paint.transform = program->paint.transform;
    paint.opacity = program->paint.opacity;
    program->paint = paint;
}

static void use_color(Program *program, const Values *values) {
    program->paint = (smalti_paint){.color = color_of(values, 0)};
}

static void use_gradient(Program *program, const Values *values) {
    program->gradient = (smalti_gradient){.kind = choice_of(values, 0, 3),
                                          .extend = choice_of(values, 1, 3),
                                          .space = choice_of(values, 2, 3),
                                          .premultiplied = flag_of(values, 3, 0),
                                          .dither = flag_of(values, 3, 1),
                                          .start = point_of(values, 0),
                                          .end = point_of(values, 2),
                                          .start_radius = values->number[4],
                                          .end_radius = values->number[5],
                                          .start_angle = values->number[2],
                                          .sweep_angle = values->number[5] / 4,
                                          .stops = program->stops,
                                          .stop_count = choice_of(values, 4, MOST_ITEMS)};
    keep_placement(program, (smalti_paint){.gradient = &program->gradient});
}

static void set_stop(Program *program, const Values *values) {
    program->stops[values->choice[0] % MOST_ITEMS] =
        (smalti_stop){values->number[0] / 32, color_of(values, 1)};
}

static smalti_region small_region(const Values *values, size_t first) {
    const uint8_t *bytes = values->choice + first;
    return (smalti_region){bytes[0] % 4U, bytes[0] / 64U, bytes[1] % 8U, bytes[1] / 32U};
}

static void use_image(Program *program, const Values *values) {
    program->image.sampling = choice_of(values, 0, 3);
    program->image.extend_x = choice_of(values, 1, 3);
    program->image.extend_y = choice_of(values, 2, 3);
    program->image.source = small_region(values, 3);
    keep_placement(program, (smalti_paint){.image = &program->image});
}

static void update_image(Program *program, const Values *values) {
    uint32_t pixels[IMAGE_SIDE * IMAGE_SIDE];
    for (uint32_t i = 0; i < IMAGE_SIDE * IMAGE_SIDE; i++) {
        pixels[i] = values->choice[2] * (i + 1) * 0x01234567U;
    }
    smalti_pixel_layout layout = {.order = flag_of(values, 3, 0), .alpha = flag_of(values, 3, 1)};
    smalti_error error;
    if (smalti_image_update(program->image.image, small_region(values, 0), pixels, &layout,
                            &error) != SMALTI_OK) {
        require_refusal(&error);
    }
}

static void use_pattern(Program *program, const Values *values) {
    (void)values;
    keep_placement(program, (smalti_paint){.pattern = &program->pattern});
}

static void place_paint(Program *program, const Values *values) {
    program->paint_transform = transform_of(values);
    program->paint.transform = &program->paint_transform;
}

static void fade_paint(Program *program, const Values *values) {
    program->opacity = share_of(values, 0);
    program->paint.opacity = &program->opacity;
}

static void set_stroke(Program *program, const Values *values) {
    program->stroke = (smalti_stroke){.cap = choice_of(values, 0, 3),
                                      .join = choice_of(values, 1, 4),
                                      .units = choice_of(values, 2, 3),
                                      .miter_limit = values->number[0]};
}

static void add_dash(Program *program, const Values *values) {
    if (program->stroke.dash_count < MOST_ITEMS) {
        program->dashes[program->stroke.dash_count++] = values->number[0];
    }
    program->stroke.dashes = program->dashes;
    program->stroke.dash_offset = values->number[1];
}

static void set_view(Program *program, const Values *values) {
    program->view = transform_of(values);
    program->options.view = &program->view;
}

// Wide and tall pictures reach what is kept for each run of tiles or band of rows.
static void set_target(Program *program, const Values *values) {
    static const uint32_t sizes[][2] = {{40, 40}, {17, 16}, {270, 18}, {18, 270}};
    const uint32_t *size = sizes[values->choice[0] % 4];
    program->options.width = size[0];
    program->options.height = size[1];
    program->options.antialias = choice_of(values, 1, 3);
    program->options.load = flag_of(values, 2, 0);
    program->options.background = program->options.load ? (smalti_color){0} : color_of(values, 0);
    program->layout.order = flag_of(values, 2, 1);
    program->layout.alpha = flag_of(values, 2, 2);
}

static void set_damage(Program *program, const Values *values) {
    program->damage[0] = smalti_region_around(rect_of(values, 0));
    program->damage[1] = smalti_region_around(rect_of(values, 4));
    program->options.damage = program->damage;
    program->options.damage_count = 2;
}

const Call paint_calls[] = {
    {use_color, 4, 0},    {use_gradient, 6, 5},
    {set_stop, 5, 1},     {use_image, 0, 5},
    {update_image, 0, 4}, {use_pattern, 0, 0},
    {place_paint, 6, 0},  {fade_paint, 1, 0},
    {set_stroke, 1, 3},   {add_dash, 2, 0},
    {set_view, 6, 0},     {set_target, 4, 3},
    {set_damage, 8, 0},   {0},
};
