// Runs of glyphs, drawn into a canvas or added to a path.
#include "base/float_mode.h"
#include "scene/canvas.h"
#include "text/font.h"

// In pixels. Outside these, fitting does no good.
#define SMALLEST_FITTED_SIZE 4.0
#define LARGEST_FITTED_SIZE 128.0

enum {
    BATCH_SIZE = 256
};

// Plain glyphs that wait to be drawn together.
typedef struct {
    smalti_canvas *canvas;
    const smalti_paint *paint;
    smalti_transform shape; // From ems.
    size_t count;
    smalti_placed_outline outlines[BATCH_SIZE];
} Batch;

static bool is_valid(const smalti_glyph_run *run) {
    return run && run->font && (run->glyphs || run->count == 0) && run->size >= 0 &&
           isfinite(run->size) && run->fit <= ALL_FITS && RESERVED_IS_ZERO(run);
}

static smalti_transform shape_of(const smalti_glyph_run *run) {
    double size = size_or_default(run->size);
    smalti_transform scaling = {size, 0, 0, size, 0, 0};
    return run->transform ? transform_multiply(run->transform, &scaling) : scaling;
}

static smalti_transform placed_at(smalti_transform shape, const smalti_glyph *glyph) {
    shape.e += glyph->x;
    shape.f += glyph->y;
    return shape;
}

static Fitting choose_fitting(const smalti_transform *to_scene, const smalti_transform *shape,
                              uint32_t fit) {
    double size = to_scene->d * shape->d;
    bool can_fit = transform_is_upright(to_scene) && transform_is_upright(shape) &&
                   size >= SMALLEST_FITTED_SIZE && size <= LARGEST_FITTED_SIZE;
    return can_fit && fit != 0 ? (Fitting){(uint32_t)(size * 64 + 0.5), fit} : (Fitting){0};
}

static double snap(double coordinate, double scale, double offset) {
    return (floor(coordinate * scale + offset + 0.5) - offset) / scale;
}

static smalti_glyph place_glyph(smalti_glyph glyph, smalti_point shift,
                                const smalti_transform *to_scene, uint32_t fit) {
    glyph.x += shift.x;
    glyph.y += shift.y;
    if (fit & SMALTI_GLYPH_FIT_SNAP) {
        glyph.x = snap(glyph.x, to_scene->a, to_scene->e);
    }
    if (fit & (SMALTI_GLYPH_FIT_SNAP | SMALTI_GLYPH_FIT_HINT)) {
        glyph.y = snap(glyph.y, to_scene->d, to_scene->f);
    }
    return glyph;
}

static smalti_status flush(Batch *batch) {
    size_t count = batch->count;
    batch->count = 0;
    return canvas_fill_outlines(batch->canvas, batch->outlines, count, &batch->shape, batch->paint);
}

static smalti_status fill_color_glyph(const Batch *batch, smalti_font *font,
                                      const smalti_glyph *glyph) {
    smalti_canvas *canvas = batch->canvas;
    const smalti_paint *paint = batch->paint;
    bool is_plain = paint && !paint->gradient && !paint->image && !paint->pattern;
    smalti_color foreground = is_plain ? paint->color : smalti_rgb(0);
    float opacity = foreground.alpha * (paint && paint->opacity ? *paint->opacity : 1);
    foreground.alpha = 1;
    if (opacity < 1) {
        smalti_canvas_begin_layer(canvas, opacity, NULL);
    } else {
        smalti_canvas_save(canvas);
    }
    smalti_canvas_transform(canvas, placed_at(batch->shape, glyph));
    smalti_canvas_set_fill_rule(canvas, SMALTI_FILL_NONZERO);
    TRY(canvas->error.status);
    TRY(draw_color_glyph(canvas, font, glyph->id, foreground));
    (opacity < 1 ? smalti_canvas_end_layer : smalti_canvas_restore)(canvas);
    return canvas->error.status;
}

static smalti_status fill_glyphs(smalti_canvas *canvas, const smalti_glyph_run *run,
                                 const smalti_paint *paint) {
    Batch batch;
    batch.canvas = canvas;
    batch.paint = paint;
    batch.shape = shape_of(run);
    batch.count = 0;
    smalti_point shift = {batch.shape.e, batch.shape.f};
    batch.shape.e = batch.shape.f = 0;
    smalti_font *font = run->font;
    const smalti_transform *to_scene = &canvas->state.transform;
    Fitting fitting = choose_fitting(to_scene, &batch.shape, run->fit);
    uint32_t fit = fitting.fit;
    fitting.fit &= ~(uint32_t)SMALTI_GLYPH_FIT_SNAP;
    Strike *strike = NULL;
    TRY(font_strike(font, fitting.fit ? fitting : (Fitting){0}, &strike, &canvas->error));
    for (size_t i = 0; i < run->count; i++) {
        smalti_glyph glyph = place_glyph(run->glyphs[i], shift, to_scene, fit);
        bool is_color = font->has_color && is_color_glyph(font, glyph.id);
        if (is_color || batch.count == BATCH_SIZE) {
            TRY(flush(&batch));
        }
        if (is_color) {
            TRY(fill_color_glyph(&batch, font, &glyph));
            continue;
        }
        smalti_outline *outline = glyph.id < font->glyph_count ? strike->outlines[glyph.id] : NULL;
        if (!outline) {
            TRY(strike_outline(font, strike, glyph.id, &outline, &canvas->error));
        }
        if (!outline->is_empty || !isfinite(glyph.x + glyph.y)) {
            batch.outlines[batch.count++] = (smalti_placed_outline){outline, glyph.x, glyph.y};
        }
    }
    return flush(&batch);
}

void canvas_fill_glyphs(smalti_canvas *canvas, const smalti_glyph_run *run,
                        const smalti_paint *paint) {
    if (canvas_is_sound(canvas) && !is_valid(run)) {
        (void)CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT,
                          "a glyph run lacks its font or glyphs, or has a value out of range");
    } else if (canvas_is_sound(canvas)) {
        pthread_mutex_lock(&run->font->lock);
        fill_glyphs(canvas, run, paint);
        pthread_mutex_unlock(&run->font->lock);
    }
}

void smalti_canvas_fill_glyphs(smalti_canvas *canvas, const smalti_glyph_run *run,
                               const smalti_paint *paint) {
    USE_DEFAULT_FLOAT_MODE();
    canvas_fill_glyphs(canvas, run, paint);
}

static smalti_status add_glyphs(smalti_path *path, const smalti_glyph_run *run) {
    smalti_transform shape = shape_of(run);
    for (size_t i = 0; i < run->count; i++) {
        const smalti_path *outline = NULL;
        TRY(font_path(run->font, run->glyphs[i].id, &outline, NULL));
        smalti_transform placement = placed_at(shape, &run->glyphs[i]);
        smalti_path_append(path, outline, &placement);
    }
    return SMALTI_OK;
}

void smalti_path_glyphs(smalti_path *path, const smalti_glyph_run *run) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_status status = SMALTI_ERROR_ARGUMENT;
    if (is_valid(run)) {
        pthread_mutex_lock(&run->font->lock);
        status = add_glyphs(path, run);
        pthread_mutex_unlock(&run->font->lock);
    }
    if (path && status != SMALTI_OK) {
        path_fail(path, status);
    }
}
