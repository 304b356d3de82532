/** Recording a drawing. */
#ifndef SMALTI_CANVAS_H
#define SMALTI_CANVAS_H

#include <smalti/paint.h>
#include <smalti/path.h>

SMALTI_BEGIN_DECLARATIONS

/** Clips and layers may be nested this deep in all. */
#define SMALTI_MAX_DEPTH 4096u

/** Inner scenes and patterns may be nested this deep in all. A render that would run out of its
 *  caller's stack fails with SMALTI_ERROR_LIMIT: see docs/limits.md. */
#define SMALTI_MAX_SCENE_DEPTH 256u

typedef enum smalti_fill_rule {
    SMALTI_FILL_NONZERO = 0,
    SMALTI_FILL_EVEN_ODD = 1
} smalti_fill_rule;

typedef enum smalti_antialias {
    SMALTI_ANTIALIAS_AREA = 0, /**< The area that a shape covers of each pixel. */
    SMALTI_ANTIALIAS_NONE = 1, /**< Whether it covers the pixel's centre. */
    /** For a whole render only: the mean of 16 samples, so shapes that touch leave no seam. */
    SMALTI_ANTIALIAS_SEAMLESS = 2
} smalti_antialias;

/** The blend modes of W3C Compositing and Blending Level 1. */
typedef enum smalti_blend {
    SMALTI_BLEND_NORMAL = 0,
    SMALTI_BLEND_MULTIPLY = 1,
    SMALTI_BLEND_SCREEN = 2,
    SMALTI_BLEND_OVERLAY = 3,
    SMALTI_BLEND_DARKEN = 4,
    SMALTI_BLEND_LIGHTEN = 5,
    SMALTI_BLEND_COLOR_DODGE = 6,
    SMALTI_BLEND_COLOR_BURN = 7,
    SMALTI_BLEND_HARD_LIGHT = 8,
    SMALTI_BLEND_SOFT_LIGHT = 9,
    SMALTI_BLEND_DIFFERENCE = 10,
    SMALTI_BLEND_EXCLUSION = 11,
    SMALTI_BLEND_HUE = 12,
    SMALTI_BLEND_SATURATION = 13,
    SMALTI_BLEND_COLOR = 14,
    SMALTI_BLEND_LUMINOSITY = 15
} smalti_blend;

/** The Porter-Duff operators, and plus. They act wherever the clips let them, even where the layer
 *  is empty. */
typedef enum smalti_operator {
    SMALTI_OPERATOR_SOURCE_OVER = 0,
    SMALTI_OPERATOR_CLEAR = 1,
    SMALTI_OPERATOR_COPY = 2,
    SMALTI_OPERATOR_DESTINATION = 3,
    SMALTI_OPERATOR_DESTINATION_OVER = 4,
    SMALTI_OPERATOR_SOURCE_IN = 5,
    SMALTI_OPERATOR_DESTINATION_IN = 6,
    SMALTI_OPERATOR_SOURCE_OUT = 7,
    SMALTI_OPERATOR_DESTINATION_OUT = 8,
    SMALTI_OPERATOR_SOURCE_ATOP = 9,
    SMALTI_OPERATOR_DESTINATION_ATOP = 10,
    SMALTI_OPERATOR_XOR = 11,
    SMALTI_OPERATOR_PLUS = 12
} smalti_operator;

typedef enum smalti_mask {
    SMALTI_MASK_ALPHA = 0,
    SMALTI_MASK_LUMINANCE = 1,       /**< Of the encoded sRGB values, times alpha. */
    SMALTI_MASK_LINEAR_LUMINANCE = 2 /**< Of linear light, times alpha. */
} smalti_mask;

/** See filter.h. */
typedef struct smalti_filter smalti_filter;

typedef struct smalti_layer {
    smalti_blend blend;
    smalti_operator composite;
    /** Applied once, as the layer is composited, so lower shapes do not bleed at its edge. It takes
     *  the transform, fill rule and anti-aliasing in force when the layer begins. */
    const smalti_path *clip;
    /** Changes the layer's content, before the clip, the opacity and the blend mode apply. */
    const smalti_filter *filter;
    /** The layer starts with this filter's result. Its source is what this canvas has drawn so far
     *  in the layer around; outside all layers of the scene that is rendered, on the background. */
    const smalti_filter *backdrop;
    uint64_t reserved[4];
} smalti_layer;

