// Strokes: their checks, records and draws.
#include "base/float_mode.h"
#include "scene/encode.h"

#define DEFAULT_MITER_LIMIT 4.0

// Past this, floats cannot tell a miter's angle from a half turn.
#define LARGEST_MITER_LIMIT 1000.0

// The edges of a slight corner meet a little outside the pen.
#define PLAIN_REACH 1.08
#define SQUARE_REACH 1.42

_Static_assert(SMALTI_CAP_ROUND == CAP_ROUND && SMALTI_CAP_SQUARE == CAP_SQUARE &&
                   SMALTI_JOIN_ROUND == JOIN_ROUND && SMALTI_JOIN_BEVEL == JOIN_BEVEL &&
                   SMALTI_JOIN_MITER_CLIP == JOIN_MITER_CLIP,
               "styles are stored as they are given");

static bool is_length(double value) {
    return value >= 0 && isfinite(value);
}

smalti_status check_stroke(smalti_canvas *canvas, double width, const smalti_stroke *stroke) {
    const char *fault = NULL;
    if (!is_length(width)) {
        fault = "width is negative or not finite";
    } else if (!is_length(stroke->miter_limit) ||
               (stroke->miter_limit > 0 && stroke->miter_limit < 1)) {
        fault = "miter limit is under 1 or not finite";
    } else if (stroke->cap > SMALTI_CAP_SQUARE || stroke->join > SMALTI_JOIN_MITER_CLIP ||
               stroke->units > SMALTI_STROKE_PIXELS) {
        fault = "cap, join or units are unknown";
    } else if (!RESERVED_IS_ZERO(stroke)) {
        fault = "reserved words are not zero";
    } else if (!isfinite(stroke->dash_offset) || (stroke->dash_count > 0 && !stroke->dashes)) {
        fault = "dash offset is not finite, or its dashes are NULL";
    }
    for (size_t i = 0; !fault && i < stroke->dash_count; i++) {
        fault = is_length(stroke->dashes[i]) ? NULL : "dash is negative or not finite";
    }
    return fault ? CANVAS_FAIL(canvas, SMALTI_ERROR_ARGUMENT, "a stroke's %s", fault) : SMALTI_OK;
}

static double stroke_reach(const smalti_stroke *stroke, double miter_limit) {
    double reach = stroke->cap == SMALTI_CAP_SQUARE ? SQUARE_REACH : PLAIN_REACH;
    if (stroke->join == SMALTI_JOIN_MITER) {
        return MAX(reach, miter_limit * 1.1);
    }
    return stroke->join == SMALTI_JOIN_MITER_CLIP ? miter_limit * 1.1 + 2 : reach;
}

static smalti_status fail_width(smalti_canvas *canvas) {
    return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT, "a stroke's width is past the limit of %g",
                       LARGEST_COORDINATE);
}

// Fills in the stroke's offset and reach, unless it has no width.
__attribute__((noinline)) static smalti_status store_stroke(smalti_canvas *canvas,
                                                            const smalti_stroke *stroke,
                                                            EncodedPath path,
                                                            RecentStroke *stored) {
    double miter_limit = stroke->miter_limit == 0 ? DEFAULT_MITER_LIMIT
                                                  : MIN(stroke->miter_limit, LARGEST_MITER_LIMIT);
    uint32_t record[STROKE_WORDS + 1] = {[STROKE_HALF_WIDTH] =
                                             double_word(stored->width / 2 * stored->unit),
                                         [STROKE_MITER_LIMIT] = double_word(miter_limit),
                                         [STROKE_STYLE] = stored->style};
    double reach = stroke_reach(stroke, word_double(record[STROKE_MITER_LIMIT]));
    record[STROKE_REACH] = double_word(reach);
    stored->reach = word_double(record[STROKE_HALF_WIDTH]) * reach;
    if (stored->reach == 0) {
        return SMALTI_OK;
    }
    if (!(word_double(record[STROKE_HALF_WIDTH]) <= LARGEST_COORDINATE)) {
        return fail_width(canvas);
    }
    TRY(encode_dashes(canvas, stroke, &path, record));
    return store_add(&canvas->store, record, COUNT_OF(record), &stored->offset, &canvas->error);
}

