/** Filters: graphs of the primitives of W3C Filter Effects Level 1. A layer takes one. */
#ifndef SMALTI_FILTER_H
#define SMALTI_FILTER_H

#include <smalti/canvas.h>

SMALTI_BEGIN_DECLARATIONS

/** A filter has at most this many primitives. Each input of a merge counts as one. */
#define SMALTI_MAX_FILTER_PRIMITIVES 1024u

/** Filtered layers may be nested this deep in one canvas, and twice as deep in one render. */
#define SMALTI_MAX_FILTER_DEPTH 256u

/** A convolution's kernel has at most this many rows and columns. */
#define SMALTI_MAX_KERNEL_SIDE 64u

/** An input is one of these, or the number of an earlier primitive, counted from 1. */
typedef enum smalti_filter_input {
    SMALTI_INPUT_PREVIOUS = 0, /**< For the first primitive, the source. */
    SMALTI_INPUT_SOURCE = -1,
    SMALTI_INPUT_SOURCE_ALPHA = -2
} smalti_filter_input;

typedef enum smalti_primitive_kind {
    SMALTI_PRIMITIVE_BLUR = 0,
    SMALTI_PRIMITIVE_COLOR_MATRIX = 1,
    SMALTI_PRIMITIVE_DROP_SHADOW = 2,
    SMALTI_PRIMITIVE_OFFSET = 3,
    SMALTI_PRIMITIVE_FLOOD = 4,
    SMALTI_PRIMITIVE_COMPOSITE = 5,
    SMALTI_PRIMITIVE_ARITHMETIC = 6,
    SMALTI_PRIMITIVE_MERGE = 7,
    SMALTI_PRIMITIVE_TRANSFER = 8,
    SMALTI_PRIMITIVE_CONVOLVE = 9,
    SMALTI_PRIMITIVE_MORPHOLOGY = 10,
    SMALTI_PRIMITIVE_DISPLACEMENT = 11,
    SMALTI_PRIMITIVE_LIGHTING = 12,
    SMALTI_PRIMITIVE_TURBULENCE = 13,
    SMALTI_PRIMITIVE_IMAGE = 14,
    SMALTI_PRIMITIVE_TILE = 15 /**< Repeats its input's subregion. It has no parameters. */
} smalti_primitive_kind;

/** What lies past the input's subregion. */
typedef enum smalti_edge {
    SMALTI_EDGE_TRANSPARENT = 0,
    SMALTI_EDGE_PAD = 1,
    SMALTI_EDGE_REPEAT = 2,
    SMALTI_EDGE_REFLECT = 3
} smalti_edge;

typedef struct smalti_blur {
    smalti_point sigma; /**< The Gaussian's standard deviation along each axis. */
    smalti_edge edge;
} smalti_blur;

/** The input over a blurred, moved and coloured copy of its alpha. */
typedef struct smalti_drop_shadow {
    smalti_point offset, sigma;
    smalti_color color;
} smalti_drop_shadow;

/** The input onto the second input. */
typedef struct smalti_composite {
    smalti_blend blend;
    smalti_operator composite;
} smalti_composite;

/** Paints each input over those before it. */
typedef struct smalti_merge {
    const int32_t *inputs;
    size_t input_count;
} smalti_merge;

typedef enum smalti_transfer_kind {
    SMALTI_TRANSFER_IDENTITY = 0,
    SMALTI_TRANSFER_TABLE = 1,    /**< Straight lines between evenly spaced values. */
    SMALTI_TRANSFER_DISCRETE = 2, /**< Even steps, one for each value. */
    SMALTI_TRANSFER_LINEAR = 3,   /**< gain * level + offset */
    SMALTI_TRANSFER_GAMMA = 4     /**< gain * level ^ exponent + offset */
} smalti_transfer_kind;

/** A function of one channel of straight colour. A table with no values changes nothing. */
typedef struct smalti_transfer {
    smalti_transfer_kind kind;
    float gain, exponent, offset;
    const float *values;
    size_t value_count;
} smalti_transfer;

/** The weights are one pixel apart at any scale, and the last weighs the upper left pixel. */
typedef struct smalti_convolve {
    uint32_t columns, rows;
    const float *weights;
    uint32_t target_x, target_y; /**< Which of the pixels that are weighed is the result's. */
    float divisor;               /**< 0 for the sum of the weights, or for 1 if that is 0. */
    float bias;
    smalti_edge edge;
    bool preserves_alpha;
} smalti_convolve;

