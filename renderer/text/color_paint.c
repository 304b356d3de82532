#include "text/color_paint.h"

#include "base/elementary.h"
#include "scene/canvas.h"

#define FOREGROUND_INDEX 0xffffu

enum {
    MOVES_PER_WORK = 32 // Sorting stops is quadratic, so it counts against the limit of work.
};

// A gradient whose stops have been stretched to span 0 to 1, from where they began and ended.
typedef struct {
    smalti_gradient gradient;
    double first, last;
    smalti_transform transform;
} Ramp;

smalti_status fail_graph(const ColorPainter *painter) {
    return font_fail(painter->font, 0, "a colour glyph is malformed, endless or too large",
                     &painter->canvas->error);
}

smalti_color palette_color(const ColorPainter *painter, uint32_t index) {
    hb_face_t *face = hb_font_get_face(painter->font->shaper);
    uint32_t palette = painter->font->options.palette;
    palette = palette < hb_ot_color_palette_get_count(face) ? palette : 0;
    hb_color_t color = 0;
    unsigned count = index != FOREGROUND_INDEX;
    hb_ot_color_palette_get_colors(face, palette, index, &count, &color);
    if (count == 0) {
        return painter->foreground;
    }
    uint32_t rgb = (uint32_t)hb_color_get_red(color) << 16 |
                   (uint32_t)hb_color_get_green(color) << 8 | hb_color_get_blue(color);
    return smalti_rgba(rgb, (float)hb_color_get_alpha(color) / 255);
}

static smalti_color take_color(const ColorPainter *painter, Cursor *cursor) {
    smalti_color color = palette_color(painter, take_unsigned(cursor, 2));
    color.alpha *= (float)take_2_14(cursor);
    return color;
}

// Stops come in any order, and equal offsets keep theirs.
static smalti_status take_stops(ColorPainter *painter, Cursor *line, bool is_variable,
                                Stops *stops) {
    uint32_t count = take_unsigned(line, 2);

    painter->work += (int)count;
    if (painter->work > MOST_GRAPH_WORK) {
        return fail_graph(painter);
    }
    if (!ARRAY_RESERVE(stops, count)) {
        return FAIL_MEMORY(&painter->canvas->error);
    }
    for (size_t moves = 0; stops->count < count;) {
        double offset = take_2_14(line);
        size_t place = stops->count++;
        for (; place > 0 && stops->items[place - 1].offset > offset; place--) {
            stops->items[place] = stops->items[place - 1];
        }
        moves += stops->count - 1 - place;
        painter->work += (int)(moves / MOVES_PER_WORK);
        moves %= MOVES_PER_WORK;
        if (painter->work > MOST_GRAPH_WORK) {
            return fail_graph(painter);
        }
        stops->items[place] = (smalti_stop){offset, take_color(painter, line)};
        line->at += is_variable ? 4 : 0;
    }
    return SMALTI_OK;
}

static Ramp stretch_stops(Stops *stops, uint32_t extend) {
    Ramp ramp = {.gradient = {.extend = extend <= SMALTI_EXTEND_REFLECT ? (smalti_extend)extend
                                                                        : SMALTI_EXTEND_PAD,
                              .stops = stops->items,
                              .stop_count = stops->count,
                              .premultiplied = true},
                 .first = stops->items[0].offset,
                 .last = ARRAY_LAST(stops).offset,
                 .transform = smalti_transform_identity()};
    if (ramp.first == ramp.last) {
        ramp.first -= 0.5;
        ramp.last += 0.5;
    }
    for (size_t i = 0; i < stops->count; i++) {
        stops->items[i].offset = (stops->items[i].offset - ramp.first) / (ramp.last - ramp.first);
    }
    return ramp;
}

static double between(double from, double to, double share) {
    return from + (to - from) * share;
}

static void set_ends(Ramp *ramp, smalti_point from, smalti_point to) {
    ramp->gradient.start =
        (smalti_point){between(from.x, to.x, ramp->first), between(from.y, to.y, ramp->first)};
    ramp->gradient.end =
        (smalti_point){between(from.x, to.x, ramp->last), between(from.y, to.y, ramp->last)};
}

// Colour is constant along p0 p2, so the gradient runs along x in the frame of p0 p1 and p0 p2.
static void shape_linear(Ramp *ramp, Cursor *fields) {
    smalti_point origin = take_point(fields);
    smalti_point along = take_point(fields);
    smalti_point across = take_point(fields);
    ramp->transform =
        (smalti_transform){along.x - origin.x,  along.y - origin.y, across.x - origin.x,
                           across.y - origin.y, origin.x,           origin.y};
    set_ends(ramp, (smalti_point){0, 0}, (smalti_point){1, 0});
}

static void shape_radial(Ramp *ramp, Cursor *fields) {
    smalti_point start = take_point(fields);
    double from = take_unsigned(fields, 2);
    smalti_point end = take_point(fields);
    double to = take_unsigned(fields, 2);
    ramp->gradient.kind = SMALTI_GRADIENT_RADIAL;
    ramp->gradient.start_radius = fmax(between(from, to, ramp->first), 0);
    ramp->gradient.end_radius = fmax(between(from, to, ramp->last), 0);
    set_ends(ramp, start, end);
}

// Angles are stored in half turns, less one. A backward sweep is a forward one in a mirror.
static void shape_sweep(Ramp *ramp, Cursor *fields) {
    smalti_point center = take_point(fields);
    double from = (take_2_14(fields) + 1) * PI;
    double to = (take_2_14(fields) + 1) * PI;
    double mirror = to < from ? -1 : 1;

    ramp->gradient.kind = SMALTI_GRADIENT_CONIC;
    ramp->gradient.start_angle = mirror * between(from, to, ramp->first);
    ramp->gradient.sweep_angle = fmax(fabs(to - from) * (ramp->last - ramp->first), 1e-4);
    ramp->transform = (smalti_transform){1, 0, 0, mirror, center.x, center.y};
}

smalti_status fill_with_node(ColorPainter *painter, Cursor node, const smalti_path *shape,
                             const smalti_transform *transform) {
    static void (*const shapers[])(Ramp *, Cursor *) = {shape_linear, shape_radial, shape_sweep};
    smalti_canvas *canvas = painter->canvas;
    Cursor fields = node;
    uint32_t format = take_unsigned(&fields, 1);
    if (format < NODE_LINEAR) {
        smalti_canvas_fill(canvas, shape, &(smalti_paint){.color = take_color(painter, &fields)});
        return canvas->error.status;
    }
    Cursor line = take_offset_from(&fields, 3, node);
    uint32_t extend = take_unsigned(&line, 1);
    Stops *stops = &painter->font->stops;
    stops->count = 0;
    if (take_stops(painter, &line, format % 2, stops) == SMALTI_OK && stops->count > 0) {
        Ramp ramp = stretch_stops(stops, extend);
        shapers[(format - NODE_LINEAR) / 2](&ramp, &fields);
        ramp.transform = smalti_transform_multiply(*transform, ramp.transform);
        smalti_paint paint = {.gradient = &ramp.gradient, .transform = &ramp.transform};
        smalti_canvas_fill(canvas, shape, &paint);
    }
    return canvas->error.status;
}
