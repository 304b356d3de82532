#include "svg/effects.h"

#include "svg/filter/apply_filter.h"
#include "svg/omissions.h"

typedef struct {
    double opacity; // What is left for the element's paint to apply.
    ClipKind clip;
    bool has_layer;
} Effects;

static bool needs_own_layer(const Painter *painter, const Style *style) {
    return style->blend != SMALTI_BLEND_NORMAL || style->isolated ||
           is_usable_mask(painter, style->mask);
}

// Producers often wrap each clipped shape in a group of its own.
static bool wraps_one_draw(const Instance *group) {
    Node *child = group->node->first_child;
    if (!node_is(group->node, ELEMENT_G) || has_filter(group->style) || !child || child->next ||
        role_of(child) != ROLE_SHAPE) {
        return false;
    }
    Style style;
    compute_style(group->document, child, group->style, &style);
    Instance shape = *group;
    shape.node = child;
    shape.style = &style;
    return style.blend == SMALTI_BLEND_NORMAL && !style.mask && !has_filter(&style) &&
           shape_draws_once(&shape);
}

static bool draws_once(Painter *painter, const Instance *instance) {
    if (has_filter(instance->style)) {
        return false;
    }
    if (role_of(instance->node) == ROLE_IMAGE) {
        return image_draws_once(painter, instance);
    }
    return instance->path && shape_draws_once(instance);
}

// With one draw, opacity folds into the paint and a clip into the coverage.
static bool needs_layer(Painter *painter, const Instance *instance, const Effects *effects) {
    if (effects->clip == CLIP_AS_MASK ||
        (!instance->clipping && needs_own_layer(painter, instance->style))) {
        return true;
    }
    if (effects->opacity < 1) {
        return !draws_once(painter, instance);
    }
    return effects->clip == CLIP_ONE_PATH && !draws_once(painter, instance) &&
           !wraps_one_draw(instance);
}

void release_clip(const Painter *painter, HeldClip *held) {
    if (held->element) {
        smalti_canvas_restore(painter->canvas);
        held->element = NULL;
    }
}

static bool is_clipped_by(const Instance *instance, const HeldClip *held) {
    return held->element && held->element == instance->style->clip_path.element &&
           spans_equal(SPAN_OVER(held->user_space), SPAN_OVER(instance->transform));
}

// Returns false if nothing of the element can show; then end_effects is not called.
static bool begin_effects(Painter *painter, const Instance *instance, HeldClip *held,
                          Effects *effects) {
    const Style *style = instance->style;
    *effects = (Effects){instance->clipping ? 1 : style->opacity, .clip = CLIP_ONE_PATH};
    if (is_clipped_by(instance, held) && !needs_layer(painter, instance, effects)) {
        return effects->opacity > 0;
    }
    release_clip(painter, held);
    ClipPath clip = {0};
    effects->clip = plan_clip(painter, instance, style->clip_path, &clip);
    if (effects->opacity == 0 || effects->clip == CLIP_HIDES_ALL) {
        return false;
    }
    effects->has_layer = needs_layer(painter, instance, effects);
    if (effects->clip == CLIP_ONE_PATH) {
        place_clip(painter, &clip);
    }
    if (effects->has_layer) {
        smalti_layer layer = {.blend = instance->clipping ? SMALTI_BLEND_NORMAL : style->blend,
                              .clip = clip.path};
        smalti_canvas_begin_layer(painter->canvas, (float)effects->opacity, &layer);
        effects->opacity = 1;
    } else if (effects->clip == CLIP_ONE_PATH) {
        smalti_canvas_save(painter->canvas);
        smalti_canvas_clip(painter->canvas, clip.path);
    }
    return true;
}

// A clip that depends on the element's bounding box serves no other.
static void hold_or_restore_clip(const Painter *painter, const Instance *instance, HeldClip *held) {
    const Node *element = instance->style->clip_path.element;
    if (held->element || (element && !has_box_units(element, ATTRIBUTE_CLIP_PATH_UNITS, false))) {
        *held = (HeldClip){element, instance->transform};
    } else {
        smalti_canvas_restore(painter->canvas);
    }
}

static void end_effects(Painter *painter, const Instance *instance, HeldClip *held,
                        const Effects *effects) {
    if (effects->clip == CLIP_AS_MASK) {
        mask_with_clip(painter, instance, instance->style->clip_path);
    }
    if (!instance->clipping) {
        mask_with_element(painter, instance, instance->style->mask);
    }
    if (effects->has_layer) {
        smalti_canvas_end_layer(painter->canvas);
    } else if (effects->clip == CLIP_ONE_PATH) {
        hold_or_restore_clip(painter, instance, held);
    }
}

void draw_with_effects(Painter *painter, const Instance *instance, HeldClip *held,
                       DrawContent *draw, void *context) {
    Effects effects;
    if (!begin_effects(painter, instance, held, &effects)) {
        return;
    }
    warn_of_ignored_style(instance);
    FilterOutcome outcome = has_filter(instance->style) && !instance->clipping
                                ? begin_filter(painter, instance)
                                : FILTER_NOT_BEGUN;
    if (outcome != FILTER_HIDES_CONTENT) {
        draw(painter, instance, effects.opacity, context);
    }
    if (outcome == FILTER_BEGUN) {
        end_filter(painter, instance);
    }
    end_effects(painter, instance, held, &effects);
}
