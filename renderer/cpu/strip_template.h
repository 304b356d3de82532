// Draws a strip. Included once for each instruction set, with DRAW_STRIP naming its function.
#include "cpu/output.h"
#include "cpu/sweep.h"

// The state of one pass over a strip's lines.
typedef struct {
    const Strip *strip;
    Level *level;
    int frame_sample, sample_at;
    const PlacedDraw *draw;
    Columns columns;
} Pass;

// A level's own storage. It uses either the colours or the clip, and borrows the other.
static Level own_planes(const Strip *strip, size_t depth) {
    uint8_t *colors = strip->scratch.planes + depth * strip->scratch.width * STRIP_LEVEL_BYTES;
    return (Level){colors, colors + strip->scratch.width * STRIP_COLOR_BYTES};
}

static void load_brush(const Strip *strip, const PlacedDraw *draw, Brush *brush) {
    Words paint = draw->shape.data + draw->paint;
    *brush = (Brush){.paint = paint,
                     .kind = draw->flags & DRAW_PAINT_MASK,
                     .map = paint_map(paint, draw->run->view)};
    if (brush->kind == PAINT_IMAGE) {
        ImageLevel image = strip_image(strip, draw->run->first_image + paint[IMAGE_SLOT]);
        brush->source = make_sampler(paint, image, brush->map);
    }
}

static void aim_sweep(Sweep *sweep, const Pass *pass, int group) {
    sweep->strip = pass->strip;
    sweep->draw = pass->draw;
    sweep->colors = colors_of(pass->strip, pass->level->colors, group);
    sweep->clip = clip_of(pass->strip, pass->level->clip, group);
}

static void sweep_color(const Pass *pass) {
    Sweep sweep;
    sweep.color = load_color(pass->draw->shape.data + pass->draw->paint);
    for (int group = 0; group < LANE_GROUPS; group++) {
        aim_sweep(&sweep, pass, group);
        sweep_spans(&sweep, &pass->columns, group, paint_color);
    }
}

static void sweep_brush(const Pass *pass) {
    Sweep sweep;
    load_brush(pass->strip, pass->draw, &sweep.brush);
    const View *view = &pass->draw->run->view;
    sweep.left = pass->strip->left - view->shift_x * TILE_SIZE;
    int top = (pass->strip->band - view->shift_y) * STRIP_ROWS;
    for (int group = 0; group < LANE_GROUPS; group++) {
        aim_sweep(&sweep, pass, group);
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            sweep.rows[lane] = top + group * LANE_COUNT + lane;
        }
        sweep_spans(&sweep, &pass->columns, group, paint_brush);
    }
}

static void run_paint(Pass *pass) {
    if ((pass->draw->flags & DRAW_PAINT_MASK) == PAINT_COLOR) {
        sweep_color(pass);
    } else {
        sweep_brush(pass);
    }
}

static Level inner_planes(const Pass *pass) {
    return own_planes(pass->strip, (size_t)(pass->level - pass->strip->scratch.levels) + 1);
}

static void run_begin_clip(Pass *pass) {
    Level inner = {pass->level->colors, inner_planes(pass).clip};
    Sweep sweep;
    for (int group = 0; group < LANE_GROUPS; group++) {
        aim_sweep(&sweep, pass, group);
        sweep.new_clip = clip_of(pass->strip, inner.clip, group);
        close_clip(sweep.new_clip, pass->columns.left, pass->columns.right);
        sweep_spans(&sweep, &pass->columns, group, write_clip);
    }
    *++pass->level = inner;
}

static void run_end_clip(Pass *pass) {
    pass->level--;
}

static void run_begin_layer(Pass *pass) {
    Level inner = {inner_planes(pass).colors, NULL};
    fill_colors(pass->strip, inner.colors, pass->columns.left, pass->columns.right, clear_pixel());
    *++pass->level = inner;
}

static void run_end_layer(Pass *pass) {
    void *content = pass->level->colors;
    pass->level--;
    Sweep sweep;
    for (int group = 0; group < LANE_GROUPS; group++) {
        aim_sweep(&sweep, pass, group);
        sweep.content = colors_of(pass->strip, content, group);
        if (pass->draw->shape.path == 0) {
            composite_content(&sweep, pass->columns.left, pass->columns.right, lane_of(1.0f));
        } else {
            sweep_spans(&sweep, &pass->columns, group, composite_content);
        }
    }
}

