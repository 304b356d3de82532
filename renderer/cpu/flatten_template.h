// Places the draws of one chunk and makes their parts. Included once for each instruction set, with
// FLATTEN_CHUNK naming its function.
#include "cpu/polylines.h"

// The queues start zeroed, since the lanes past their ends are computed too.
typedef struct {
    Flattener flattener;
    LineQueue lines;
} Queues;

KERNEL void flatten_fill(Flattener *flattener, uint32_t first, uint32_t end) {
    Affine map = flattener->shape.map;
    Words path = flattener->shape.data + flattener->shape.path;
    for (uint32_t segment = first; segment < end; segment++) {
        Curve curve = load_curve(path, segment_word(path, segment));
        if (curve.is_line) {
            emit_edge(&flattener->collector, map_point(map, curve.p0), map_point(map, curve.p3));
        } else {
            add_curve(flattener, curve, segment);
        }
    }
}

KERNEL void flatten_stroke(Flattener *flattener, LineQueue *lines, uint32_t first, uint32_t end) {
    const Shape *shape = &flattener->shape;
    Words path = shape->data + shape->path;
    bool is_dashed = shape_is_dashed(*shape);
    flattener->pen = load_pen(&flattener->collector, *shape);
    for (uint32_t segment = first; segment < end; segment++) {
        uint32_t word = segment_word(path, segment);
        uint32_t degree = word & SEGMENT_DEGREE_MASK;
        if (!segment_is_drawn(*shape, word)) {
            continue;
        }
        if (is_dashed || degree == 0) {
            PieceRange range = segment_pieces(*shape, word, segment, load_curve(path, word));
            stroke_pieces(flattener, segment, range, range.count);
        } else if (degree == 1) {
            add_stroked_line(flattener, lines, segment);
        } else {
            add_curve(flattener, load_curve(path, word), segment);
        }
    }
    flush_stroked_lines(flattener, lines);
}

static void flatten_segments(Queues *queues, const View *view, uint32_t first, uint32_t end) {
    Flattener *flattener = &queues->flattener;
    flattener->collector.box = flattener->shape.box;
    flattener->collector.shift_x = view->shift_x * TILE_UNITS;
    flattener->collector.shift_y = view->shift_y * TILE_UNITS;
    if (flattener->shape.stroke) {
        flatten_stroke(flattener, &queues->lines, first, end);
    } else {
        flatten_fill(flattener, first, end);
    }
    if (flattener->curves.length > 0) {
        flush_curves(flattener);
    }
    if (flattener->pieces.length > 0) {
        flush_pieces(flattener);
    }
    flush_edges(&flattener->collector);
    flush_lines(&flattener->collector);
}

static PlacedDraw placed_draw(const Run *run, Draw draw, Box box) {
    Words paint = run->scene->words.items + draw.paint;
    bool is_opaque =
        (draw.flags & (DRAW_ACTION_MASK | DRAW_PAINT_MASK)) == (ACTION_PAINT | PAINT_COLOR) &&
        load_float(paint, 3) == 1.0f;
    return (PlacedDraw){box_move(box, run->view.shift_x, run->view.shift_y), run, paint,
                        draw.flags | (is_opaque ? DRAW_OCCLUDES : 0), draw.path != 0};
}

KERNEL void flatten_draw(Queues *queues, const Run *run, uint32_t position, PlacedDraw *placed) {
    Collector *collector = &queues->flattener.collector;
    Chunk *chunk = collector->chunk;
    const Draw *stored = &run->scene->draws.items[run->first + position - run->position];
    Draw draw = *stored;
    draw.path = flattened_path(stored);
    Shape shape = place_draw(run->scene->words.items, draw, run->view);
    if (box_is_empty(shape.box)) {
        return;
    }
    uint32_t first = position == chunk->start.draw ? chunk->start.segment : 0;
    uint32_t end = position == chunk->end.draw ? chunk->end.segment : shape_segment_count(shape);
    collector->draw = (int)(position - chunk->start.draw);
    if (first == 0) {
        *placed = placed_draw(run, draw, shape.box);
        chunk->box_tiles += box_area(shape.box);
        if ((draw.flags & DRAW_ACTION_MASK) != ACTION_PAINT) {
            mark_bands(collector, placed->box);
        }
    }
    if (first < end) {
        queues->flattener.shape = shape;
        flatten_segments(queues, &run->view, first, end);
    }
}

static const Run *run_holding(const Frame *frame, uint32_t position) {
    const Run *run = frame->runs.items;
    for (size_t count = frame->runs.count; count > 1; count -= count / 2) {
        run += run[count / 2].position <= position ? count / 2 : 0;
    }
    return run;
}

void FLATTEN_CHUNK(Geometry *geometry, const Frame *frame, Chunk *chunk, UnsortedParts *unsorted) {
    Queues queues = {.flattener.collector = {
                         .parts = unsorted, .chunk = chunk, .geometry = geometry, .frame = frame}};
    const Run *run = run_holding(frame, chunk->start.draw);
    uint32_t end = chunk->end.draw + (chunk->end.segment > 0);
    unsorted->count = 0;
    for (uint32_t position = chunk->start.draw; position < end; position++) {
        run += position == run->position + run->count;
        flatten_draw(&queues, run, position, &geometry->draws.items[position]);
    }
    finish_block(&queues.flattener.collector);
    tally_edges(&queues.flattener.collector);
}
