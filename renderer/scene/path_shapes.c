// Arcs and the basic shapes, as lines and cubics.
#include "base/elementary.h"
#include "base/float_mode.h"
#include "scene/pair.h"
#include "scene/path.h"

// How far along its tangents a quarter circle's control points lie.
#define QUARTER_HANDLE 0.5522847498307936

static void cubic_through(smalti_path *path, smalti_point first, smalti_point second,
                          smalti_point end) {
    smalti_path_cubic_to(path, first.x, first.y, second.x, second.y, end.x, end.y);
}

// A point `run` along the clockwise tangent of the unit circle at `angle`, under `ellipse`.
static smalti_point ellipse_point(const smalti_transform *ellipse, double angle, double run) {
    SineCosine turn = sine_cosine(angle);
    smalti_point point = {turn.cosine - run * turn.sine, turn.sine + run * turn.cosine};
    return transform_point(ellipse, point);
}

// One cubic for each quarter turn or part of one. The last ends exactly at `end`.
static void add_arc(smalti_path *path, const smalti_transform *ellipse, double start, double sweep,
                    smalti_point end) {
    if (!isfinite(sweep)) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
        return;
    }
    int count = MAX((int)ceil(fabs(sweep) / (PI / 2) - 1e-9), 1);
    double step = sweep / count;
    SineCosine quarter = sine_cosine(step / 4);
    double handle = 4 * quarter.sine / (3 * quarter.cosine);
    for (int i = 1; i <= count; i++) {
        double angle = start + step * i;
        cubic_through(path, ellipse_point(ellipse, angle - step, handle),
                      ellipse_point(ellipse, angle, -handle),
                      i == count ? end : ellipse_point(ellipse, angle, 0));
    }
}

void smalti_path_arc(smalti_path *path, smalti_point center, double radius, double start_angle,
                     double sweep_angle) {
    USE_DEFAULT_FLOAT_MODE();
    if (radius < 0 || !isfinite(sweep_angle)) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
        return;
    }
    smalti_transform circle = {radius, 0, 0, radius, center.x, center.y};
    double sweep = clamp_double(sweep_angle, -2 * PI, 2 * PI);
    smalti_point start = ellipse_point(&circle, start_angle, 0);
    smalti_path_line_to(path, start.x, start.y);
    add_arc(path, &circle, start_angle, sweep,
            fabs(sweep) == 2 * PI ? start : ellipse_point(&circle, start_angle + sweep, 0));
}

// Works where the ellipse is a unit circle and the chord's middle is the origin.
static void add_endpoint_arc(smalti_path *path, smalti_point start, smalti_point end,
                             smalti_point radii, double rotation, bool large_arc, bool clockwise) {
    smalti_transform unturn = smalti_transform_rotation(-rotation);
    smalti_point half =
        transform_point(&unturn, (smalti_point){(start.x - end.x) / 2, (start.y - end.y) / 2});
    half = (smalti_point){half.x / radii.x, half.y / radii.y};
    double length = length_of(half.x, half.y);
    if (length < 1e-100) {
        smalti_path_line_to(path, end.x, end.y);
        return;
    }
    double enlargement = MAX(length, 1);
    smalti_point along = {half.x / length, half.y / length};
    double sine = length / enlargement;
    double cosine = sqrt(1 - sine * sine) * (large_arc ? -1 : 1);
    double rise = clockwise ? cosine : -cosine;
    smalti_transform ellipse = smalti_transform_multiply(
        smalti_transform_rotation(rotation),
        smalti_transform_scaling(radii.x * enlargement, radii.y * enlargement));
    ellipse.e = (start.x + end.x) / 2;
    ellipse.f = (start.y + end.y) / 2;
    smalti_point center = {rise * along.y, -rise * along.x};
    ellipse = smalti_transform_multiply(ellipse, smalti_transform_translation(center.x, center.y));
    add_arc(path, &ellipse, angle_of(sine * along.x - center.x, sine * along.y - center.y),
            angle_of(cosine, sine) * (clockwise ? 2 : -2), end);
}

void smalti_path_arc_to(smalti_path *path, smalti_point radii, double rotation, bool large_arc,
                        bool clockwise, smalti_point end) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_point start = end;
    if (!point_is_finite(radii) || !point_is_finite(end) || !isfinite(rotation)) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
    } else if (!smalti_path_current_point(path, &start) || radii.x == 0 || radii.y == 0) {
        smalti_path_line_to(path, end.x, end.y);
    } else if (start.x != end.x || start.y != end.y) {
        add_endpoint_arc(path, start, end, (smalti_point){fabs(radii.x), fabs(radii.y)}, rotation,
                         large_arc, clockwise);
    }
}

