// Writes the record of a path.
#ifndef SMALTI_SCENE_WRITE_PATH_H
#define SMALTI_SCENE_WRITE_PATH_H

#include "scene/encode.h"

// The points are measured from `origin`, and multiplied by `unit`.
smalti_status write_path(smalti_canvas *canvas, const smalti_path *path, const Extent *hull,
                         DoublePair origin, double unit, uint32_t *offset);

// The same record as that gives with no origin or unit, several times as fast, for the usual path:
// one subpath whose segments all end away from their starts, and that stays precise under `gain`.
// For any other this leaves `offset` alone.
smalti_status write_plain_path(smalti_canvas *canvas, const smalti_path *path, double gain,
                               uint32_t *offset);

#endif
