// A pixel's winding is a 32-bit sum, which wraps where 2^20 outlines of one draw overlap. A draw
// that could get there is refused.
#ifndef SMALTI_SCENE_OVERLAP_H
#define SMALTI_SCENE_OVERLAP_H

#include "scene/canvas.h"

#define MOST_OVERLAP 1000000

// In halves of a winding: the most that a line adds, which a curve does once for each degree. A
// fill's lines go both up and down, and a stroke's have a body and a join.
enum {
    FILL_HALVES = 1,
    STROKE_HALVES = 4,
    HIGHEST_DEGREE = 3
};

// Whether a draw of that many segments and dashes needs checking.
static inline bool may_overlap_too_much(uint64_t pieces, uint64_t halves) {
    return pieces * HIGHEST_DEGREE * halves > 2 * (uint64_t)MOST_OVERLAP;
}

// `reach` is how far a stroke's outline can be from its path, in the path's stored units.
smalti_status check_overlap(smalti_canvas *canvas, uint32_t path, uint32_t stroke, double reach);

#endif
