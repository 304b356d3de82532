#include "profile.h"

#include <math.h>

#include <smalti/tile_cost.h>

enum {
    PANEL_WIDTH = 260,
    INNER_WIDTH = PANEL_WIDTH - 2 * GAP,
    HEAT_ALPHA = 215
};

static const TextLook heading_look = {COLOR_TEXT, .is_bold = true};
static const TextLook quiet_look = {.color = COLOR_QUIET};

static smalti_scene *record_pane(Window *window, smalti_error *error) {
    smalti_canvas *canvas =
        smalti_canvas_create(window->camera.pane_size.x, window->camera.pane_size.y);
    draw_pane_picture(window, canvas, 0);
    smalti_scene *scene = smalti_canvas_finish(canvas, error);
    smalti_canvas_destroy(canvas);
    return scene;
}

// A region in place of the pane's clip, whose edges would count as the picture's.
static smalti_render_options options_in_sight(const Window *window) {
    smalti_rect seen = camera_covered_rect(&window->camera);
    return (smalti_render_options){
        .region = {(uint32_t)seen.x, (uint32_t)seen.y, (uint32_t)seen.width, (uint32_t)seen.height},
        .antialias = window->settings->render.antialias,
        .limits = &window->settings->limits};
}

// Gives the corner of what goes inside.
static smalti_point draw_side_panel(const Frame *frame, double x, double inner_height) {
    draw_panel(frame, (smalti_rect){x, GAP, PANEL_WIDTH, inner_height + 1.5 * GAP});
    return (smalti_point){x + GAP, 1.75 * GAP};
}

static void draw_failure(const Frame *frame, double x, const char *message) {
    TextLook look = {COLOR_BAD, .most_lines = 6};
    smalti_point at =
        draw_side_panel(frame, x, measure_text(frame, message, INNER_WIDTH, look).height);
    draw_text(frame, message, at.x, at.y, INNER_WIDTH, look);
}

// Moves on to the next row.
static void draw_row(const Frame *frame, smalti_point *at, const char *name, char *value,
                     TextLook look) {
    draw_text(frame, name, at->x, at->y, INNER_WIDTH, look);
    look.align = SMALTI_ALIGN_RIGHT;
    draw_text(frame, value, at->x, at->y, INNER_WIDTH, look);
    free(value);
    at->y += ROW_HEIGHT;
}

static char *time_text(double time_us) {
    return time_us < 1000 ? format_text("%.0f \u00b5s", time_us)
                          : format_text("%.2f ms", time_us / 1000);
}

static void draw_report(const Frame *frame, const char *device, const smalti_render_report *report,
                        const Picture *picture) {
    const uint32_t other_rows = 4;
    double longest_us = 1;
    for (uint32_t i = 0; i < report->stage_count; i++) {
        longest_us = fmax(longest_us, report->stages[i].time_us);
    }
    smalti_point at = draw_side_panel(frame, frame->width - PANEL_WIDTH - GAP,
                                      (report->stage_count + other_rows) * ROW_HEIGHT + GAP);
    draw_row(frame, &at, "Frame", time_text(report->frame_us), heading_look);
    draw_text(frame, device, at.x, at.y, INNER_WIDTH, quiet_look);
    at.y += ROW_HEIGHT + GAP / 2.0;
    for (uint32_t i = 0; i < report->stage_count; i++) {
        smalti_stage_time stage = report->stages[i];
        smalti_rect bar = {at.x - 4, at.y + 1, (INNER_WIDTH + 8) * stage.time_us / longest_us,
                           ROW_HEIGHT - 2};
        draw_box(frame, bar, 3, smalti_rgba(COLOR_ACCENT, 0.3f));
        draw_row(frame, &at, stage.name, time_text(stage.time_us), (TextLook){.color = COLOR_TEXT});
    }
    at.y += GAP / 2.0;
    draw_row(frame, &at, "load, once", time_text(picture->load_us), quiet_look);
    draw_row(frame, &at, "encode, once", time_text(picture->encode_us), quiet_look);
}

void draw_stage_times(Window *window, const Frame *frame, const Picture *picture) {
    smalti_render_options options = options_in_sight(window);
    options.timing = SMALTI_TIMING_STAGES;
    smalti_renderer *renderer = current_renderer(&window->presenter);
    smalti_error error = {.message = "the device is lost"};
    smalti_scene *scene = renderer ? record_pane(window, &error) : NULL;
    if (scene && smalti_render_and_discard(renderer, scene, &options, &error) == SMALTI_OK) {
        draw_report(frame, smalti_renderer_name(renderer), smalti_renderer_report(renderer),
                    picture);
    } else {
        draw_failure(frame, frame->width - PANEL_WIDTH - GAP, error.message);
    }
    smalti_scene_release(scene);
}

typedef struct {
    smalti_tile_cost *tiles;
    smalti_region grid; // In tiles.
    smalti_tile_cost dearest;
} Costs;