// The unit vector from one point to another, or zero.
static smalti_point direction_between(smalti_point from, smalti_point to) {
    double length = length_of(to.x - from.x, to.y - from.y);
    return length > 0 ? (smalti_point){(to.x - from.x) / length, (to.y - from.y) / length}
                      : (smalti_point){0, 0};
}

void smalti_path_round_corner(smalti_path *path, smalti_point corner, smalti_point towards,
                              double radius) {
    USE_DEFAULT_FLOAT_MODE();
    if (!(radius >= 0 && isfinite(radius) && point_is_finite(towards))) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
        return;
    }
    smalti_point start = corner;
    smalti_path_current_point(path, &start);
    smalti_point in = direction_between(start, corner);
    smalti_point out = direction_between(corner, towards);
    double sine = in.x * out.y - in.y * out.x;
    double cosine = in.x * out.x + in.y * out.y;
    // Points in one line, to within rounding, leave the corner as it is.
    double run = fabs(sine) < 1e-9 ? 0 : radius * (1 - cosine) / fabs(sine);
    smalti_path_line_to(path, corner.x - run * in.x, corner.y - run * in.y);
    if (run > 0) {
        smalti_path_arc_to(path, (smalti_point){radius, radius}, 0, false, sine > 0,
                           (smalti_point){corner.x + run * out.x, corner.y + run * out.y});
    }
}

// Writes one closed subpath straight into the path's arrays.
typedef struct {
    uint8_t *verb;
    smalti_point *point;
} ShapeWriter;

enum {
    MOST_SHAPE_VERBS = 10,
    MOST_SHAPE_POINTS = 17
};

// All the shape's points lie between two opposite corners, so only those are checked.
static inline bool begin_shape(smalti_path *path, smalti_point corner, smalti_point opposite,
                               smalti_point start, ShapeWriter *writer) {
    if (!pair_is_near(pair_at(&corner), DBL_MAX) || !pair_is_near(pair_at(&opposite), DBL_MAX)) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
        return false;
    }
    if (!path_reserve(path, MOST_SHAPE_VERBS, MOST_SHAPE_POINTS)) {
        return false;
    }
    *writer = (ShapeWriter){path->verbs.items + path->verbs.count,
                            path->points.items + path->points.count};
    *writer->verb++ = VERB_MOVE;
    *writer->point++ = path->subpath_start = start;
    return true;
}

static inline void write_line(ShapeWriter *writer, smalti_point end) {
    *writer->verb++ = VERB_LINE;
    *writer->point++ = end;
}

static inline void write_line_if(ShapeWriter *writer, bool has_length, smalti_point end) {
    if (has_length) {
        write_line(writer, end);
    }
}

static inline void end_shape(smalti_path *path, ShapeWriter writer) {
    *writer.verb++ = VERB_CLOSE;
    path->verbs.count = (size_t)(writer.verb - path->verbs.items);
    path->points.count = (size_t)(writer.point - path->points.items);
}

void smalti_path_rect(smalti_path *path, smalti_rect rect) {
    USE_DEFAULT_FLOAT_MODE();
    smalti_point start = {rect.x, rect.y};
    smalti_point opposite = {rect.x + rect.width, rect.y + rect.height};
    ShapeWriter writer;
    if (begin_shape(path, start, opposite, start, &writer)) {
        write_line(&writer, (smalti_point){opposite.x, start.y});
        write_line(&writer, opposite);
        write_line(&writer, (smalti_point){start.x, opposite.y});
        end_shape(path, writer);
    }
}

// A rounded side of a box, along the axis across it.
typedef struct {
    double edge;
    double handle;   // Where the control points of its two corners lie.
    double straight; // Where those corners meet the sides next to it.
} Side;

static inline Side side_of(double edge, double straight) {
    return (Side){edge, straight + (edge - straight) * QUARTER_HANDLE, straight};
}

static inline void write_cubic(ShapeWriter *writer, smalti_point first, smalti_point second,
                               smalti_point end) {
    *writer->verb++ = VERB_CUBIC;
    *writer->point++ = first;
    *writer->point++ = second;
    *writer->point++ = end;
}

