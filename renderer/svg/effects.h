// What applies to an element as a whole: opacity, blending, clipping, masking and filters.
#ifndef SMALTI_SVG_EFFECTS_H
#define SMALTI_SVG_EFFECTS_H

#include "svg/painter.h"

typedef enum {
    CLIP_NONE,
    CLIP_HIDES_ALL,
    CLIP_ONE_PATH,
    CLIP_AS_MASK
} ClipKind;

// A clipPath that is left in force on the canvas, since the next sibling often has it too.
typedef struct {
    const Node *element; // NULL if none is.
    smalti_transform user_space;
} HeldClip;

// `opacity` is what is left for the element's paint to apply.
typedef void DrawContent(Painter *painter, const Instance *instance, double opacity, void *context);

// Calls `draw` inside the element's effects and filter, unless nothing of it can show. `held`
// starts as zeros, serves a run of siblings, and is released before anything else is drawn.
void draw_with_effects(Painter *painter, const Instance *instance, HeldClip *held,
                       DrawContent *draw, void *context);
void release_clip(const Painter *painter, HeldClip *held);

// clip.c

typedef struct {
    const smalti_path *path;
    smalti_transform transform;
    smalti_fill_rule rule;
    smalti_antialias antialias;
} ClipPath;

// How `source` clips `user`. The path is filled in only for CLIP_ONE_PATH.
ClipKind plan_clip(Painter *painter, const Instance *user, ClipSource source, ClipPath *clip);

// Readies the canvas for a call that takes the path.
void place_clip(const Painter *painter, const ClipPath *clip);

// Multiplies the open layer by the clip.
void mask_with_clip(Painter *painter, const Instance *user, ClipSource source);

// mask.c

// False for a missing mask, and for a reference that would close a cycle.
bool is_usable_mask(const Painter *painter, const Node *mask);

// Multiplies the open layer by the mask.
void mask_with_element(Painter *painter, const Instance *user, Node *mask);

#endif
