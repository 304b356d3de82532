// Reads bytes as a program of canvas calls. Each is a byte that names it, and then its values.
// A call's number is its place in these tables, so the inputs that are kept need them unchanged.
#ifndef SMALTI_TESTS_FUZZ_CALLS_H
#define SMALTI_TESTS_FUZZ_CALLS_H

#include "target.h"

enum {
    MOST_NUMBERS = 20,
    MOST_CHOICES = 6,
    MOST_ITEMS = 8, // Stops, dashes or primitives.
    MOST_OPEN = 64,
    IMAGE_SIDE = 9
};

typedef struct {
    double number[MOST_NUMBERS];
    float single[MOST_NUMBERS]; // The same numbers.
    uint8_t choice[MOST_CHOICES];
} Values;

// What a primitive points to.
typedef struct {
    Values values;
    int32_t inputs[3];
    smalti_rect subregion;
    smalti_transform transform;
} PrimitiveData;

// The arguments that earlier calls have built for later ones.
typedef struct {
    smalti_canvas *canvas;
    bool open_is_layer[MOST_OPEN];
    size_t open_count;
    smalti_scene *inner; // The last that was finished.
    smalti_path *path;

    smalti_paint paint;
    smalti_gradient gradient;
    smalti_stop stops[MOST_ITEMS];
    smalti_image_paint image;
    smalti_pattern_paint pattern;
    smalti_transform paint_transform;
    float opacity;
    smalti_stroke stroke;
    double dashes[MOST_ITEMS];

    smalti_filter filter;
    smalti_primitive primitives[MOST_ITEMS];
    PrimitiveData primitive_data[MOST_ITEMS];
    smalti_rect filter_region;

    smalti_render_options options;
    smalti_pixel_layout layout;
    smalti_transform view;
    smalti_region damage[2];
} Program;

typedef struct {
    void (*call)(Program *program, const Values *values);
    uint8_t number_count, choice_count;
} Call;

// Each table ends with a call that has no function.
extern const Call path_calls[], paint_calls[], filter_calls[], canvas_calls[];

// Ends all that is open, and then the recording.
smalti_scene *finish_program(Program *program, smalti_error *error);

// The filter so far, with the inner scene in its image primitives.
const smalti_filter *filter_of(Program *program);

// One of `count` values, or seldom the first that is out of range.
static inline uint32_t choice_of(const Values *values, size_t index, uint32_t count) {
    return values->choice[index] == UINT8_MAX ? count : values->choice[index] % count;
}

static inline bool flag_of(const Values *values, size_t index, uint32_t bit) {
    return values->choice[index] >> bit & 1;
}

// A number from about 0 to 1, from one that is about as large as the canvas.
static inline float share_of(const Values *values, size_t index) {
    return values->single[index] / 32;
}

static inline smalti_point point_of(const Values *values, size_t first) {
    return (smalti_point){values->number[first], values->number[first + 1]};
}

static inline smalti_rect rect_of(const Values *values, size_t first) {
    const double *number = values->number + first;
    return (smalti_rect){number[0], number[1], number[2], number[3]};
}

static inline smalti_color color_of(const Values *values, size_t first) {
    return (smalti_color){share_of(values, first), share_of(values, first + 1),
                          share_of(values, first + 2), share_of(values, first + 3)};
}

static inline smalti_transform transform_of(const Values *values) {
    const double *number = values->number;
    return (smalti_transform){number[0] / 16, number[1] / 16, number[2] / 16,
                              number[3] / 16, number[4],      number[5]};
}

#endif
