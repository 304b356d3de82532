// The colours of an upright image that gives each pixel one of its own, as the result of a filter
// does. Its rows are read whole and turned into columns.
#ifndef SMALTI_CPU_STAMPS_H
#define SMALTI_CPU_STAMPS_H

#include "cpu/patch.h"

static inline LaneMask lies_between_pixels(SourceAxis axis, Lane coordinate) {
    Lane position = source_position(axis, coordinate);
    return position != lane_floor(position);
}

// At the centre of a pixel, every kind of sampling gives that pixel alone.
static inline bool is_stamped(const Brush *brush, Patch patch) {
    LaneMask is_mixed = lies_between_pixels(brush->source.down, upright_y(brush, patch));
    for (int first = 0; first < TILE_SIZE; first += LANE_COUNT) {
        is_mixed |= lies_between_pixels(brush->source.across, upright_x(brush, patch, first));
    }
    return brush->source.sampling == SAMPLING_NEAREST || !lane_any(is_mixed);
}

static inline LaneInt nearest_index(SourceAxis axis, Lane coordinate) {
    return extend_index(axis, first_tap(source_position(axis, coordinate), 1));
}

// Returns whether they follow one another.
static inline bool find_source_columns(const Brush *brush, Patch patch, int columns[TILE_SIZE]) {
    LaneMask skips = {0};
    for (int first = 0; first < TILE_SIZE; first += LANE_COUNT) {
        LaneInt index = nearest_index(brush->source.across, upright_x(brush, patch, first));
        store_lanes(columns + first, index);
        skips |= index != lane_columns(columns[0] + first);
    }
    return !lane_any(skips);
}

// Each vector holds LANE_COUNT words of one row, and the vectors of one column of those are a
// square.
typedef struct {
    LaneBits words[2 * TILE_SIZE];
} Squares;

// Returns whether any word is not zero.
ALWAYS_INLINE bool read_rows(const Brush *brush, Patch patch, int pixel_words, Squares *squares) {
    ImageLevel level = brush->source.level;
    int columns[TILE_SIZE];
    bool is_run = find_source_columns(brush, patch, columns);
    LaneInt rows = nearest_index(brush->source.down, upright_y(brush, patch));
    LaneInt any = {0};
    for (int row = 0; row < LANE_COUNT; row++) {
        Words start = level.pixels + (int64_t)rows[row] * level.width * pixel_words;
        uint32_t gathered[2 * TILE_SIZE];
        for (int i = 0; !is_run && i < TILE_SIZE; i++) {
            memcpy(gathered + i * pixel_words, start + columns[i] * pixel_words,
                   (size_t)pixel_words * sizeof *start);
        }
        Words run = is_run ? start + columns[0] * pixel_words : gathered;
        for (int word = 0; word < TILE_SIZE * pixel_words; word += LANE_COUNT) {
            __builtin_prefetch(run + word + (is_run ? TILE_SIZE * pixel_words : 0));
            squares->words[word + row] = lane_unsigned(load_lanes(run + word));
            any |= load_lanes(run + word);
        }
    }
    return lane_any(any != 0);
}

ALWAYS_INLINE bool shade_rows(const Brush *brush, Patch patch, int pixel_words, Colors *colors) {
    Squares squares;
    if (!read_rows(brush, patch, pixel_words, &squares)) {
        return false;
    }
    for (int word = 0; word < TILE_SIZE * pixel_words; word += LANE_COUNT) {
        transpose(squares.words + word);
    }
    EACH_COLUMN(patch) {
        const LaneBits *words = squares.words + column * pixel_words;
        Pixel levels = pixel_words == 1 ? unpack_narrow(words[0]) : unpack_wide(words[0], words[1]);
        colors->columns[column] = sum_to_color(levels, (uint)pixel_words);
    }
    colors->mask = VARIED;
    fade_patch(brush->paint, patch, colors);
    return true;
}

KERNEL bool shade_stamp(const Brush *restrict brush, Patch patch, Colors *restrict colors) {
    return brush->source.level.pixel_words == 1 ? shade_rows(brush, patch, 1, colors)
                                                : shade_rows(brush, patch, 2, colors);
}

#endif
