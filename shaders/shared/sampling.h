// Samples an image, by gathering pixels and weighing them: no texture unit takes part.
#ifndef SMALTI_SHARED_SAMPLING_H
#define SMALTI_SHARED_SAMPLING_H

#include "image_layout.h"
#include "pixel.h"

// The source rectangle along one axis of one mipmap.
STRUCT(SourceAxis) {
    float start, size;
    float scale; // From the paint's units to this mipmap's pixels.
    uint extend;
};

STRUCT(Sampler) {
    ImageLevel level;
    SourceAxis across, down;
    uint sampling;
};

// `source` is the start and size in the whole image's pixels, and `span` the size in paint units.
FUNCTION SourceAxis source_axis(Vec source, float span, int image_size, int level_size,
                                uint extend) {
    SourceAxis axis = {source.x, source.y, 1.0f, extend};
    if (level_size != image_size) {
        float shrink = to_float(level_size) * reciprocal(to_float(image_size));
        int start = int_min(floor_to_int(source.x * shrink + 0.5f), level_size - 1);
        int end =
            int_clamp(floor_to_int((source.x + source.y) * shrink + 0.5f), start + 1, level_size);
        axis.start = to_float(start);
        axis.size = to_float(end - start);
    }
    axis.scale = axis.size == span ? 1.0f : axis.size * reciprocal(span);
    return axis;
}

// Takes the mipmap that is shrunk by less than 2. Where one axis is shrunk over 4 times more than
// the other, it aliases a little so that the other is not blurred.
FUNCTION Sampler make_sampler(Words paint, ImageLevel image, Affine map) {
    uint options = load_word(paint, PAINT_OPTIONS);
    Vec corner = load_vec(paint, IMAGE_SOURCE);
    Vec size = load_vec(paint, IMAGE_SOURCE + 2u);
    Vec span = size;
    bool is_pattern = size.x == 0.0f;
    if (is_pattern) {
        size = vec_of(to_float(image.width), to_float(image.height));
        span = vec_of(1.0f, 1.0f);
    }
    float shrink_x = vec_length(vec_of(map.a, map.c));
    float shrink_y = vec_length(vec_of(map.b, map.d));
    float shrink = float_min(float_max(shrink_x, shrink_y), 4.0f * float_min(shrink_x, shrink_y));
    uint sampling = options >> OPTION_METHOD_SHIFT & 3u;
    ImageLevel level = image;
    bool uses_mipmaps = !is_pattern && sampling != SAMPLING_NEAREST;
    while (uses_mipmaps && shrink > 1.99f && !is_last_level(level)) {
        level = next_level(level);
        shrink *= 0.5f;
    }
    Sampler result = {
        level,
        source_axis(vec_of(corner.x, size.x), span.x, image.width, level.width, options & 3u),
        source_axis(vec_of(corner.y, size.y), span.y, image.height, level.height,
                    options >> OPTION_EXTEND_Y_SHIFT & 3u),
        sampling};
    return result;
}

// The column or row of the mipmap for a whole number that may lie outside the source.
FUNCTION LaneInt extend_index(SourceAxis axis, Lane index) {
    Lane inside = index;
    if (axis.extend != EXTEND_PAD) {
        float period = axis.extend == EXTEND_REPEAT ? axis.size : 2.0f * axis.size;
        inside = index - period * lane_floor((index + 0.5f) * reciprocal(period));
        inside = lane_select(inside < axis.size, inside, period - 1.0f - inside);
    }
    return lane_truncate(lane_clamp(inside, 0.0f, axis.size - 1.0f) + axis.start);
}

FUNCTION Lane channel_of(LaneBits word, uint shift, uint mask) {
    return lane_from_int(lane_signed(word >> shift & mask));
}

#define WIDE_LEVEL 1.5259022e-5f

FUNCTION Pixel unpack_wide(LaneBits low, LaneBits high) {
    return pixel_of(channel_of(low, 0u, 65535u), channel_of(low, 16u, 65535u),
                    channel_of(high, 0u, 65535u), channel_of(high, 16u, 65535u));
}

