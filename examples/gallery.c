// Draws the pictures of docs/paints-and-layers.md into the current folder.
#include <smalti/smalti.h>
#include <stdio.h>

enum {
    CELL = 120,
    PITCH = 130,
    COLUMNS = 6
};

typedef void DrawCell(smalti_canvas *canvas, int index);

static const smalti_rect whole_cell = {0, 0, CELL, CELL};

static void fill_disc(smalti_canvas *canvas, double x, double y, double radius,
                      const smalti_paint *paint) {
    smalti_path *disc = smalti_path_create();
    smalti_path_circle(disc, (smalti_point){x, y}, radius);
    smalti_canvas_fill(canvas, disc, paint);
    smalti_path_destroy(disc);
}

static smalti_paint plain(uint32_t rgb) {
    return (smalti_paint){.color = smalti_rgb(rgb)};
}

static void fill_ramp(smalti_canvas *canvas, smalti_gradient gradient, smalti_color first,
                      smalti_color last) {
    const smalti_stop stops[] = {{0, first}, {1, last}};
    gradient.stops = stops;
    gradient.stop_count = 2;
    smalti_canvas_fill_rect(canvas, whole_cell, &(smalti_paint){.gradient = &gradient});
}

static void draw_gradient(smalti_canvas *canvas, int index) {
    static const smalti_gradient gradients[] = {
        {.end = {CELL, 0}},
        {.end = {CELL, 0}, .space = SMALTI_SPACE_LINEAR},
        {.end = {CELL, 0}, .space = SMALTI_SPACE_OKLAB},
        {.end = {20, 12}, .extend = SMALTI_EXTEND_REFLECT},
        {.kind = SMALTI_GRADIENT_RADIAL,
         .start = {45, 45},
         .end = {55, 55},
         .end_radius = 25,
         .extend = SMALTI_EXTEND_REPEAT},
        {.kind = SMALTI_GRADIENT_CONIC, .start = {60, 60}},
    };
    fill_ramp(canvas, gradients[index], smalti_rgb(0x1d3fbf), smalti_rgb(0xffd23f));
}

static void draw_pattern(smalti_canvas *canvas) {
    smalti_canvas *cell_canvas = smalti_canvas_create(20, 20);
    smalti_paint ink = plain(0xd1495b);
    fill_disc(cell_canvas, 10, 10, 7, &ink);
    smalti_scene *cell = smalti_canvas_finish(cell_canvas, NULL);
    smalti_transform turn = smalti_transform_rotation(0.4);
    smalti_canvas_fill_rect(
        canvas, whole_cell,
        &(smalti_paint){.pattern = &(smalti_pattern_paint){.cell = cell}, .transform = &turn});
    smalti_scene_release(cell);
    smalti_canvas_destroy(cell_canvas);
}

static void draw_image(smalti_canvas *canvas, int index) {
    static const smalti_image_paint paints[] = {
        {.sampling = SMALTI_SAMPLING_NEAREST},
        {.sampling = SMALTI_SAMPLING_BILINEAR},
        {.sampling = SMALTI_SAMPLING_BICUBIC},
        {.sampling = SMALTI_SAMPLING_NEAREST,
         .extend_x = SMALTI_EXTEND_REPEAT,
         .extend_y = SMALTI_EXTEND_REPEAT},
        {.sampling = SMALTI_SAMPLING_NEAREST,
         .extend_x = SMALTI_EXTEND_REFLECT,
         .extend_y = SMALTI_EXTEND_REFLECT},
    };
    if (index == COLUMNS - 1) {
        draw_pattern(canvas);
        return;
    }
    uint8_t pixels[16][4];
    for (unsigned i = 0; i < 16; i++) {
        pixels[i][0] = (uint8_t)(i % 4 * 80);
        pixels[i][1] = i % 3 == 0 ? 210 : 60;
        pixels[i][2] = (uint8_t)(i / 4 * 80);
        pixels[i][3] = 255;
    }
    smalti_image_paint paint = paints[index];
    paint.image = smalti_image_create(4, 4, pixels, NULL, NULL);
    double scale = paint.extend_x == SMALTI_EXTEND_PAD ? 30 : 10;
    smalti_transform enlarge = smalti_transform_scaling(scale, scale);
    smalti_canvas_fill_rect(canvas, whole_cell,
                            &(smalti_paint){.image = &paint, .transform = &enlarge});
    smalti_image_release(paint.image);
}

static void draw_discs(smalti_canvas *canvas) {
    smalti_paint red = plain(0xd1495b);
    smalti_paint teal = plain(0x00798c);
    fill_disc(canvas, 45, 45, 42, &red);
    fill_disc(canvas, 75, 75, 42, &teal);
}

