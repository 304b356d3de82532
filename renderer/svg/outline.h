// Builds the geometry of shapes: a path to draw, or the vertices that markers sit on.
#ifndef SMALTI_SVG_OUTLINE_H
#define SMALTI_SVG_OUTLINE_H

#include "path/path_data.h"
#include "svg/instance.h"

// A direction is zero where no segment arrives or leaves, or the segment has no length.
typedef struct {
    smalti_point point;
    smalti_point arriving, leaving;
} Vertex;

// It fills `path`, or `vertices` if there is no path.
typedef struct {
    smalti_path *path;
    ARRAY(Vertex) vertices;
    smalti_point current, start;
    size_t start_vertex;
    bool out_of_memory;
} Outline;

void outline_move(Outline *outline, smalti_point end);
void outline_line(Outline *outline, smalti_point end);
void outline_close(Outline *outline);

// The radii are at most half the sides.
void outline_rect(Outline *outline, smalti_rect rect, smalti_point radii);
void outline_ellipse(Outline *outline, smalti_point center, smalti_point radii);

// Reads path data up to its first error.
void outline_path_data(Outline *outline, Span data);

// Adds the geometry of a shape element.
void outline_shape(Outline *outline, const Instance *shape);

// Copies a path into an arena, where nothing may be added to it. False if memory ran out, then or
// while it was built.
bool keep_path(Arena *arena, const smalti_path *path, smalti_path *copy);

// The angle of a marker whose orient is auto.
double vertex_angle(const Vertex *vertex);

#endif
