/** What a shape is painted with, and how a stroke is shaped. */
#ifndef SMALTI_PAINT_H
#define SMALTI_PAINT_H

#include <smalti/image.h>
#include <smalti/scene.h>

SMALTI_BEGIN_DECLARATIONS

/** Encoded sRGB with straight alpha. Each part is clamped to 0 to 1. */
typedef struct smalti_color {
    float red, green, blue, alpha;
} smalti_color;

/** From 0xRRGGBB. */
SMALTI_API smalti_color smalti_rgb(uint32_t rgb);
SMALTI_API smalti_color smalti_rgba(uint32_t rgb, float alpha);

/** What lies past the end of a gradient or the edge of an image. */
typedef enum smalti_extend {
    SMALTI_EXTEND_PAD = 0,
    SMALTI_EXTEND_REPEAT = 1,
    SMALTI_EXTEND_REFLECT = 2
} smalti_extend;

typedef enum smalti_gradient_kind {
    SMALTI_GRADIENT_LINEAR = 0, /**< From `start` to `end`. */
    SMALTI_GRADIENT_RADIAL = 1, /**< From the circle at `start` to the circle at `end`. */
    SMALTI_GRADIENT_CONIC = 2   /**< Around `start`, from `start_angle` through `sweep_angle`. */
} smalti_gradient_kind;

typedef enum smalti_color_space {
    SMALTI_SPACE_SRGB = 0,
    SMALTI_SPACE_LINEAR = 1,
    SMALTI_SPACE_OKLAB = 2
} smalti_color_space;

typedef struct smalti_stop {
    double offset; /**< Clamped to 0 to 1 and to the stop before. Equal offsets are a hard edge. */
    smalti_color color;
} smalti_stop;

/** A gradient whose start and end are the same paints its last stop. */
typedef struct smalti_gradient {
    smalti_gradient_kind kind;
    smalti_extend extend;
    smalti_point start, end;
    double start_radius, end_radius;
    double start_angle;
    double sweep_angle; /**< Positive; 0 for a whole turn. */
    const smalti_stop *stops;
    size_t stop_count;
    smalti_color_space space; /**< Where colours are interpolated. */
    bool premultiplied;       /**< Interpolate as CSS does, and not as SVG does. */
    bool dither;
    uint64_t reserved[4];
} smalti_gradient;

/** Bilinear and bicubic (Catmull-Rom) sampling use mipmaps where the image is shrunk. */
typedef enum smalti_sampling {
    SMALTI_SAMPLING_BILINEAR = 0,
    SMALTI_SAMPLING_NEAREST = 1,
    SMALTI_SAMPLING_BICUBIC = 2
} smalti_sampling;

/** An image with the corner of `source` at the origin, and one unit to a pixel. */
typedef struct smalti_image_paint {
    smalti_image *image;
    smalti_region source; /**< The part that is drawn and extended; zero for the whole. */
    smalti_sampling sampling;
    smalti_extend extend_x, extend_y;
    uint64_t reserved[4];
} smalti_image_paint;

/** A scene, cut to its size, that repeats both ways. It is drawn at device resolution, up to
 *  8,192 px a side and 2^23 pixels; a larger cell is stretched, and so blurred. */
typedef struct smalti_pattern_paint {
    smalti_scene *cell;
    uint64_t reserved[4];
} smalti_pattern_paint;

/** The colour, unless one of `gradient`, `image` and `pattern` is set. All is copied on use. */
typedef struct smalti_paint {
    smalti_color color;
    const smalti_gradient *gradient;
    const smalti_image_paint *image;
    const smalti_pattern_paint *pattern;
    const smalti_transform *transform; /**< From the paint's space to the path's. */
    const float *opacity;              /**< Multiplies the paint's alpha. */
    uint64_t reserved[4];
} smalti_paint;

typedef enum smalti_cap {
    SMALTI_CAP_BUTT = 0,
    SMALTI_CAP_ROUND = 1,
    SMALTI_CAP_SQUARE = 2
} smalti_cap;

typedef enum smalti_join {
    SMALTI_JOIN_MITER = 0, /**< A bevel past the miter limit. */
    SMALTI_JOIN_ROUND = 1,
    SMALTI_JOIN_BEVEL = 2,
    SMALTI_JOIN_MITER_CLIP = 3 /**< Cut off at the miter limit. */
} smalti_join;

/** The units of a stroke's width. */
typedef enum smalti_stroke_units {
    SMALTI_STROKE_PATH_UNITS = 0,
    /** Non-scaling: width and dashes ignore the canvas's transform, and follow the view's. */
    SMALTI_STROKE_CANVAS_UNITS = 1,
    /** Pixels under any transform and view, so a width of 1 is a hairline. Dashes stay in the
     *  path's units. */
    SMALTI_STROKE_PIXELS = 2
} smalti_stroke_units;

typedef struct smalti_stroke {
    smalti_cap cap;
    smalti_join join;
    double miter_limit;   /**< At least 1; 0 for 4. */
    const double *dashes; /**< On and off lengths, none negative. An odd list is used twice. */
    size_t dash_count;
    double dash_offset;
    smalti_stroke_units units;
    uint64_t reserved[4];
} smalti_stroke;

SMALTI_END_DECLARATIONS

#endif
