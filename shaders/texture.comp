// Makes one level of a caller's texture an image in the resident buffer: the first by fetching and
// rounding its texels, and each mipmap from the level above. One invocation a pixel.
// A texture has at most 2^24 pixels, so the weighted sum of bytes fits 32 bits.
#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_samplerless_texture_functions : require

layout(std430, binding = 2) buffer Resident {
    uint resident[];
};

uint load_word(uint words, uint index) {
    return resident[words + index];
}

#include "shared/control.h"
#include "shared/image_layout.h"

layout(local_size_x = LEVEL_BLOCK) in;

layout(binding = 6) uniform texture2D source;

layout(push_constant) uniform Constants {
    LevelConstants constants;
};

const uvec4 BYTE_SHIFTS = uvec4(0u, 8u, 16u, 24u);

uvec4 fetch_bytes(uvec2 pixel) {
    vec4 texel = texelFetch(source, min(ivec2(pixel), textureSize(source, 0) - 1), 0);
    uvec4 bytes = uvec4(min(max(texel, vec4(0.0)), vec4(1.0)) * vec4(255.0) + vec4(0.5));
    for (int channel = 0; channel < 3; channel++) {
        bytes[channel] = premultiplied_byte(bytes[channel], bytes.a, constants.is_straight != 0u);
    }
    return bytes;
}

uvec4 shrink_bytes(uvec2 pixel) {
    ImageEntry above = constants.above;
    Footprint across = footprint_of(pixel.x, constants.level.width, above.width);
    Footprint down = footprint_of(pixel.y, constants.level.height, above.height);
    uvec4 sums = uvec4(0u);
    for (uint j = 0u; j < down.count; j++) {
        for (uint i = 0u; i < across.count; i++) {
            uint word = load_word(above.pixels, (down.first + j) * above.width + across.first + i);
            sums += down.weights[j] * across.weights[i] * (uvec4(word) >> BYTE_SHIFTS & 255u);
        }
    }
    uint total = above.width * above.height;
    return (sums + total / 2u) / total;
}

void main() {
    ImageEntry level = constants.level;
    for (uint index = gl_GlobalInvocationID.x; index < level.width * level.height;
         index += gl_NumWorkGroups.x * LEVEL_BLOCK) {
        uvec2 pixel = uvec2(index % level.width, index / level.width);
        uvec4 bytes = constants.above.width == 0u ? fetch_bytes(pixel) : shrink_bytes(pixel);
        bytes <<= BYTE_SHIFTS;
        resident[level.pixels + index] = bytes.r | bytes.g | bytes.b | bytes.a;
    }
}
