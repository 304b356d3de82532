// An image in memory: its premultiplied pixels, then each mipmap, half the size rounded up.
#ifndef SMALTI_SHARED_IMAGE_LAYOUT_H
#define SMALTI_SHARED_IMAGE_LAYOUT_H

#include "dialect.h"

STRUCT(ImageLevel) {
    Words pixels;
    int width, height;
    uint pixel_words; // 1 for 8 bits a channel, 2 for 16.
};

FUNCTION uint level_words(ImageLevel level) {
    return to_uint(level.width * level.height) * level.pixel_words;
}

FUNCTION bool is_last_level(ImageLevel level) {
    return level.width == 1 && level.height == 1;
}

FUNCTION ImageLevel next_level(ImageLevel level) {
    ImageLevel next = {level.pixels + level_words(level), (level.width + 1) >> 1,
                       (level.height + 1) >> 1, level.pixel_words};
    return next;
}

// A byte of colour as an image stores it.
FUNCTION uint premultiplied_byte(uint level, uint alpha, bool is_straight) {
    return is_straight ? (level * alpha + 127u) / 255u : (level < alpha ? level : alpha);
}

// The pixels of the level above that one pixel covers along an axis, and how much of each.
// The weights add up to the size of the level above.
STRUCT(Footprint) {
    uint first, count;
    uint weights[3];
};

FUNCTION Footprint footprint_of(uint index, uint size, uint size_above) {
    uint start = index * size_above;
    uint end = start + size_above;
    Footprint footprint = {start / size, 0u, {0u, 0u, 0u}};
    for (uint edge = (footprint.first + 1u) * size; start < end; edge += size) {
        footprint.weights[footprint.count++] = (edge < end ? edge : end) - start;
        start = edge;
    }
    return footprint;
}

#endif
