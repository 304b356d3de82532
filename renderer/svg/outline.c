#include "svg/outline.h"

#include <math.h>

#include "base/elementary.h"

static bool is_zero(smalti_point vector) {
    return vector.x == 0 && vector.y == 0;
}

static smalti_point vector_between(smalti_point from, smalti_point to) {
    return (smalti_point){to.x - from.x, to.y - from.y};
}

static smalti_point first_nonzero(smalti_point a, smalti_point b) {
    return is_zero(a) ? b : a;
}

static void add_vertex(Outline *outline, Vertex vertex) {
    outline->out_of_memory |= !ARRAY_PUSH(&outline->vertices, vertex);
}

// A segment of no length continues in the direction of the one before.
static void add_segment(Outline *outline, smalti_point leaving, smalti_point arriving,
                        smalti_point end) {
    if (outline->vertices.count > 0) {
        Vertex *last = &ARRAY_LAST(&outline->vertices);
        last->leaving = first_nonzero(leaving, last->arriving);
        add_vertex(outline, (Vertex){end, .arriving = first_nonzero(arriving, last->leaving)});
    }
}

static void add_curve(Outline *outline, smalti_point first, smalti_point second, smalti_point end) {
    smalti_point start = outline->current;
    smalti_point chord = vector_between(start, end);
    smalti_point leaving =
        first_nonzero(vector_between(start, first), vector_between(start, second));
    smalti_point arriving = first_nonzero(vector_between(second, end), vector_between(first, end));
    add_segment(outline, first_nonzero(leaving, chord), first_nonzero(arriving, chord), end);
}

void outline_move(Outline *outline, smalti_point end) {
    if (outline->path) {
        smalti_path_move_to(outline->path, end.x, end.y);
    } else {
        outline->start_vertex = outline->vertices.count;
        add_vertex(outline, (Vertex){.point = end});
    }
    outline->current = outline->start = end;
}

void outline_line(Outline *outline, smalti_point end) {
    if (outline->path) {
        smalti_path_line_to(outline->path, end.x, end.y);
    } else {
        add_curve(outline, end, end, end);
    }
    outline->current = end;
}

// On the unit circle, each tangent is the chord turned by half the sweep.
static void add_arc(Outline *outline, ArcShape arc, smalti_point end) {
    smalti_transform from_circle =
        smalti_transform_multiply(smalti_transform_rotation(arc.rotation),
                                  smalti_transform_scaling(fabs(arc.radii.x), fabs(arc.radii.y)));
    smalti_transform to_circle;
    if (!smalti_transform_invert(from_circle, &to_circle)) {
        add_curve(outline, end, end, end);
        return;
    }
    smalti_point chord = smalti_transform_point(to_circle, vector_between(outline->current, end));
    double sine = fmin(length_of(chord.x, chord.y) / 2, 1);
    double cosine = sqrt(1 - sine * sine);
    double turn = angle_of(arc.large ? -cosine : cosine, arc.clockwise ? sine : -sine);
    smalti_point leaving = smalti_transform_point(smalti_transform_rotation(-turn), chord);
    smalti_point arriving = smalti_transform_point(smalti_transform_rotation(turn), chord);
    add_segment(outline, smalti_transform_point(from_circle, leaving),
                smalti_transform_point(from_circle, arriving), end);
}

static void join_ends(Outline *outline) {
    if (!outline->out_of_memory && outline->vertices.count > 0) {
        Vertex *first = &outline->vertices.items[outline->start_vertex];
        Vertex *last = &ARRAY_LAST(&outline->vertices);
        first->arriving = last->arriving;
        last->leaving = first->leaving;
    }
}

void outline_close(Outline *outline) {
    if (outline->path) {
        smalti_path_close(outline->path);
    } else {
        outline_line(outline, outline->start);
        join_ends(outline);
    }
    outline->current = outline->start;
}