/** Records drawing calls. Every call accepts the NULL of a failed smalti_canvas_create.
 *  Until it is destroyed, a canvas keeps its memory and that of its scenes that have been released.
 *  So keep one from frame to frame: frames that are alike then allocate nothing. */
typedef struct smalti_canvas smalti_canvas;

/** The size is the default size of a render. Drawing outside it is kept, for other views. */
SMALTI_API smalti_canvas *smalti_canvas_create(double width, double height);
SMALTI_API void smalti_canvas_destroy(smalti_canvas *canvas);

/** Drops what has been recorded, with any error, and leaves the canvas as new at this size. */
SMALTI_API void smalti_canvas_reset(smalti_canvas *canvas, double width, double height);

/** Ends recording and returns the scene, or NULL if any call on the canvas failed or a save or a
 *  layer is still open. Either way the canvas is left as new. */
SMALTI_API smalti_scene *smalti_canvas_finish(smalti_canvas *canvas, smalti_error *error);

/** Save and restore the transform, the fill rule, the anti-aliasing and the clips. */
SMALTI_API void smalti_canvas_save(smalti_canvas *canvas);
SMALTI_API void smalti_canvas_restore(smalti_canvas *canvas);

/** Each acts on later drawing before the transform already in force does. Under a transform with
 *  no inverse nothing is drawn. */
SMALTI_API void smalti_canvas_transform(smalti_canvas *canvas, smalti_transform transform);
SMALTI_API void smalti_canvas_translate(smalti_canvas *canvas, double x, double y);
SMALTI_API void smalti_canvas_scale(smalti_canvas *canvas, double x, double y);
SMALTI_API void smalti_canvas_rotate(smalti_canvas *canvas, double angle);

SMALTI_API smalti_transform smalti_canvas_get_transform(const smalti_canvas *canvas);
SMALTI_API void smalti_canvas_set_transform(smalti_canvas *canvas, smalti_transform transform);

/** For later fills and clips. */
SMALTI_API void smalti_canvas_set_fill_rule(smalti_canvas *canvas, smalti_fill_rule rule);

/** For later fills, strokes and clips: area or none. */
SMALTI_API void smalti_canvas_set_antialias(smalti_canvas *canvas, smalti_antialias antialias);

/** A NULL paint is opaque black. */
SMALTI_API void smalti_canvas_fill(smalti_canvas *canvas, const smalti_path *path,
                                   const smalti_paint *paint);
SMALTI_API void smalti_canvas_fill_rect(smalti_canvas *canvas, smalti_rect rect,
                                        const smalti_paint *paint);

/** A width of 0 draws nothing. */
SMALTI_API void smalti_canvas_stroke(smalti_canvas *canvas, const smalti_path *path, double width,
                                     const smalti_stroke *stroke, const smalti_paint *paint);

/** Stretches the image, or its source rectangle, over `rect`. */
SMALTI_API void smalti_canvas_draw_image(smalti_canvas *canvas, const smalti_image_paint *image,
                                         smalti_rect rect);

/** A rounded rectangle under a Gaussian blur of standard deviation `sigma`: a shadow. */
SMALTI_API void smalti_canvas_draw_blurred_rect(smalti_canvas *canvas, smalti_rect rect,
                                                double radius, double sigma, smalti_color color);

/** Draws a scene by reference, as if its calls were made here. It is not copied or clipped.
 *  Its non-scaling strokes follow the transform in force, which is their view. */
SMALTI_API void smalti_canvas_draw_scene(smalti_canvas *canvas, smalti_scene *scene);

/** Multiplies the coverage of each later draw, until the restore. It does not isolate. */
SMALTI_API void smalti_canvas_clip(smalti_canvas *canvas, const smalti_path *path);
SMALTI_API void smalti_canvas_clip_rect(smalti_canvas *canvas, smalti_rect rect);

/** Later drawing goes to a transparent layer, which smalti_canvas_end_layer composites as one.
 *  Beginning saves the canvas's state, and ending restores it. */
SMALTI_API void smalti_canvas_begin_layer(smalti_canvas *canvas, float opacity,
                                          const smalti_layer *layer);

/** Begins a layer that is a mask. When it ends, it multiplies all that the layer around it holds
 *  so far: draw the content in a layer, then its mask, then end both. */
SMALTI_API void smalti_canvas_begin_mask(smalti_canvas *canvas, smalti_mask mask);
SMALTI_API void smalti_canvas_end_layer(smalti_canvas *canvas);

SMALTI_END_DECLARATIONS

#endif