static void (*const actions[])(Pass *pass) = {
    [ACTION_PAINT] = run_paint,         [ACTION_BEGIN_CLIP] = run_begin_clip,
    [ACTION_END_CLIP] = run_end_clip,   [ACTION_BEGIN_LAYER] = run_begin_layer,
    [ACTION_END_LAYER] = run_end_layer,
};

// Whether the draw's box meets the strip.
static bool draw_is_here(const Pass *pass) {
    return pass->columns.left < pass->columns.right;
}

static void finish_draw(Pass *pass) {
    if (draw_is_here(pass)) {
        actions[pass->draw->flags & DRAW_ACTION_MASK](pass);
        forget_changes(pass->strip, &pass->columns);
    }
}

static void start_draw(Pass *pass, const PlacedDraw *draw) {
    const Strip *strip = pass->strip;
    Box box = box_move(draw->shape.box, draw->run->view.shift_x, draw->run->view.shift_y);
    bool is_in_band = box.y0 <= strip->band && strip->band < box.y1;
    int left = MAX(box.x0 * TILE_SIZE, strip->left) - strip->left;
    int right = is_in_band ? MIN(box.x1 * TILE_SIZE, strip->right) - strip->left : left;
    pass->draw = draw;
    pass->sample_at = draw_sample(draw->flags, pass->frame_sample);
    pass->columns = (Columns){left, right, right, left};
}

static void add_lines(Pass *pass, const BandLine *line, const BandLine *end) {
    for (; line < end; line++) {
        const PlacedDraw *draw = &pass->strip->geometry->draws.items[line->draw];
        if (draw != pass->draw) {
            finish_draw(pass);
            start_draw(pass, draw);
        }
        if (!draw_is_here(pass)) {
            continue;
        }
        // The common case is compiled apart, with its sample known.
        if (pass->sample_at == SAMPLE_AREA) {
            add_shares(pass->strip, &pass->columns, *line, SAMPLE_AREA);
        } else {
            add_shares(pass->strip, &pass->columns, *line, pass->sample_at);
        }
    }
}

// Leaves the picture in the colours of the first level.
static void draw_pass(const Strip *strip, int sample_at) {
    Pass pass = {.strip = strip, .level = strip->scratch.levels, .frame_sample = sample_at};
    *pass.level = (Level){own_planes(strip, 0).colors, NULL};
    start_strip(strip, pass.level->colors);
    for (size_t i = 0; i < strip->geometry->chunk_count; i++) {
        const Chunk *chunk = &strip->geometry->chunks.items[i];
        int band = strip->band - chunk->first_band;
        if (band >= 0 && band < chunk->band_count) {
            const uint32_t *starts = chunk->band_starts.items + band;
            add_lines(&pass, chunk->lines.items + starts[0], chunk->lines.items + starts[1]);
        }
    }
    finish_draw(&pass);
}

static void *draw_seamless(const Strip *strip) {
    void *mean = own_planes(strip, strip->frame->summary.depth + 1).colors;
    fill_colors(strip, mean, 0, strip->right - strip->left, clear_pixel());
    for (int index = 0; index < SEAMLESS_SAMPLE_COUNT; index++) {
        draw_pass(strip, seamless_sample(index));
        for (int group = 0; group < LANE_GROUPS; group++) {
            Colors sums = colors_of(strip, mean, group);
            Colors colors = colors_of(strip, own_planes(strip, 0).colors, group);
            for (int column = 0; column < strip->right - strip->left; column++) {
                Pixel *sum = own_pixel(sums, column);
                *sum = add_seamless_sample(*sum, pixel_at(colors, column));
            }
        }
    }
    return mean;
}

void DRAW_STRIP(const Strip *strip) {
    void *colors = own_planes(strip, 0).colors;
    if (strip->frame->antialias == SMALTI_ANTIALIAS_SEAMLESS) {
        colors = draw_seamless(strip);
    } else {
        draw_pass(strip,
                  strip->frame->antialias == SMALTI_ANTIALIAS_NONE ? SAMPLE_CENTER : SAMPLE_AREA);
    }
    store_strip(strip, colors);
}
