// The encoded scene: an array of draws, and an array of 32-bit words that holds the records they
// refer to by offset. Offset 0 means none. The names below give each field's place in its record.
#ifndef SMALTI_SHARED_ENCODING_H
#define SMALTI_SHARED_ENCODING_H

#include "dialect.h"

STRUCT(Draw) {
    uint flags;
    uint path; // None covers the whole of the scope.
    uint transform;
    uint stroke; // None fills.
    uint paint;  // For ACTION_END_LAYER, a layer record.
    uint scope;  // The clip or layer that holds the draw, or that it begins or ends.
};
#define DRAW_WORDS 6u

#define DRAW_ACTION_MASK 7u
#define ACTION_PAINT 0u
#define ACTION_BEGIN_CLIP 1u
#define ACTION_END_CLIP 2u
#define ACTION_BEGIN_LAYER 3u
#define ACTION_END_LAYER 4u
#define DRAW_EVEN_ODD 8u
#define DRAW_ALIASED 16u
#define DRAW_OCCLUDES 32u // Opaque, and inside no clip or layer.
// A simple clip, whose end has its path too. Both can then be dropped from a tile that it covers.
#define DRAW_SIMPLE_CLIP 0x400u
#define DRAW_PAINT_MASK 0x1c0u
#define PAINT_COLOR 0x000u
#define PAINT_LINEAR 0x040u
#define PAINT_RADIAL 0x080u
#define PAINT_CONIC 0x0c0u
#define PAINT_IMAGE 0x100u
#define PAINT_BLURRED_RECT 0x140u

// What a scene uses. The GPU leaves the code for the rest out of its kernels.
#define EFFECT_STROKES 1u
#define EFFECT_CLIPS 2u
#define EFFECT_LAYERS 4u
#define EFFECT_GRADIENTS 8u
#define EFFECT_OTHERS 16u // Images, blurred rectangles, point samples and wide targets.

// A path: its header, one word for each segment, then the points. Neighbouring segments share a
// point. A closed subpath has its count of segments before its first point and after its last.
#define PATH_SEGMENT_COUNT 0u
#define PATH_BOUNDS 1u
#define PATH_SEGMENTS 5u

// A segment's word. Its high bits are the offset of its first point from the start of the path.
#define SEGMENT_DEGREE_MASK 3u // 0 is a subpath of no length, which only caps can show.
#define SEGMENT_FIRST 4u
#define SEGMENT_LAST 8u
#define SEGMENT_CLOSED 16u
#define SEGMENT_FILL_ONLY 32u // The line that closes an open subpath.
#define SEGMENT_OFFSET_SHIFT 6u

// A transform: a b c d, then the translation as a float and what that float leaves over.
#define TRANSFORM_ORIGIN 4u
#define TRANSFORM_REMAINDER 6u
#define TRANSFORM_WORDS 8u

// A scope: bounds in the scene's units that hold those of all scopes inside it.
#define SCOPE_BOUNDS 0u
#define SCOPE_IS_BOUNDED 4u
#define SCOPE_WORDS 5u

#define STROKE_HALF_WIDTH 0u
#define STROKE_MITER_LIMIT 1u
#define STROKE_REACH 2u // How far the outline can be from the path, in half widths.
#define STROKE_STYLE 3u
#define STROKE_PATTERN 4u
#define STROKE_DASHING 5u // One dashing record for each segment of the path.
#define STROKE_WORDS 6u

#define STYLE_CAP_MASK 3u
#define CAP_BUTT 0u
#define CAP_ROUND 1u
#define CAP_SQUARE 2u
#define STYLE_JOIN_SHIFT 2u
#define JOIN_MITER 0u
#define JOIN_ROUND 1u
#define JOIN_BEVEL 2u
#define JOIN_MITER_CLIP 3u
#define STYLE_IN_PIXELS 16u

// A dash pattern, with the start and end of each dash within the period.
#define PATTERN_DASH_COUNT 0u
#define PATTERN_PERIOD 1u
#define PATTERN_DASHES 2u

// Which dashes lie on one segment.
#define DASHING_LENGTH 0u
#define DASHING_PHASE 1u // Where in the period the segment starts.
#define DASHING_FIRST 2u // The pattern's first dash that touches it; may be in the next period.
#define DASHING_COUNT 3u // How many do, above the two flags below.
#define DASHING_WORDS 4u
#define DASH_ENTERS 1u // The first dash goes on from the segment before.
#define DASH_LEAVES 2u // The last dash goes on into the segment after.
#define DASHING_COUNT_SHIFT 2u

// PAINT_COLOR is four premultiplied floats. Every other paint starts with a transform record, whose
// translation is the paint's origin in the scene and whose linear part maps scene to paint.
#define PAINT_OPACITY 8u
#define PAINT_OPTIONS 9u

#define OPTION_EXTEND_Y_SHIFT 2u
#define OPTION_METHOD_SHIFT 4u // A gradient's space, or an image's sampling.
#define OPTION_PREMULTIPLIED 64u
#define OPTION_DITHER 128u
#define EXTEND_PAD 0u
#define EXTEND_REPEAT 1u
#define EXTEND_REFLECT 2u
#define SPACE_SRGB 0u
#define SPACE_LINEAR 1u
#define SPACE_OKLAB 2u
#define SAMPLING_BILINEAR 0u
#define SAMPLING_NEAREST 1u
#define SAMPLING_BICUBIC 2u

// A linear gradient runs along x from 0 to 1. A radial one has its first circle at the origin and
// its second on the x axis. A conic one starts at the x axis.
#define RADIAL_DISTANCE 10u
#define RADIAL_START_RADIUS 11u
#define RADIAL_GROWTH 12u
#define RADIAL_SQUARE_TERM 13u // distance² - growth², or 0 where that is nearly so.
#define CONIC_SWEEPS_PER_TURN 10u
#define GRADIENT_STOP_COUNT 14u
#define GRADIENT_STOPS 15u
#define STOP_OFFSET 0u
#define STOP_INVERSE_WIDTH 1u // Of the way to the next stop; 0 for none.
#define STOP_COLOR 2u         // In the gradient's space.
#define STOP_WORDS 6u

#define IMAGE_SLOT 10u
#define IMAGE_SOURCE 11u // x, y, width, height; a width of 0 maps the whole image to a unit square.
#define IMAGE_PAINT_WORDS 15u

// A blurred rectangle has its centre at the origin.
#define BLUR_HALF_SIZE 10u
#define BLUR_RADIUS 12u
#define BLUR_SIGMA 13u
#define BLUR_COLOR 14u
#define BLUR_WORDS 18u

// The modes have the values of the public enums; the mask is smalti_mask's.
#define LAYER_OPACITY 0u
#define LAYER_BLEND 1u
#define LAYER_OPERATOR 2u
#define LAYER_MASK 3u
#define LAYER_WORDS 4u

// How a target's pixels are stored.
#define FORMAT_BGRA 1u
#define FORMAT_PREMULTIPLIED 2u
#define FORMAT_WIDE 4u // Two words: premultiplied RGBA of 16 bits each.
#define FORMAT_LOAD 8u // Drawing starts from the target's own pixels, and not from the background.

#endif
