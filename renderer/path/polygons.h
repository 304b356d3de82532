// Joins loose edges into closed polygons.
#ifndef SMALTI_PATH_POLYGONS_H
#define SMALTI_PATH_POLYGONS_H

#include "scene/path.h"

typedef struct {
    smalti_point from, to;
    uint32_t count;   // How many times it is still to be used: 1 at first.
    uint32_t skipped; // On the first edge from a point: how many from there are used up.
} Edge;

typedef ARRAY(Edge) Edges;

// Adds the polygons, moved by `origin`, and spoils the edges. Opposite edges cancel. As many edges
// must leave each point as reach it.
void path_add_polygons(smalti_path *path, Edges *edges, smalti_point origin);

#endif