// The corner from the top or bottom side to the left or right one.
static inline void turn_from_row(ShapeWriter *writer, Side x, Side y) {
    write_cubic(writer, (smalti_point){x.handle, y.edge}, (smalti_point){x.edge, y.handle},
                (smalti_point){x.edge, y.straight});
}

static inline void turn_from_column(ShapeWriter *writer, Side x, Side y) {
    write_cubic(writer, (smalti_point){x.edge, y.handle}, (smalti_point){x.handle, y.edge},
                (smalti_point){x.straight, y.edge});
}

// A side that is all corners has no line.
static inline void add_round_box(smalti_path *path, Side left, Side top, Side right, Side bottom) {
    bool is_wide = left.straight != right.straight;
    bool is_tall = top.straight != bottom.straight;
    ShapeWriter writer;
    if (!begin_shape(path, (smalti_point){left.edge, top.edge},
                     (smalti_point){right.edge, bottom.edge},
                     (smalti_point){left.straight, top.edge}, &writer)) {
        return;
    }
    write_line_if(&writer, is_wide, (smalti_point){right.straight, top.edge});
    turn_from_row(&writer, right, top);
    write_line_if(&writer, is_tall, (smalti_point){right.edge, bottom.straight});
    turn_from_column(&writer, right, bottom);
    write_line_if(&writer, is_wide, (smalti_point){left.straight, bottom.edge});
    turn_from_row(&writer, left, bottom);
    write_line_if(&writer, is_tall, (smalti_point){left.edge, top.straight});
    turn_from_column(&writer, left, top);
    end_shape(path, writer);
}

static void add_elliptic_rect(smalti_path *path, smalti_rect rect, smalti_point radii) {
    // A size that is not finite makes a corner so.
    if (!point_is_finite(radii)) {
        path_fail(path, SMALTI_ERROR_ARGUMENT);
        return;
    }
    if (radii.x <= 0 || radii.y <= 0) {
        smalti_path_rect(path, rect);
        return;
    }
    double left = rect.x + MIN(rect.width, 0);
    double top = rect.y + MIN(rect.height, 0);
    double right = left + fabs(rect.width);
    double bottom = top + fabs(rect.height);
    double x0 = left + MIN(radii.x, fabs(rect.width) / 2);
    double y0 = top + MIN(radii.y, fabs(rect.height) / 2);
    double x1 = 2 * radii.x < fabs(rect.width) ? right - radii.x : x0;
    double y1 = 2 * radii.y < fabs(rect.height) ? bottom - radii.y : y0;
    add_round_box(path, side_of(left, x0), side_of(top, y0), side_of(right, x1),
                  side_of(bottom, y1));
}

void smalti_path_elliptic_rect(smalti_path *path, smalti_rect rect, smalti_point radii) {
    USE_DEFAULT_FLOAT_MODE();
    add_elliptic_rect(path, rect, radii);
}

__attribute__((flatten)) void smalti_path_round_rect(smalti_path *path, smalti_rect rect,
                                                     double radius) {
    USE_DEFAULT_FLOAT_MODE();
    double largest = MIN(fabs(rect.width), fabs(rect.height)) / 2;
    radius = isfinite(radius) ? MIN(radius, largest) : radius;
    add_elliptic_rect(path, rect, (smalti_point){radius, radius});
}

void smalti_path_ellipse(smalti_path *path, smalti_point center, smalti_point radii) {
    USE_DEFAULT_FLOAT_MODE();
    Side left = side_of(center.x - fabs(radii.x), center.x);
    Side top = side_of(center.y - fabs(radii.y), center.y);
    Side right = side_of(center.x + fabs(radii.x), center.x);
    Side bottom = side_of(center.y + fabs(radii.y), center.y);
    ShapeWriter writer;
    if (begin_shape(path, (smalti_point){left.edge, top.edge},
                    (smalti_point){right.edge, bottom.edge}, (smalti_point){right.edge, center.y},
                    &writer)) {
        turn_from_column(&writer, right, bottom);
        turn_from_row(&writer, left, bottom);
        turn_from_column(&writer, left, top);
        turn_from_row(&writer, right, top);
        end_shape(path, writer);
    }
}

void smalti_path_circle(smalti_path *path, smalti_point center, double radius) {
    smalti_path_ellipse(path, center, (smalti_point){radius, radius});
}
