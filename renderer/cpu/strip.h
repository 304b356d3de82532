// The second half of the CPU renderer: draws a strip, which is some columns of one band.
// Its pixels are stored by column, so a vector holds rows, and the sum along a row is a plain add.
#ifndef SMALTI_CPU_STRIP_H
#define SMALTI_CPU_STRIP_H

#include "cpu/geometry.h"

#define STRIP_ROWS TILE_SIZE

// Bytes of one column of one level of the stack: its colours, then its clip. Each has room after
// it for the flags of its tiles.
#define STRIP_PIXEL_BYTES (STRIP_ROWS * 4 * sizeof(float))
#define STRIP_CLIP_BYTES (STRIP_ROWS * sizeof(float))
#define STRIP_COLOR_BYTES (STRIP_PIXEL_BYTES + sizeof(float))
#define STRIP_LEVEL_BYTES (STRIP_COLOR_BYTES + STRIP_CLIP_BYTES + sizeof(float))

// Where drawing goes at one depth of clips and layers.
typedef struct {
    void *colors;
    void *clip; // NULL for none.
} Level;

// One worker's memory, for strips up to `width` columns.
typedef struct {
    size_t width;
    int32_t (*shares)[STRIP_ROWS]; // What each pixel adds to the winding; all zero between draws.
    uint64_t *changed;             // A bit for each column that has shares.
    uint8_t *planes; // The storage of each level, and then one for the mean of samples.
    Level *levels;
} Scratch;

typedef struct {
    const Frame *frame;
    const Geometry *geometry;
    smalti_region region; // The part of the frame's region that lies in the band.
    Target target;        // With the first pixel of that part.
    const uint32_t *intermediates;
    int band;
    int left, right; // In pixels of the picture, at tile boundaries.
    Scratch scratch;
} Strip;

static inline ImageLevel strip_image(const Strip *strip, uint32_t index) {
    const FrameImage *entry = &strip->frame->images.items[index];
    return entry->image ? entry->image->top
                        : (ImageLevel){strip->intermediates + entry->offset, (int)entry->width,
                                       (int)entry->height, 2};
}

// One template, compiled for each instruction set.
void draw_strip_baseline(const Strip *strip);
void draw_strip_avx2(const Strip *strip);
void draw_strip_avx512(const Strip *strip);

#endif
