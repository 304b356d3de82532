// Turns the arguments of canvas calls into records. Nothing here flattens, strokes or cuts dashes.
#ifndef SMALTI_SCENE_ENCODE_H
#define SMALTI_SCENE_ENCODE_H

#include "scene/canvas_list.h"

// Under a transform of any other gain, a path's points are scaled before they are stored.
#define LARGEST_PLAIN_GAIN 0x1p20

// Floats resolve a thousandth of a unit up to here.
#define PRECISE_MAGNITUDE 16384.0

// It allows for the rounding of a gain that was plain.
static inline bool gain_suits_stored_points(double gain) {
    return gain == 0 || (gain <= 2 * LARGEST_PLAIN_GAIN && gain >= 0.5 / LARGEST_PLAIN_GAIN);
}

static inline bool is_plain_gain(double gain) {
    return gain <= LARGEST_PLAIN_GAIN && gain >= 1 / LARGEST_PLAIN_GAIN;
}

smalti_status check_path(smalti_canvas *canvas, const smalti_path *path);

static inline bool is_recent_transform(const Recent *recent, const smalti_transform *transform) {
    const smalti_transform *last = &recent->transform.given;
    return bits_are_zero(linear_difference(last, transform) |
                         pair_difference(&last->e, &transform->e));
}

// A shape is often filled, stroked and clipped to in a row.
static inline bool is_recent_path(const smalti_canvas *canvas, const smalti_path *path,
                                  const smalti_transform *transform) {
    const Recent *recent = &canvas->recent;
    return path && atomic_load_explicit(&path->encoder, memory_order_relaxed) == canvas &&
           path == recent->path && path->verbs.count == recent->verb_count &&
           path->status == SMALTI_OK && is_recent_transform(recent, transform);
}

// Makes it the recent path.
smalti_status encode_new_path(smalti_canvas *canvas, const smalti_path *path,
                              const smalti_transform *transform);

// Rebases and rescales the points where floats need that, then stores and places them.
static inline smalti_status encode_path(smalti_canvas *canvas, const smalti_path *path,
                                        const smalti_transform *transform, EncodedPath *encoded) {
    if (!is_recent_path(canvas, path, transform)) {
        TRY(encode_new_path(canvas, path, transform));
    }
    *encoded = canvas->recent.encoded;
    return SMALTI_OK;
}

// Stores the points as they are.
smalti_status store_path(smalti_canvas *canvas, const smalti_path *path, uint32_t *offset);

// All that this gives follows from the records alone, so a scene from a file has the same bounds.
smalti_status place_path(smalti_canvas *canvas, uint32_t offset, const smalti_transform *transform,
                         EncodedPath *encoded);

// Checks that no coordinate is past the limit, and counts it into the summary.
static inline smalti_status note_magnitude(smalti_canvas *canvas, double magnitude) {
    if (!(magnitude <= LARGEST_COORDINATE)) {
        return CANVAS_FAIL(canvas, SMALTI_ERROR_LIMIT, "a coordinate is past the limit of %g",
                           LARGEST_COORDINATE);
    }
    canvas->scene.summary.magnitude = MAX(canvas->scene.summary.magnitude, magnitude);
    return SMALTI_OK;
}

// These give what is stored as the same record again.
smalti_transform decode_transform(const uint32_t *record);
void decode_path(const uint32_t *record, smalti_path *path);

// Adds a verb whose points are floats, which need not be aligned.
void path_add_floats(smalti_path *path, Verb verb, const void *coordinates);

static inline double word_double(uint32_t word) {
    return (double)bits_float(word);
}

// As canvas_add_fill. It widens the path's bounds.
smalti_status canvas_add_stroke(smalti_canvas *canvas, Draw draw, EncodedPath *path, double width,
                                const smalti_stroke *stroke);

smalti_status canvas_add_clip(smalti_canvas *canvas, const EncodedPath *path);

// `clip` stands for the layer's own, and may be NULL.
smalti_status canvas_begin_layer(smalti_canvas *canvas, float opacity, const smalti_layer *layer,
                                 smalti_mask mask, const EncodedPath *clip);

// A source is coded between these two, and the second gives its offset among the scene's.
static inline Coder begin_source(smalti_canvas *canvas) {
    return coder_into(&canvas->scratch.source);
}