static void draw_translucent_group(smalti_canvas *canvas) {
    smalti_canvas_begin_layer(canvas, 0.5f, NULL);
    draw_discs(canvas);
    smalti_canvas_end_layer(canvas);
}

static void draw_clipped(smalti_canvas *canvas) {
    smalti_path *shape = smalti_path_create();
    smalti_path_round_rect(shape, (smalti_rect){20, 20, 80, 80}, 16);
    smalti_canvas_clip(canvas, shape);
    draw_discs(canvas);
    smalti_path_destroy(shape);
}

static void draw_masked(smalti_canvas *canvas) {
    smalti_canvas_begin_layer(canvas, 1, NULL);
    draw_discs(canvas);
    smalti_canvas_begin_mask(canvas, SMALTI_MASK_LUMINANCE);
    smalti_gradient stripes = {.end = {0, 15}, .extend = SMALTI_EXTEND_REFLECT};
    fill_ramp(canvas, stripes, smalti_rgb(0xffffff), smalti_rgb(0));
    smalti_canvas_end_layer(canvas);
    smalti_canvas_end_layer(canvas);
}

static void draw_knocked_out(smalti_canvas *canvas) {
    smalti_canvas_begin_layer(canvas, 1, NULL);
    draw_discs(canvas);
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.composite = SMALTI_OPERATOR_XOR});
    smalti_canvas_fill_rect(canvas, (smalti_rect){0, 50, CELL, 20}, NULL);
    smalti_canvas_end_layer(canvas);
    smalti_canvas_end_layer(canvas);
}

static void draw_shadow(smalti_canvas *canvas) {
    smalti_canvas_draw_blurred_rect(canvas, (smalti_rect){20, 26, 80, 76}, 12, 7,
                                    smalti_rgba(0, 0.6f));
    smalti_path *card = smalti_path_create();
    smalti_path_round_rect(card, (smalti_rect){20, 20, 80, 76}, 12);
    smalti_canvas_fill(canvas, card, &(smalti_paint){.color = smalti_rgb(0xffffff)});
    smalti_path_destroy(card);
}

static void draw_layers(smalti_canvas *canvas, int index) {
    static void (*const cells[])(smalti_canvas *
                                 canvas) = {draw_discs,  draw_translucent_group, draw_clipped,
                                            draw_masked, draw_knocked_out,       draw_shadow};
    cells[index](canvas);
}

static void draw_blend(smalti_canvas *canvas, int index) {
    fill_ramp(canvas, (smalti_gradient){.end = {CELL, 0}}, smalti_rgb(0x102a6b),
              smalti_rgb(0xffe08a));
    smalti_canvas_begin_layer(canvas, 1, &(smalti_layer){.blend = (smalti_blend)index});
    draw_discs(canvas);
    smalti_canvas_end_layer(canvas);
}

static bool write_sheet(const char *path, DrawCell *draw_cell, int count) {
    int rows = (count + COLUMNS - 1) / COLUMNS;
    smalti_canvas *canvas =
        smalti_canvas_create(COLUMNS * PITCH + PITCH - CELL, rows * PITCH + PITCH - CELL);
    for (int index = 0; index < count; index++) {
        int row = index / COLUMNS;
        smalti_canvas_save(canvas);
        smalti_canvas_translate(canvas, index % COLUMNS * PITCH + PITCH - CELL,
                                row * PITCH + PITCH - CELL);
        draw_cell(canvas, index);
        smalti_canvas_restore(canvas);
    }
    smalti_error error;
    smalti_scene *scene = smalti_canvas_finish(canvas, &error);
    smalti_render_options render = {.background = smalti_rgb(0xf4f1ea)};
    smalti_png_options options = {.render = &render, .compression = SMALTI_COMPRESSION_SMALL};
    bool is_written = scene && smalti_scene_write_png(scene, path, &options, &error) == SMALTI_OK;
    if (!is_written) {
        (void)fprintf(stderr, "%s: %s\n", path, error.message);
    }
    smalti_scene_release(scene);
    smalti_canvas_destroy(canvas);
    return is_written;
}

int main(void) {
    bool is_written = write_sheet("gradients.png", draw_gradient, COLUMNS) &&
                      write_sheet("images.png", draw_image, COLUMNS) &&
                      write_sheet("layers.png", draw_layers, COLUMNS) &&
                      write_sheet("blends.png", draw_blend, SMALTI_BLEND_LUMINOSITY + 1);
    return is_written ? 0 : 1;
}