// Gives the record's offset, unless it has no width, and widens the path's bounds to hold the
// stroke.
static smalti_status encode_stroke(smalti_canvas *canvas, double width, const smalti_stroke *stroke,
                                   EncodedPath *path, uint32_t *offset) {
    bool in_pixels = stroke->units == SMALTI_STROKE_PIXELS;
    double unit = in_pixels ? 1 : path->unit;
    uint32_t style =
        stroke->cap | stroke->join << STYLE_JOIN_SHIFT | (in_pixels ? STYLE_IN_PIXELS : 0);
    RecentStroke *recent = &canvas->recent.stroke;
    if (recent->offset == 0 || recent->width != width || recent->unit != unit ||
        recent->miter_limit != stroke->miter_limit || recent->style != style ||
        stroke->dash_count > 0) {
        *recent = (RecentStroke){width, unit, stroke->miter_limit, .style = style};
        TRY(store_stroke(canvas, stroke, *path, recent));
    }
    *offset = recent->offset;
    recent->offset = stroke->dash_count > 0 ? 0 : recent->offset;
    double margin = recent->reach * (in_pixels ? 1 : path->gain);
    if (!(margin <= LARGEST_COORDINATE)) {
        return fail_width(canvas);
    }
    Summary *summary = &canvas->scene.summary;
    if (in_pixels) {
        summary->pixel_reach = MAX(summary->pixel_reach, (float)margin);
    } else {
        summary->magnitude = MAX(summary->magnitude, margin);
        CornerPairs bounds = corners_of(&path->bounds);
        set_extent(&path->bounds, (CornerPairs){bounds.low - margin, bounds.high + margin});
    }
    return SMALTI_OK;
}

smalti_status canvas_add_stroke(smalti_canvas *canvas, Draw draw, EncodedPath *path, double width,
                                const smalti_stroke *stroke) {
    if (draw.paint == 0 || path->segment_count == 0) {
        return SMALTI_OK;
    }
    draw.flags &= ~DRAW_EVEN_ODD;
    uint32_t offset = 0;
    uint64_t earlier_dashes = canvas->scene.summary.dash_count;
    TRY(encode_stroke(canvas, width, stroke, path, &offset));
    uint64_t pieces = path->segment_count + canvas->scene.summary.dash_count - earlier_dashes;
    if (may_overlap_too_much(pieces, STROKE_HALVES) && offset != 0) {
        double scale = stroke->units == SMALTI_STROKE_PIXELS ? MAX(path->gain, 1e-30) : 1;
        TRY(check_overlap(canvas, path->path, offset, canvas->recent.stroke.reach / scale));
    }
    draw.stroke = offset;
    return draw.stroke == 0 ? SMALTI_OK : canvas_add_fill(canvas, draw, path);
}

static smalti_status stroke_path(smalti_canvas *canvas, const smalti_path *path, double width,
                                 const smalti_stroke *stroke, const smalti_paint *paint) {
    TRY(check_stroke(canvas, width, stroke));
    Draw draw = {.flags = canvas->state.fill_flags};
    TRY(encode_paint(canvas, paint, &draw));
    static const smalti_transform identity = {1, 0, 0, 1, 0, 0};
    const smalti_transform *transform = &canvas->state.transform;
    if (stroke->units == SMALTI_STROKE_CANVAS_UNITS) {
        smalti_path_clear(&canvas->scratch.mapped);
        smalti_path_append(&canvas->scratch.mapped, path, transform);
        path = &canvas->scratch.mapped;
        transform = &identity;
    }
    EncodedPath encoded;
    TRY(encode_path(canvas, path, transform, &encoded));
    return transform_is_flat(&canvas->state.transform)
               ? SMALTI_OK
               : canvas_add_stroke(canvas, draw, &encoded, width, stroke);
}

__attribute__((flatten)) void smalti_canvas_stroke(smalti_canvas *canvas, const smalti_path *path,
                                                   double width, const smalti_stroke *stroke,
                                                   const smalti_paint *paint) {
    USE_DEFAULT_FLOAT_MODE();
    static const smalti_stroke plain = {0};
    if (!canvas_is_sound(canvas)) {
        return;
    }
    // Each call is compiled for its own case.
    if (stroke) {
        stroke_path(canvas, path, width, stroke, paint);
    } else {
        stroke_path(canvas, path, width, &plain, paint);
    }
}