FUNCTION Pixel unpack_narrow(LaneBits word) {
    return pixel_of(channel_of(word, 0u, 255u), channel_of(word, 8u, 255u),
                    channel_of(word, 16u, 255u), channel_of(word, 24u, 255u));
}

#ifdef VULKAN

#define gather_wide(pixels, index)                                                                 \
    unpack_wide(lane_gather(pixels, index + index), lane_gather(pixels + 1u, index + index))

#else

#define ALTERNATE_WORD(lane, first) (2 * (lane) + (first))

// Takes wide pixels as they lie in memory.
FUNCTION Pixel unpack_pairs(LaneBits early, LaneBits late) {
    return unpack_wide(lane_shuffle(early, late, ALTERNATE_WORD, 0),
                       lane_shuffle(early, late, ALTERNATE_WORD, 1));
}

FUNCTION Pixel gather_wide(Words pixels, LaneInt index) {
    uint64_t pairs[LANE_COUNT];
    LaneBits halves[2];
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        memcpy(&pairs[lane], pixels + 2 * (int64_t)index[lane], sizeof *pairs);
    }
    memcpy(&halves[0], pairs, sizeof *halves);
    memcpy(&halves[1], pairs + LANE_COUNT / 2, sizeof *halves);
    return unpack_pairs(halves[0], halves[1]);
}

#endif

FUNCTION Pixel fetch_pixel(ImageLevel level, LaneInt column, LaneInt row) {
    LaneInt index = row * level.width + column;
    if (level.pixel_words == 1u) {
        return unpack_narrow(lane_gather(level.pixels, index));
    }
    return gather_wide(level.pixels, index);
}

// The tent for bilinear sampling, and the Catmull-Rom spline for bicubic.
FUNCTION Lane tap_weight(Lane offset, uint sampling) {
    Lane x = lane_abs(offset);
    if (sampling == SAMPLING_BICUBIC) {
        return lane_select(x < 1.0f, (1.5f * x - 2.5f) * x * x + 1.0f,
                           ((2.5f - 0.5f * x) * x - 4.0f) * x + 2.0f);
    }
    return sampling == SAMPLING_BILINEAR ? 1.0f - x : lane_of(1.0f);
}

// A coordinate of the paint's space, among the centres of the mipmap's pixels.
FUNCTION Lane source_position(SourceAxis axis, Lane coordinate) {
    return lane_clamp(coordinate * axis.scale, -4e6f, 4e6f) - 0.5f;
}

FUNCTION Lane first_tap(Lane position, int taps) {
    return lane_floor(position + (1.0f - 0.5f * to_float(taps)));
}

FUNCTION Pixel sum_to_color(Pixel sum, uint pixel_words) {
    return pixel_clamp(pixel_scale(sum, lane_of(pixel_words == 1u ? BYTE_LEVEL : WIDE_LEVEL)));
}

FUNCTION Pixel sample_image(Sampler source, Lane x, Lane y) {
    int taps =
        source.sampling == SAMPLING_NEAREST ? 1 : (source.sampling == SAMPLING_BICUBIC ? 4 : 2);
    Lane across = source_position(source.across, x);
    Lane down = source_position(source.down, y);
    Lane first_column = first_tap(across, taps);
    Lane first_row = first_tap(down, taps);
    Pixel sum = clear_pixel();
    for (int j = 0; j < taps; j++) {
        Lane row = first_row + to_float(j);
        LaneInt source_row = extend_index(source.down, row);
        Lane row_weight = tap_weight(down - row, source.sampling);
        for (int i = 0; i < taps; i++) {
            Lane column = first_column + to_float(i);
            Pixel tap = fetch_pixel(source.level, extend_index(source.across, column), source_row);
            Lane weight = row_weight * tap_weight(across - column, source.sampling);
            sum = pixel_add(sum, pixel_scale(tap, weight));
        }
    }
    return sum_to_color(sum, source.level.pixel_words);
}

#endif
