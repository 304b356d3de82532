// A patch is the columns of one group of a tile's rows in which a paint is seen.
#ifndef SMALTI_CPU_PATCH_H
#define SMALTI_CPU_PATCH_H

#include "cpu/tile.h"
#include "shared/paint.h"

// The position is that of the group, as the draw's view counts.
typedef struct {
    int x, y;
    int first, last; // Columns.
} Patch;

// Loops with `column` over the patch.
#define EACH_COLUMN(patch) for (int column = (patch).first; column <= (patch).last; column++)

static inline PaintPoint patch_point(Affine map, Patch patch, int column) {
    return paint_point(map, lane_int_of(patch.x + column), lane_columns(patch.y));
}

// Then the paint's x follows from the column alone, and its y from the row.
static inline bool is_upright(const Brush *brush) {
    return brush->map.b == 0.0f && brush->map.c == 0.0f;
}

// A column to each lane, from `first` on.
static inline Lane upright_x(const Brush *brush, Patch patch, int first) {
    return paint_point(brush->map, lane_columns(patch.x + first), lane_int_of(0)).x;
}

static inline Lane upright_y(const Brush *brush, Patch patch) {
    return patch_point(brush->map, patch, 0).y;
}

// For colours that are alike in all columns.
static inline void flatten_patch(Patch *patch, Colors *colors) {
    patch->first = patch->last = 0;
    colors->mask = FLAT;
}

static inline void fade_patch(Words paint, Patch patch, Colors *colors) {
    float opacity = load_float(paint, PAINT_OPACITY);
    if (opacity != 1.0f) {
        EACH_COLUMN(patch) {
            colors->columns[column] = pixel_scale(colors->columns[column], lane_of(opacity));
        }
    }
}

#endif