static void trace_command(Outline *outline, const PathCommand *command) {
    switch (command->letter) {
    case 'm':
        outline_move(outline, command->end);
        return;
    case 'z':
        outline_close(outline);
        return;
    case 'a':
        add_arc(outline, command->arc, command->end);
        break;
    case 'c':
    case 'q':
        add_curve(outline, command->first, command->second, command->end);
        break;
    default:
        outline_line(outline, command->end);
    }
    outline->current = command->end;
}

void outline_path_data(Outline *outline, Span data) {
    PathDataReader reader = {.rest = data};
    if (outline->path) {
        path_add_data(outline->path, &reader);
        return;
    }
    for (PathCommand command; read_path_command(&reader, &command);) {
        trace_command(outline, &command);
    }
}

// The equivalent path of SVG 2, whose vertices a path made by one call would not give.
static void trace_rect(Outline *outline, smalti_rect rect, smalti_point radii) {
    double right = rect.x + rect.width;
    double bottom = rect.y + rect.height;
    const smalti_point corners[4][2] = {{{right - radii.x, rect.y}, {right, rect.y + radii.y}},
                                        {{right, bottom - radii.y}, {right - radii.x, bottom}},
                                        {{rect.x + radii.x, bottom}, {rect.x, bottom - radii.y}},
                                        {{rect.x, rect.y + radii.y}, {rect.x + radii.x, rect.y}}};
    outline_move(outline, corners[3][1]);
    for (int i = 0; i < 4; i++) {
        outline_line(outline, corners[i][0]);
        if (!is_zero(radii)) {
            add_arc(outline, (ArcShape){radii, .clockwise = true}, corners[i][1]);
            outline->current = corners[i][1];
        }
    }
    join_ends(outline);
}

void outline_rect(Outline *outline, smalti_rect rect, smalti_point radii) {
    if (radii.x == 0 || radii.y == 0) {
        radii = (smalti_point){0, 0};
    }
    if (!outline->path) {
        trace_rect(outline, rect, radii);
    } else if (is_zero(radii)) {
        smalti_path_rect(outline->path, rect);
    } else {
        smalti_path_elliptic_rect(outline->path, rect, radii);
    }
}

void outline_ellipse(Outline *outline, smalti_point center, smalti_point radii) {
    if (outline->path) {
        smalti_path_ellipse(outline->path, center, radii);
        return;
    }
    for (int quarter = 0; quarter <= 4; quarter++) {
        SineCosine turn = sine_cosine(quarter * PI / 2);
        smalti_point point = {center.x + radii.x * turn.cosine, center.y + radii.y * turn.sine};
        smalti_point tangent = {-turn.sine, turn.cosine};
        add_vertex(outline, (Vertex){point, tangent, tangent});
    }
}

bool keep_path(Arena *arena, const smalti_path *path, smalti_path *copy) {
    size_t point_size = path->points.count * sizeof *path->points.items;
    char *bytes = arena_allocate(arena, point_size + path->verbs.count);
    *copy = (smalti_path){.subpath_start = path->subpath_start, .status = path->status};
    if (bytes && path->verbs.count > 0) {
        copy->points.items = memcpy(bytes, path->points.items, point_size);
        copy->points.count = path->points.count;
        copy->verbs.items = memcpy(bytes + point_size, path->verbs.items, path->verbs.count);
        copy->verbs.count = path->verbs.count;
    }
    return bytes && path->status != SMALTI_ERROR_MEMORY;
}

// From 0 to a whole turn. The range decides which way a marker points where a path turns back.
static double heading_of(smalti_point direction) {
    double angle = angle_of(direction.x, direction.y);
    return angle < 0 ? angle + 2 * PI : angle;
}

double vertex_angle(const Vertex *vertex) {
    double before = heading_of(first_nonzero(vertex->arriving, vertex->leaving));
    double after = heading_of(first_nonzero(vertex->leaving, vertex->arriving));
    return (before + after) / 2 + (fabs(after - before) > PI ? PI : 0);
}
