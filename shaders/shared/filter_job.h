// A job makes one intermediate image from up to two others. Its kind gives each pixel a colour, and
// its steps then change that colour. The names below give each field's place in its record.
#ifndef SMALTI_SHARED_FILTER_JOB_H
#define SMALTI_SHARED_FILTER_JOB_H

#include "placement.h"

// Part of an image of wide pixels. All that lies outside it is transparent.
STRUCT(Plane) {
    uint pixels; // The first pixel's offset among the words of the images.
    int stride;  // In pixels.
    Box area;    // In pixels of the filter's grid.
};

STRUCT(FilterJob) {
    Box area;
    uint pixels;      // Where the rows of the result go, with no gap between them.
    uint first_block; // Among those of the jobs that run together.
    uint parameters;
    uint steps; // A count, then the offset of each step's record.
    Plane first, second;
};
#define JOB_WORDS 20u

// What one dispatch needs to know. The last two are offsets in the resident buffer.
STRUCT(BatchConstants) {
    uint first_job, job_count, first_block;
    uint images, records;
};

// A workgroup, or a worker, makes this many pixels at a time.
#define JOB_BLOCK_WIDTH 64
#define JOB_BLOCK_HEIGHT 16

#define JOB_COPY 0u
#define JOB_WEIGH 1u
#define JOB_EXTREME 2u
#define JOB_EXTEND 3u
#define JOB_WARP 4u
#define JOB_CONVOLVE 5u
#define JOB_DISPLACE 6u
#define JOB_LIGHT 7u
#define JOB_TURBULENCE 8u

// Weighing and taking extremes go along one axis. Tap k of pixel i reads
// (i * step + lead >> shift) + k.
#define TAPS_ARE_VERTICAL 0u
#define TAPS_STEP 1u
#define TAPS_LEAD 2u
#define TAPS_SHIFT 3u
#define TAPS_COUNT 4u
#define TAPS_WORDS 5u

STRUCT(Taps) {
    bool is_vertical;
    int step_size, lead, shift, count;
};

// The taps, then their weights for each value of the low `shift` bits of i.
#define WEIGH_WEIGHTS TAPS_WORDS

// Taps of the first input at the window's head and tail, and of the second for its middle.
#define EXTREME_IS_HIGHEST 0u
#define EXTREME_HEAD 1u
#define EXTREME_TAIL 6u
#define EXTREME_MIDDLE 11u
#define EXTREME_WORDS 16u

// The tile that is padded, repeated or reflected.
#define TILING_AREA 0u
#define TILING_EXTEND 4u
#define TILING_WORDS 5u

// The map from the result's pixels to the input's.
#define WARP_WORDS 6u

#define CONVOLVE_WINDOW 0u // The pixels that are read, from the one that is made.
#define CONVOLVE_BIAS 4u
#define CONVOLVE_KEEPS_ALPHA 5u
#define CONVOLVE_WEIGHTS 6u

#define DISPLACE_SCALE 0u
#define DISPLACE_CHANNELS 2u
#define DISPLACE_WORDS 4u

#define LIGHT_SURFACE 0u // The pixels that have a height.
#define LIGHT_KIND 4u
#define LIGHT_COLOR 5u
#define LIGHT_POSITION 8u
#define LIGHT_AXIS 11u
#define LIGHT_CONE_COSINE 14u
#define LIGHT_SPOT_EXPONENT 15u
#define LIGHT_SURFACE_SCALE 16u
#define LIGHT_GAIN 17u
#define LIGHT_SHININESS 18u
#define LIGHT_WORDS 19u
#define LIGHT_DISTANT 0u
#define LIGHT_SPOT 2u

// The two axes, then a shuffle of the lattice, and a unit vector for each channel of each point.
#define NOISE_AXIS_ORIGIN 0u
#define NOISE_AXIS_FREQUENCY 1u
#define NOISE_AXIS_WRAP 2u
#define NOISE_AXIS_PERIOD 3u // 0 for noise that is not stitched.
#define NOISE_AXIS_WORDS 4u
#define NOISE_OCTAVES 8u
#define NOISE_IS_FRACTAL 9u
#define NOISE_LATTICE 10u // The offset of the record below.
#define NOISE_WORDS 11u
#define LATTICE_SIZE 256
#define LATTICE_GRADIENTS 256u
#define LATTICE_WORDS 2304u

// A step's record starts with its kind. Those from STEP_TRANSFER on follow JOB_COPY alone, which
// keeps the other kernels small.
#define STEP_KIND 0u
#define STEP_FIELDS 1u
#define STEP_TO_LINEAR 0u
#define STEP_TO_SRGB 1u
#define STEP_TINT 2u       // A premultiplied colour, which the pixel's alpha scales.
#define STEP_GROUND 3u     // A premultiplied colour to lay the pixel on.
#define STEP_MATRIX 4u     // Twenty numbers.
#define STEP_TRANSFER 5u   // For each channel, how far its function is from the step's record.
#define STEP_COMPOSITE 6u  // A layer record. The second input is the backdrop.
#define STEP_ARITHMETIC 7u // Four factors.

// The kinds are smalti_transfer_kind's.
#define TRANSFER_KIND 0u
#define TRANSFER_GAIN 1u
#define TRANSFER_EXPONENT 2u
#define TRANSFER_OFFSET 3u
#define TRANSFER_COUNT 4u
#define TRANSFER_VALUES 5u
#define TRANSFER_TABLE 1u
#define TRANSFER_DISCRETE 2u
#define TRANSFER_LINEAR 3u
#define TRANSFER_GAMMA 4u

FUNCTION uint job_block_columns(Box area) {
    return to_uint(area.x1 - area.x0 + JOB_BLOCK_WIDTH - 1) / to_uint(JOB_BLOCK_WIDTH);
}

FUNCTION uint job_block_count(Box area) {
    uint rows = to_uint(area.y1 - area.y0 + JOB_BLOCK_HEIGHT - 1) / to_uint(JOB_BLOCK_HEIGHT);
    return rows * job_block_columns(area);
}

// The pixels of one of a batch's blocks that belongs to this job.
FUNCTION Box job_block(FilterJob job, uint block) {
    uint columns = job_block_columns(job.area);
    uint row = (block - job.first_block) / columns;
    int x = job.area.x0 + to_int(block - job.first_block - row * columns) * JOB_BLOCK_WIDTH;
    int y = job.area.y0 + to_int(row) * JOB_BLOCK_HEIGHT;
    Box whole = {x, y, x + JOB_BLOCK_WIDTH, y + JOB_BLOCK_HEIGHT};
    return box_intersect(whole, job.area);
}

// The offset of a pixel of the result among the words of the images.
FUNCTION uint job_pixel_offset(FilterJob job, int x, int y) {
    int width = job.area.x1 - job.area.x0;
    return job.pixels + 2u * to_uint((y - job.area.y0) * width + x - job.area.x0);
}

#endif
