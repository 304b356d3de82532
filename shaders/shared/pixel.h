// Premultiplied colour: coverage, painting over, colour spaces, and the one rounding on output.
#ifndef SMALTI_SHARED_PIXEL_H
#define SMALTI_SHARED_PIXEL_H

#include "coverage.h"
#include "lane.h"

STRUCT(Pixel) {
    Lane red, green, blue, alpha;
};

FUNCTION Pixel pixel_of(Lane red, Lane green, Lane blue, Lane alpha) {
    Pixel pixel = {red, green, blue, alpha};
    return pixel;
}

FUNCTION Pixel clear_pixel(void) {
    return pixel_of(lane_of(0.0f), lane_of(0.0f), lane_of(0.0f), lane_of(0.0f));
}

FUNCTION Pixel load_color(Words color) {
    return pixel_of(lane_of(load_float(color, 0u)), lane_of(load_float(color, 1u)),
                    lane_of(load_float(color, 2u)), lane_of(load_float(color, 3u)));
}

FUNCTION Pixel pixel_scale(Pixel pixel, Lane factor) {
    return pixel_of(pixel.red * factor, pixel.green * factor, pixel.blue * factor,
                    pixel.alpha * factor);
}

FUNCTION Pixel pixel_add(Pixel a, Pixel b) {
    return pixel_of(a.red + b.red, a.green + b.green, a.blue + b.blue, a.alpha + b.alpha);
}

FUNCTION Pixel pixel_weigh(Pixel a, Lane a_weight, Pixel b, Lane b_weight) {
    return pixel_add(pixel_scale(a, a_weight), pixel_scale(b, b_weight));
}

FUNCTION Pixel scale_color(Pixel pixel, Lane factor) {
    return pixel_of(pixel.red * factor, pixel.green * factor, pixel.blue * factor, pixel.alpha);
}

// Alpha within 0 to 1, and colour within 0 to alpha.
FUNCTION Pixel pixel_clamp(Pixel pixel) {
    Lane alpha = lane_saturate(pixel.alpha);
    return pixel_of(lane_min(lane_saturate(pixel.red), alpha),
                    lane_min(lane_saturate(pixel.green), alpha),
                    lane_min(lane_saturate(pixel.blue), alpha), alpha);
}

FUNCTION Pixel unpremultiply(Pixel pixel) {
    return scale_color(pixel, lane_reciprocal(lane_max(pixel.alpha, lane_of(1e-6f))));
}

FUNCTION Lane coverage_of(LaneInt winding, uint flags) {
    if ((flags & DRAW_EVEN_ODD) != 0u) {
        Lane folded = lane_from_int((winding & (2 * FULL_COVER - 1)) - FULL_COVER);
        return 1.0f - lane_abs(folded) * 0.000244140625f;
    }
    return lane_min(lane_abs(lane_from_int(winding)) * 0.000244140625f, lane_of(1.0f));
}

// No coverage leaves the backdrop's bits alone, and a full opaque cover replaces them.
FUNCTION Pixel paint_over(Pixel backdrop, Pixel source, Lane coverage) {
    return pixel_weigh(backdrop, 1.0f - source.alpha * coverage, source, coverage);
}

FUNCTION Pixel add_seamless_sample(Pixel mean, Pixel color) {
    return pixel_add(mean, pixel_scale(color, lane_of(0.0625f)));
}

FUNCTION Lane encode_srgb(Lane light) {
    Lane level = lane_saturate(light);
    return lane_select(level < 0.0031308f, level * 12.92f,
                       lane_power(level, 0.41666666f) * 1.055f - 0.055f);
}

FUNCTION Lane decode_srgb(Lane encoded) {
    Lane level = lane_saturate(encoded);
    return lane_select(level < 0.04045f, level * 0.07739938f,
                       lane_power((level + 0.055f) * 0.9478673f, 2.4f));
}

FUNCTION LaneBits quantize(Lane level, float steps) {
    return lane_unsigned(lane_truncate(level * steps + 0.5f));
}

FUNCTION LaneBits pack_bytes(Pixel pixel, uint format) {
    Pixel level = pixel_clamp(pixel);
    LaneBits alpha = quantize(level.alpha, 255.0f);
    // Dividing would change nothing where a pixel is opaque or rounds to clear.
    if ((format & FORMAT_PREMULTIPLIED) == 0u &&
        lane_any(lane_and(alpha != 0u, level.alpha < 1.0f))) {
        level = pixel_scale(unpremultiply(level),
                            lane_select(alpha == 0u, lane_of(0.0f), lane_of(1.0f)));
    }
    LaneBits red = quantize(level.red, 255.0f);
    LaneBits blue = quantize(level.blue, 255.0f);
    LaneBits ends = (format & FORMAT_BGRA) != 0u ? blue | red << 16u : red | blue << 16u;
    return ends | quantize(level.green, 255.0f) << 8u | alpha << 24u;
}

#define BYTE_LEVEL 0.003921569f

FUNCTION Lane byte_level(LaneBits bytes, uint shift) {
    return lane_from_int(lane_signed(bytes >> shift & 255u)) * BYTE_LEVEL;
}

// Packing the result gives the same bytes, unless colour exceeds a premultiplied or a zero alpha.
FUNCTION Pixel unpack_bytes(LaneBits bytes, uint format) {
    uint red_shift = (format & FORMAT_BGRA) != 0u ? 16u : 0u;
    Pixel pixel = pixel_of(byte_level(bytes, red_shift), byte_level(bytes, 8u),
                           byte_level(bytes, 16u - red_shift), byte_level(bytes, 24u));
    if ((format & FORMAT_PREMULTIPLIED) == 0u) {
        pixel = scale_color(pixel, pixel.alpha);
    }
    return pixel_clamp(pixel);
}

// Word 0 or 1 of a wide pixel.
FUNCTION LaneBits pack_wide(Pixel pixel, uint word) {
    Pixel level = pixel_clamp(pixel);
    return quantize(word == 0u ? level.red : level.blue, 65535.0f) |
           quantize(word == 0u ? level.green : level.alpha, 65535.0f) << 16u;
}

#endif