typedef struct smalti_morphology {
    smalti_point radius;
    bool dilates; /**< Takes each channel's highest value, and not its lowest. */
} smalti_morphology;

/** Reads the input from up to half of `scale` away, as two channels of the second input say. */
typedef struct smalti_displacement {
    smalti_point scale;
    uint32_t x_channel, y_channel; /**< 0 to 3 for red, green, blue and alpha. */
} smalti_displacement;

typedef enum smalti_light {
    SMALTI_LIGHT_DISTANT = 0,
    SMALTI_LIGHT_POINT = 1,
    SMALTI_LIGHT_SPOT = 2
} smalti_light;

/** z points at the viewer. */
typedef struct smalti_point_3d {
    double x, y, z;
} smalti_point_3d;

/** Lights the input's alpha as a map of heights. */
typedef struct smalti_lighting {
    smalti_light light;
    smalti_color color;       /**< Its alpha is not used. */
    smalti_point_3d position; /**< For a distant light, the direction towards it. */
    smalti_point_3d target;   /**< What a spot light points at. */
    double cone_angle;        /**< From a spot light's axis to its edge; 0 for no edge. */
    float spot_exponent;
    float surface_scale; /**< The height of full alpha, in pixels. */
    float gain;
    float shininess; /**< The specular exponent; 0 for diffuse lighting. */
} smalti_lighting;

/** Perlin noise, as SVG defines it. Octaves after the sixteenth are too faint to show. */
typedef struct smalti_turbulence {
    smalti_point frequency;
    uint32_t octaves;
    int32_t seed;
    bool is_fractal; /**< Sums the noise, and not its magnitude. */
    bool stitches;   /**< Makes opposite sides of the subregion match. */
} smalti_turbulence;

/** Any drawing, as a result. */
typedef struct smalti_filter_image {
    smalti_scene *scene;
    const smalti_transform *transform; /**< From the scene's units to the filter's. */
} smalti_filter_image;

typedef struct smalti_primitive {
    smalti_primitive_kind kind;
    int32_t input, second_input;
    smalti_color_space space;     /**< Where it computes: sRGB or linear. */
    const smalti_rect *subregion; /**< Clips its result, to whole pixels; NULL for the region. */
    /** The member that `kind` names. */
    __extension__ union {
        smalti_blur blur;
        /** A row for each of straight red, green, blue and alpha: four factors, and a term. */
        float color_matrix[20];
        smalti_drop_shadow drop_shadow;
        smalti_point offset; /**< Rounded to whole pixels. */
        smalti_color flood;
        smalti_composite composite;
        /** The factors of the product of the inputs, of the first, of the second, and of 1. */
        float arithmetic[4];
        smalti_merge merge;
        smalti_transfer transfer[4]; /**< Red, green, blue and alpha. */
        smalti_convolve convolve;
        smalti_morphology morphology;
        smalti_displacement displacement;
        smalti_lighting lighting;
        smalti_turbulence turbulence;
        smalti_filter_image image;
    };
    uint64_t reserved[4];
} smalti_primitive;

/** Its result is that of the last primitive; with none it is transparent. Lengths and axes are
 *  those of the transform in force when the layer begins. All is copied on use. */
struct smalti_filter {
    const smalti_primitive *primitives;
    size_t primitive_count;
    const smalti_rect *region; /**< Clips the source and every result; NULL for no limit. */
    uint64_t reserved[4];
};

/** Each begins a layer whose filter is one primitive in sRGB. smalti_canvas_end_layer ends it. */
SMALTI_API void smalti_canvas_begin_blur(smalti_canvas *canvas, double sigma);
SMALTI_API void smalti_canvas_begin_drop_shadow(smalti_canvas *canvas, double x, double y,
                                                double sigma, smalti_color color);
SMALTI_API void smalti_canvas_begin_color_matrix(smalti_canvas *canvas, const float matrix[20]);

/** Frosted glass: blurs what lies beneath `shape`, as a layer with that clip and backdrop does. */
SMALTI_API void smalti_canvas_blur_backdrop(smalti_canvas *canvas, const smalti_path *shape,
                                            double sigma);

SMALTI_END_DECLARATIONS

#endif
