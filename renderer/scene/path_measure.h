// A path's segments as cubics, and their lengths as dashing measures them.
#ifndef SMALTI_SCENE_PATH_MEASURE_H
#define SMALTI_SCENE_PATH_MEASURE_H

#include "scene/path.h"
#include "shared/curve.h"

typedef struct {
    smalti_point points[4];
    bool is_line;
} Cubic;

// The transform may be NULL, here and in a reader.
Cubic raise_segment(const smalti_segment *segment, const smalti_transform *transform);

typedef struct {
    const smalti_path *path;
    const smalti_transform *transform;
    smalti_path_cursor cursor;
} CubicReader;

// Skips moves.
bool read_cubic(CubicReader *reader, Cubic *cubic);

// How far the farthest control point is from the start.
double cubic_size(const Cubic *cubic);

// The cubic with its start at the origin and divided by its size, so that floats hold it.
Curve unit_curve(const Cubic *cubic, double size);

double cubic_length(const Cubic *cubic);

#endif
