// The pixels of one invocation, which lie side by side, and what each kind of draw does to them.
#include "shared/blend.h"
#include "shared/paint.h"

#define for_each_pixel(i) [[unroll]] for (int i = 0; i < THREAD_PIXELS; i++)

const bool has_clips = (effects & EFFECT_CLIPS) != 0u;
const bool has_layers = (effects & EFFECT_LAYERS) != 0u;
const bool has_gradients = (effects & EFFECT_GRADIENTS) != 0u;
const bool has_others = (effects & EFFECT_OTHERS) != 0u;

Pixel colors[THREAD_PIXELS];
float clip[THREAD_PIXELS];
uint depth;
ivec2 first_pixel; // In the whole picture.

Pixel unpack_pixel(uvec4 words) {
    vec4 color = uintBitsToFloat(words);
    return Pixel(color.r, color.g, color.b, color.a);
}

void fill_pixels(Pixel color) {
    for_each_pixel(i) {
        colors[i] = color;
    }
}

// The stack belongs to the workgroup and not to the tile, so its size does not grow with the
// picture. A level holds the colours of all pixels, and then their clips.
uint stack_level() {
    return config.stack + (gl_WorkGroupID.x * config.stack_depth + depth) * STACK_LEVEL_WORDS;
}

#define stacked_color(i) work_quads[stack_level() / 4u + uint(i) * WORKGROUP_SIZE + thread_index()]
#define stacked_clip(i)                                                                            \
    work[stack_level() + uint(4 * THREAD_PIXELS + i) * WORKGROUP_SIZE + thread_index()]

void open_clip() {
    for_each_pixel(i) {
        clip[i] = 1.0;
    }
}

void push_clip() {
    if (has_clips && depth > 0u) {
        for_each_pixel(i) {
            stacked_clip(i) = floatBitsToUint(clip[i]);
        }
    }
    depth++;
}

void pop_clip() {
    depth--;
    for_each_pixel(i) {
        clip[i] = has_clips && depth > 0u ? uintBitsToFloat(stacked_clip(i)) : 1.0;
    }
}

void begin_layer() {
    for_each_pixel(i) {
        stacked_color(i) =
            floatBitsToUint(vec4(colors[i].red, colors[i].green, colors[i].blue, colors[i].alpha));
    }
    push_clip();
    fill_pixels(clear_pixel());
    open_clip();
}

void end_layer(uint draw, float coverage[THREAD_PIXELS]) {
    pop_clip();
    uint layer = draw_quad(draw, DRAW_PAINT).z;
    for_each_pixel(i) {
        colors[i] = composite_layer(unpack_pixel(stacked_color(i)), colors[i],
                                    coverage[i] * clip[i], layer);
    }
}

Brush load_brush(uint draw, uint flags, uvec4 linear) {
    uvec4 paint = draw_quad(draw, DRAW_PAINT);
    Brush brush;
    brush.paint = paint.z;
    brush.kind = flags & DRAW_PAINT_MASK;
    brush.map = unpack_map(linear, paint.xy);
    if (has_others && brush.kind == PAINT_IMAGE) {
        ImageLevel image = ImageLevel(table[paint.w], int(table[paint.w + 1u]),
                                      int(table[paint.w + 2u]), table[paint.w + 3u]);
        brush.source = make_sampler(brush.paint, image, brush.map);
    }
    return brush;
}

// The loop over the pixels is too long to unroll, so it moves them through one place in turn.
void paint_with_brush(Brush brush, ivec2 pixel, float coverage[THREAD_PIXELS]) {
    [[dont_unroll]] for (int turn = 0; turn < THREAD_PIXELS; turn++) {
        Pixel source = brush_color(brush, pixel.x + turn, pixel.y, has_others);
        Pixel painted = paint_over(colors[0], source, coverage[0]);
        for_each_pixel(i) {
            colors[i] = i + 1 < THREAD_PIXELS ? colors[(i + 1) & (THREAD_PIXELS - 1)] : painted;
            coverage[i] = coverage[(i + 1) & (THREAD_PIXELS - 1)];
        }
    }
}

void paint_pixels(uint draw, uint flags, uvec4 color, float coverage[THREAD_PIXELS]) {
    for_each_pixel(i) {
        coverage[i] = has_clips ? coverage[i] * clip[i] : coverage[i];
    }
    if (has_gradients && (flags & DRAW_PAINT_MASK) != PAINT_COLOR) {
        ivec2 pixel = has_others ? first_pixel - draw_shift(draw) * TILE_SIZE : first_pixel;
        paint_with_brush(load_brush(draw, flags, color), pixel, coverage);
        return;
    }
    for_each_pixel(i) {
        colors[i] = paint_over(colors[i], unpack_pixel(color), coverage[i]);
    }
}

// The depth is checked so that no list, however it came about, can write outside the stack.
void apply_draw(uint draw, uint flags, uvec4 color, int windings[THREAD_PIXELS]) {
    uint action = has_clips || has_layers ? flags & DRAW_ACTION_MASK : ACTION_PAINT;
    int any_winding = 0;
    for_each_pixel(i) {
        any_winding |= windings[i];
    }
    if (action == ACTION_PAINT && any_winding == 0) {
        return;
    }
    float coverage[THREAD_PIXELS];
    for_each_pixel(i) {
        coverage[i] = coverage_of(windings[i], flags);
    }
    if (action == ACTION_PAINT) {
        paint_pixels(draw, flags, color, coverage);
    } else if (has_clips && action == ACTION_BEGIN_CLIP && depth < config.stack_depth) {
        push_clip();
        for_each_pixel(i) {
            clip[i] *= coverage[i];
        }
    } else if (has_clips && action == ACTION_END_CLIP && depth > 0u) {
        pop_clip();
    } else if (has_layers && action == ACTION_BEGIN_LAYER && depth < config.stack_depth) {
        begin_layer();
    } else if (has_layers && action == ACTION_END_LAYER && depth > 0u) {
        end_layer(draw, coverage);
    }
}

// The target holds whole tiles, from the corner of the region, as pairs of words. An invocation's
// two pixels are one pair, or two if they are wide.
uint target_pair(uint pixel_words) {
    uvec2 first = uvec2(first_pixel - region_corner() * TILE_SIZE);
    return 2u * (config.target_start + first.y * config.target_stride) + pixel_words * first.x / 2u;
}

void start_pixels() {
    fill_pixels(Pixel(config.background_red, config.background_green, config.background_blue,
                      config.background_alpha));
    if ((config.format & FORMAT_LOAD) != 0u) {
        uvec2 loaded = target[target_pair(1u)];
        for_each_pixel(i) {
            colors[i] = unpack_bytes(loaded[i], config.format);
        }
    }
}

void store_pixels() {
    if (has_others && (config.format & FORMAT_WIDE) != 0u) {
        for_each_pixel(i) {
            target[target_pair(2u) + uint(i)] =
                uvec2(pack_wide(colors[i], 0u), pack_wide(colors[i], 1u));
        }
    } else {
        target[target_pair(1u)] =
            uvec2(pack_bytes(colors[0], config.format), pack_bytes(colors[1], config.format));
    }
}
