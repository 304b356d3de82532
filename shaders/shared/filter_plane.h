// Reads the inputs of a job. Where a function takes a plain x, the lanes are that column and those
// to its right.
#ifndef SMALTI_SHARED_FILTER_PLANE_H
#define SMALTI_SHARED_FILTER_PLANE_H

#include "filter_job.h"
#include "sampling.h"

// A job, and the words that its offsets count from.
STRUCT(Task) {
    FilterJob job;
    Words images, records;
};

FUNCTION Words task_parameters(Task task) {
    return task.records + task.job.parameters;
}

#define load_int(words, index) to_int(load_word(words, index))

FUNCTION Box load_box(Words words, uint index) {
    Box box = {load_int(words, index), load_int(words, index + 1u), load_int(words, index + 2u),
               load_int(words, index + 3u)};
    return box;
}

// Channels are read as levels from 0 to 65535, so that a sum of them is scaled once.
FUNCTION Pixel from_levels(Pixel levels) {
    return pixel_scale(levels, lane_of(WIDE_LEVEL));
}

// The colour as it would be after a store and a load.
FUNCTION Pixel settle(Pixel color) {
    return from_levels(unpack_wide(pack_wide(color, 0u), pack_wide(color, 1u)));
}

FUNCTION LaneMask box_holds(Box box, LaneInt x, LaneInt y) {
    return lane_and(lane_and(x >= box.x0, x < box.x1), lane_and(y >= box.y0, y < box.y1));
}

FUNCTION Pixel gather_levels(Words images, Plane plane, LaneInt x, LaneInt y) {
    LaneMask is_inside = box_holds(plane.area, x, y);
    if (!lane_any(is_inside)) {
        return clear_pixel();
    }
    ImageLevel image = {images + plane.pixels, plane.stride, 0, 2u};
    Pixel levels = fetch_pixel(image, lane_int_select(is_inside, x - plane.area.x0, lane_int_of(0)),
                               lane_int_select(is_inside, y - plane.area.y0, lane_int_of(0)));
    return pixel_scale(levels, lane_select(is_inside, lane_of(1.0f), lane_of(0.0f)));
}

#ifdef VULKAN

#define read_levels gather_levels

#else

FUNCTION Pixel read_levels(Words images, Plane plane, int x, int y) {
    Box area = plane.area;
    if (y < area.y0 || y >= area.y1 || x + LANE_COUNT <= area.x0 || x >= area.x1) {
        return clear_pixel();
    }
    if (x < area.x0 || x + LANE_COUNT > area.x1) {
        return gather_levels(images, plane, lane_columns(x), lane_int_of(y));
    }
    Words first = images + plane.pixels + 2 * (size_t)((y - area.y0) * plane.stride + x - area.x0);
    LaneBits words[2];
    memcpy(&words[0], first, sizeof *words);
    memcpy(&words[1], first + LANE_COUNT, sizeof *words);
    return unpack_pairs(words[0], words[1]);
}

#endif

FUNCTION Pixel read_pixel(Words images, Plane plane, int x, int y) {
    return from_levels(read_levels(images, plane, x, y));
}

#endif
