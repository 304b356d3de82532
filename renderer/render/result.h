// Intermediate images as the planner knows them, and results, which are parts of them.
// A function that gives a result gives NO_RESULT once the planner has an error.
#ifndef SMALTI_RENDER_RESULT_H
#define SMALTI_RENDER_RESULT_H

#include "scene/backend.h"

#define NO_IMAGE UINT32_MAX

// Jobs work within this many pixels of their grid's origin, where floats hold every half pixel.
#define FARTHEST_JOB_PX 0x1p23

enum {
    MOST_JOB_STEPS = 6
};

typedef struct Planner Planner;

// Pixels of a grid that an image holds. All others are transparent, or are not needed.
typedef struct {
    Extent area;
    smalti_point origin; // Where the image's first pixel is.
    uint32_t image;
    uint8_t space;
    bool is_shared; // Something else reads it too, so no step may be added to its job.
} Result;

#define NO_RESULT ((Result){.area = EMPTY_EXTENT, .image = NO_IMAGE})

typedef struct {
    uint32_t image;
    Box area;
    int column, row; // Of the area's first pixel, in the image.
} JobInput;

// What a pass or a job makes.
typedef struct {
    Box area;
    uint32_t round;
    uint32_t wave;   // 0 for a pass. A job's is later than that of all it reads in its round.
    bool is_sampled; // By a frame.
    uint32_t first_run, run_count; // Of a pass, in its atlas.
    uint32_t kind, parameters;
    uint32_t steps[1 + MOST_JOB_STEPS]; // As a job's record has them.
    JobInput inputs[2];
} Intermediate;

typedef struct {
    const uint32_t *words;
    size_t count;
} Record;

#define RECORD_OF(fixed_array) ((Record){(fixed_array), COUNT_OF(fixed_array)})

static inline Box area_box(Extent area) {
    return (Box){(int)area.x0, (int)area.y0, (int)area.x1, (int)area.y1};
}

// Of an area that is not empty.
static inline double area_pixels(Extent area) {
    return (area.x1 - area.x0) * (area.y1 - area.y0);
}

static inline Result result_within(Result result, Extent area) {
    result.area = area_intersect(result.area, area);
    return result;
}

static inline bool area_holds(Extent outer, Extent inner) {
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 &&
           outer.y1 >= inner.y1;
}

// False for an empty area, after an error, and with an error for one that lies past `farthest`.
bool area_is_usable(Planner *planner, Extent area, double farthest);

// The offset of the words among the plan's records.
uint32_t keep_record(Planner *planner, Record record);

Result add_intermediate(Planner *planner, const Intermediate *intermediate);

// The result is in the space of `first`.
Result add_job(Planner *planner, uint32_t kind, Record parameters, Extent area, Result first,
               Result second);

// Adds the step to the job that makes `first` where nothing else can tell, and else to a new one.
Result add_step(Planner *planner, Record step, Extent area, Result first, Result second);

// `area` is what a later step will want, and holds the result's.
Result result_in_space(Planner *planner, Result result, uint32_t space, Extent area);

// The same pixels as the whole of an image with no gap between its rows, which a paint can sample.
Result result_alone(Planner *planner, Result result);

#endif
