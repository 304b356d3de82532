#include "path/trace.h"

#include "base/error.h"
#include "scene/canvas.h"
#include "shared/vector.h"

// A whole stroke is kept well inside the guard box. Any other is kept from overflowing.
#define LARGEST_WHOLE_PX 0x1p19
#define LARGEST_PX 0x1p60
#define LARGEST_ZOOM 0x1p60
#define SMALLEST_ZOOM 0x1p-100

// An edge is held back until the next, which may take it back, as two butt caps at one place do.
typedef struct {
    const Trace *trace;
    double zoom;
    smalti_point from, to;
    bool holds_edge, is_stopped;
} Tracer;

typedef Tracer *Sink;
static void emit_edge(Sink sink, Vec from, Vec to);

#include "shared/outline.h"

static void release_edge(Tracer *tracer) {
    if (tracer->holds_edge && !tracer->is_stopped) {
        const Trace *trace = tracer->trace;
        tracer->is_stopped = !trace->add_edge(trace->context, tracer->from, tracer->to);
    }
}

static smalti_point unzoomed(const Tracer *tracer, Vec point) {
    return (smalti_point){(double)point.x / tracer->zoom, (double)point.y / tracer->zoom};
}

static void emit_edge(Sink sink, Vec from, Vec to) {
    smalti_point start = unzoomed(sink, from);
    smalti_point end = unzoomed(sink, to);
    if (sink->holds_edge && points_equal(start, sink->to) && points_equal(end, sink->from)) {
        sink->holds_edge = false;
    } else if (!points_equal(start, end)) {
        release_edge(sink);
        sink->from = start;
        sink->to = end;
        sink->holds_edge = true;
    }
}

static smalti_transform stroke_transform(const Stroke *stroke) {
    return stroke->transform ? *stroke->transform : smalti_transform_identity();
}

static smalti_stroke_units stroke_units(const Stroke *stroke) {
    return stroke->style ? stroke->style->units : SMALTI_STROKE_PATH_UNITS;
}

Extent stroke_hull(const Stroke *stroke) {
    smalti_transform transform = stroke_transform(stroke);
    bool has_points = stroke->path && stroke->path->points.count > 0;
    return transform_extent(&transform, has_points ? path_hull(stroke->path) : (Extent){0});
}

double stroke_breadth(const Stroke *stroke) {
    smalti_transform transform = stroke_transform(stroke);
    bool scales = stroke_units(stroke) == SMALTI_STROKE_PATH_UNITS;
    return stroke->width * (scales ? transform_gain(&transform) : 1);
}

// The power of two at which the renderer's own flatness meets the tolerance.
static double choose_zoom(const Stroke *stroke, const Trace *trace) {
    smalti_transform to_origin = smalti_transform_translation(-trace->origin.x, -trace->origin.y);
    double size = extent_magnitude(transform_extent(&to_origin, stroke_hull(stroke))) +
                  stroke_breadth(stroke);
    double zoom = fmin(DRAWN_TOLERANCE / trace->tolerance,
                       (trace->origin_only ? LARGEST_PX : LARGEST_WHOLE_PX) / size);
    zoom = fmax(fmin(zoom, LARGEST_ZOOM), SMALLEST_ZOOM);
    double power = ldexp(1, ilogb(zoom));
    return power < zoom ? 2 * power : power;
}

static smalti_status record_stroke(smalti_canvas *canvas, const Stroke *stroke,
                                   const Tracer *tracer) {
    smalti_canvas_translate(canvas, -tracer->trace->origin.x, -tracer->trace->origin.y);
    smalti_canvas_transform(canvas, stroke_transform(stroke));
    double zoom = stroke_units(stroke) == SMALTI_STROKE_PIXELS ? tracer->zoom : 1;
    smalti_canvas_stroke(canvas, stroke->path, stroke->width * zoom, stroke->style, NULL);
    return canvas->error.status;
}

static void trace_draw(Tracer *tracer, Words data, Draw draw) {
    int tiles = tracer->trace->origin_only ? 1 : (int)(4 * LARGEST_WHOLE_PX) / TILE_SIZE;
    View view = {.map = {.a = (float)tracer->zoom, .d = (float)tracer->zoom},
                 .limit = {-tiles, -tiles, tiles, tiles}};
    Shape shape = place_draw(data, draw, view);
    Pen pen = load_pen(tracer, shape);
    Words path = data + shape.path;
    for (uint32_t segment = 0; segment < shape_segment_count(shape); segment++) {
        uint32_t word = segment_word(path, segment);
        Curve curve = load_curve(path, word);
        PieceRange range = segment_pieces(shape, word, segment, curve);
        for (int i = 0; i < range.count && !tracer->is_stopped; i++) {
            emit_stroke_piece(pen, shape, word, segment, curve, range.first + i, range.count);
        }
    }
    release_edge(tracer);
}

// The canvas lies on the stack, with its one draw. So do its words, if `room` is given.
static smalti_status trace_in(StoreRoom *room, const Stroke *stroke, Tracer *tracer,
                              smalti_error *error) {
    smalti_canvas canvas = {0};
    Draw draw;
    smalti_canvas_reset(&canvas, 1, 1);
    canvas.store = room ? store_in(room) : canvas.store;
    canvas.scene.draws.items = &draw;
    canvas.scene.draws.capacity = 1;
    smalti_status status = record_stroke(&canvas, stroke, tracer);
    if (status != SMALTI_OK) {
        *error = canvas.error;
    } else if (canvas.scene.draws.count > 0) {
        trace_draw(tracer, canvas.store.words.items, canvas.scene.draws.items[0]);
    }
    canvas.scene.draws.items = NULL;
    canvas.store = room ? (Store){0} : canvas.store;
    canvas_free_contents(&canvas);
    return status;
}

smalti_status trace_stroke(const Stroke *stroke, const Trace *trace, smalti_error *error) {
    Tracer tracer = {.trace = trace, .zoom = choose_zoom(stroke, trace)};
    StoreRoom room;
    smalti_error failure;
    smalti_status status = trace_in(&room, stroke, &tracer, &failure);
    if (status == SMALTI_ERROR_MEMORY) {
        status = trace_in(NULL, stroke, &tracer, &failure);
    }
    return status == SMALTI_OK ? SMALTI_OK : FAIL(error, status, "%s", failure.message);
}
