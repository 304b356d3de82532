// A finished scene. shaders/shared/encoding.h describes its draws and words.
#ifndef SMALTI_SCENE_SCENE_H
#define SMALTI_SCENE_SCENE_H

#include <smalti/scene.h>

#include "scene/filter.h"
#include "scene/image.h"
#include "scene/store.h"
#include "shared/encoding.h"

_Static_assert(sizeof(Draw) == DRAW_WORDS * sizeof(uint32_t), "a draw is stored as words");

// A scene that is drawn by reference, or the result of a filter, before the draw at `position`.
typedef struct {
    smalti_scene *scene; // NULL for a filter.
    smalti_transform transform;
    uint32_t position, scope;
    uint32_t first_node, node_count;
    uint32_t source; // Of a filter.
} Instance;

// What an image paint samples: an image, or the cell of a pattern.
typedef struct {
    smalti_image *image;
    smalti_scene *pattern;
    smalti_transform cell_map; // From the unit square of the cell to the scene.
} ImageSlot;

// What a render must know of a scene before it reads any draw. Inner scenes are counted in.
typedef struct {
    Extent bounds;
    bool acts_everywhere; // It has an operator that changes the backdrop outside its bounds.
    uint32_t effects;     // EFFECT_ bits.
    double magnitude;     // No step of mapping a stored point into the scene exceeds this.
    float pixel_reach;
    uint32_t depth;   // Of clips and layers.
    uint32_t nesting; // Of inner scenes, patterns and filtered layers.
    uint64_t draw_count, segment_count;
    uint64_t dash_count, color_glyph_work; // Of its own draws alone.
} Summary;

typedef struct ScenePool ScenePool;

struct smalti_scene {
    Counted counted;
    ScenePool *pool; // Where its memory goes when it is released.
    smalti_scene *next_spare;
    double width, height;
    WordArray words;
    // What records were derived from, where they do not tell it, in the form of the scene file.
    // The offset of one follows the record of a gradient, an image, a blur or a dashed stroke.
    WordArray sources;
    ARRAY(Draw) draws;
    ARRAY(Instance) instances;
    ARRAY(ImageSlot) slots;
    ARRAY(FilterNode) nodes;
    Summary summary;
};

static inline Stretch whole_scene(const smalti_scene *scene) {
    return (Stretch){0, (uint32_t)scene->draws.count, 0, (uint32_t)scene->instances.count};
}

// A unit square that shows the whole of image slot 0, pixel for pixel. NULL if memory ran out.
smalti_scene *stamp_scene_create(void);

// Releases the scenes and images that it refers to, and empties the arrays that held them.
void scene_release_references(smalti_scene *scene);
void scene_free_arrays(smalti_scene *scene);

#endif