smalti_status keep_source(smalti_canvas *canvas, const Coder *source, uint32_t *offset);

// Shares the record that has been begun. It follows from its source, whose offset is its last word.
static inline uint32_t share_derived(Store *store, size_t size) {
    uint32_t source = store->words.items[store->words.count + size - 1];
    return size > MOST_SMALL_WORDS
               ? store_index(store, size)
               : store_share_small(store, size, (uint32_t)(hash_mix(0, source) >> 32));
}

smalti_status check_stroke(smalti_canvas *canvas, double width, const smalti_stroke *stroke);

// Sets the STROKE_PATTERN, the STROKE_DASHING and the source of `record`, unless the dashes add up
// to nothing.
smalti_status encode_dashes(smalti_canvas *canvas, const smalti_stroke *stroke,
                            const EncodedPath *path, uint32_t *record);

// These set the draw's paint and add to its flags. They leave the paint at 0 where nothing shows.
smalti_status encode_any_paint(smalti_canvas *canvas, const smalti_paint *paint, Draw *draw);
smalti_status encode_color(smalti_canvas *canvas, smalti_color color, float opacity, Draw *draw);
smalti_status encode_premultiplied(smalti_canvas *canvas, smalti_color color, Draw *draw);
smalti_status encode_gradient(smalti_canvas *canvas, const smalti_gradient *gradient,
                              PaintPlace *place, Draw *draw);

// The same as encode_any_paint, and quick for a plain colour that was used lately.
static inline smalti_status encode_paint(smalti_canvas *canvas, const smalti_paint *paint,
                                         Draw *draw) {
    static const smalti_paint black = {.color.alpha = 1};
    paint = paint ? paint : &black;
    bool is_plain =
        !((uintptr_t)paint->gradient | (uintptr_t)paint->image | (uintptr_t)paint->pattern |
          (uintptr_t)paint->transform | (uintptr_t)paint->opacity) &&
        RESERVED_IS_ZERO(paint);
    const unsigned char *color = (const unsigned char *)&paint->color;
    uint64_t bits[] = {hash_load(color, 8), hash_load(color + 8, 8)};
    RecentColor *recent =
        &canvas->recent.colors[hash_mix(bits[0], bits[1] * 3) >> (64 - RECENT_COLOR_BITS)];
    if (is_plain && recent->offset && recent->bits[0] == bits[0] && recent->bits[1] == bits[1]) {
        draw->paint = recent->offset;
        draw->flags |= recent->flags;
        return SMALTI_OK;
    }
    Draw painted = {0};
    TRY(encode_any_paint(canvas, paint, &painted));
    if (is_plain) {
        *recent = (RecentColor){{bits[0], bits[1]}, painted.paint, painted.flags};
    }
    draw->paint = painted.paint;
    draw->flags |= painted.flags;
    return SMALTI_OK;
}

// The size of a gradient's record, in which the last stop stands twice.
static inline size_t gradient_words(size_t stop_count) {
    return GRADIENT_STOPS + (stop_count + 1) * STOP_WORDS;
}

// Adds the filter's nodes to the scene, with `source` as its source. The instance lacks its place.
smalti_status encode_filter(smalti_canvas *canvas, const smalti_filter *filter, FilterNode source,
                            Instance *instance);

// Writes the first PAINT_FIELDS words of a paint. Returns false if `to_scene` has no inverse.
bool write_paint_header(uint32_t *record, const smalti_transform *to_scene, float opacity,
                        uint32_t options);

static inline bool color_is_finite(smalti_color color) {
    return quad_is_finite(quad_at(&color));
}

#define LEAST_LEVEL 1e-7f

// From 0 to 1, with no value so small that products of it would be denormal.
static inline float level_of(float value) {
    return value < LEAST_LEVEL ? 0 : MIN(value, 1.0f);
}

// The level_of each channel.
static inline FloatQuad levels_of(const smalti_color *color) {
    FloatQuad channels = quad_at(color);
    QuadBits levels = (QuadBits)quad_min(channels, (FloatQuad){1, 1, 1, 1});
    return (FloatQuad)(levels & ~(channels < LEAST_LEVEL));
}

// Writes four premultiplied floats.
void write_color(uint32_t *record, smalti_color color, float opacity);

static inline uint32_t double_word(double value) {
    return float_bits(fabs(value) < 1e-30 ? 0 : (float)value);
}

#endif
