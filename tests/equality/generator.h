// The parts of the random scene generator. They take nothing from the C library that could differ
// between machines, since the pixels of some seeds are pinned.
#ifndef SMALTI_TESTS_GENERATOR_H
#define SMALTI_TESTS_GENERATOR_H

#include "random_scene.h"
#include "support/random.h"

#include <smalti/filter.h>

enum {
    MAX_RANDOM_STOPS = 40,
    MAX_RANDOM_DASHES = 5,
    MAX_RANDOM_PRIMITIVES = 5
};

typedef struct Generator {
    Random *random;
    smalti_canvas *canvas;
    double width, height;
    bool solid; // Only fills and strokes of plain colours.
    smalti_image *const *images;
    uint32_t scene_depth; // How many scenes are around this one.
    uint32_t group_depth; // How many layers and saves are open.
} Generator;

// A path in coordinates of its own, and the transform that brings them onto the canvas.
typedef struct RandomShape {
    smalti_path *path;
    smalti_transform frame;
    double unit; // The length in the path that the frame takes to one unit.
    bool far;    // Too long to be dashed.
} RandomShape;

// These hold what their first member points to, so they are filled in place.
typedef struct RandomStroke {
    smalti_stroke stroke;
    double width;
    double dashes[MAX_RANDOM_DASHES];
} RandomStroke;

typedef struct RandomPaint {
    smalti_paint paint;
    smalti_pattern_paint pattern; // The caller releases its cell.
    smalti_gradient gradient;
    smalti_stop stops[MAX_RANDOM_STOPS];
    smalti_image_paint image;
    smalti_transform transform;
    float opacity;
} RandomPaint;

typedef struct RandomPrimitiveData {
    smalti_rect subregion;
    int32_t inputs[3];
    float numbers[20];
    smalti_scene *scene;
    smalti_transform transform;
} RandomPrimitiveData;

typedef struct RandomFilter {
    smalti_filter filter;
    smalti_rect region;
    smalti_primitive primitives[MAX_RANDOM_PRIMITIVES];
    RandomPrimitiveData data[MAX_RANDOM_PRIMITIVES];
} RandomFilter;

smalti_point random_place(const Generator *generator);
smalti_rect random_rect(const Generator *generator);
smalti_transform random_transform(const Generator *generator);
RandomShape random_shape(const Generator *generator);
smalti_path *random_plain_path(const Generator *generator);
smalti_path *random_small_path(const Generator *generator, smalti_rect box);
void random_stroke(Random *random, const RandomShape *shape, RandomStroke *result);

smalti_pixel_layout random_layout(Random *random);
smalti_image *random_image(Random *random);
smalti_image_paint random_image_paint(const Generator *generator);

// `frame` is that of the shape to be painted.
void random_paint(const Generator *generator, smalti_transform frame, RandomPaint *result);

void random_filter(const Generator *generator, RandomFilter *result);
void random_filter_release(RandomFilter *filter);

// NULL if scenes are already nested deeply enough.
smalti_scene *random_inner_scene(const Generator *outer, smalti_point size);

#endif