static double weight_of(smalti_tile_cost cost) {
    return (double)cost.draws + cost.edges;
}

// From cold at 0 to hot at 1. It brightens all the way, so it reads without its hues.
static void paint_heat(double heat, uint8_t alpha, uint8_t pixel[4]) {
    static const uint8_t ramp[][3] = {
        {10, 12, 40}, {70, 30, 130}, {190, 50, 110}, {250, 140, 40}, {255, 250, 190}};
    const size_t last = COUNT_OF(ramp) - 1;
    size_t step = MIN((size_t)(heat * (double)last), last - 1);
    double part = heat * (double)last - (double)step;
    for (int i = 0; i < 3; i++) {
        pixel[i] = (uint8_t)lround(ramp[step][i] + part * (ramp[step + 1][i] - ramp[step][i]));
    }
    pixel[3] = alpha;
}

static void draw_pixels(const Frame *frame, const void *pixels, uint32_t width, uint32_t height,
                        smalti_rect place) {
    smalti_image *image = smalti_image_create(width, height, pixels, NULL, NULL);
    require_memory(image != NULL);
    smalti_canvas_draw_image(
        frame->canvas, &(smalti_image_paint){image, .sampling = SMALTI_SAMPLING_NEAREST}, place);
    smalti_image_release(image);
}

static void draw_tiles(const Window *window, const Frame *frame, const Costs *costs) {
    smalti_region grid = costs->grid;
    size_t count = (size_t)grid.width * grid.height;
    uint8_t *pixels = allocate_zeroed(count, 4);
    double most = fmax(weight_of(costs->dearest), 1);
    for (size_t i = 0; i < count; i++) {
        paint_heat(sqrt(weight_of(costs->tiles[i]) / most), HEAT_ALPHA, pixels + 4 * i);
    }
    smalti_canvas_save(frame->canvas);
    smalti_canvas_set_transform(frame->canvas, smalti_transform_identity());
    smalti_canvas_clip_rect(frame->canvas, camera_covered_rect(&window->camera));
    smalti_canvas_scale(frame->canvas, SMALTI_TILE_SIDE, SMALTI_TILE_SIDE);
    draw_pixels(frame, pixels, grid.width, grid.height,
                (smalti_rect){grid.x, grid.y, grid.width, grid.height});
    smalti_canvas_restore(frame->canvas);
    free(pixels);
}

static void draw_legend(const Frame *frame, const Costs *costs) {
    uint8_t scale[INNER_WIDTH][4];
    for (int i = 0; i < INNER_WIDTH; i++) {
        paint_heat(i / (INNER_WIDTH - 1.0), UINT8_MAX, scale[i]);
    }
    smalti_point at = draw_side_panel(frame, GAP, 3 * ROW_HEIGHT);
    draw_row(frame, &at, "Cost of each tile", format_text("%u px", SMALTI_TILE_SIDE), heading_look);
    draw_pixels(frame, scale, INNER_WIDTH, 1, (smalti_rect){at.x, at.y + 5, INNER_WIDTH, 10});
    at.y += ROW_HEIGHT;
    draw_row(frame, &at, "0",
             format_text("%u draws, %u edges", costs->dearest.draws, costs->dearest.edges),
             quiet_look);
}

static smalti_region tiles_of(smalti_region pixels) {
    uint32_t x = pixels.x / SMALTI_TILE_SIDE;
    uint32_t y = pixels.y / SMALTI_TILE_SIDE;
    return (smalti_region){
        x, y, (pixels.x + pixels.width + SMALTI_TILE_SIDE - 1) / SMALTI_TILE_SIDE - x,
        (pixels.y + pixels.height + SMALTI_TILE_SIDE - 1) / SMALTI_TILE_SIDE - y};
}

// Only the GPU backend has tiles, so it counts them whichever backend draws.
void draw_heat_map(Window *window, const Frame *frame) {
    smalti_render_options options = options_in_sight(window);
    Costs costs = {.grid = tiles_of(options.region)};
    size_t count = (size_t)costs.grid.width * costs.grid.height;
    costs.tiles = allocate_zeroed(count, sizeof *costs.tiles);
    smalti_renderer *renderer = smalti_window_renderer(window->presenter.window);
    smalti_error error = {.message = "the device is lost"};
    smalti_scene *scene = renderer ? record_pane(window, &error) : NULL;
    if (scene && smalti_renderer_tile_costs(renderer, scene, &options, costs.tiles, count,
                                            &error) == SMALTI_OK) {
        for (size_t i = 0; i < count; i++) {
            if (weight_of(costs.tiles[i]) > weight_of(costs.dearest)) {
                costs.dearest = costs.tiles[i];
            }
        }
        draw_tiles(window, frame, &costs);
        draw_legend(frame, &costs);
    } else {
        draw_failure(frame, GAP, error.message);
    }
    smalti_scene_release(scene);
    free(costs.tiles);
}
