// Turns rows of straight RGBA pixels, which come in any order and on any thread, into a PNG file.
//
// The file's header must say whether there is alpha before the last row is seen. So bands are
// compressed on a guess, and held until the answer is known. A wrong guess compresses them again.
#ifndef SMALTI_IMAGE_PNG_ENCODER_H
#define SMALTI_IMAGE_PNG_ENCODER_H

#include "base/workers.h"
#include "image/png_chunks.h"
#include "image/png_filter.h"

typedef enum {
    ALPHA_IF_NEEDED,
    ALPHA_KEPT,
    ALPHA_DROPPED
} AlphaChoice;

typedef struct {
    uint32_t width, height; // From 1 to SMALTI_MAX_PICTURE_SIDE.
    AlphaChoice alpha;
    bool expects_alpha; // The guess. It changes the time taken, and not the file.
    // Past this many bytes of compressed bands in memory, the picture keeps its alpha, and threads
    // wait for the sink.
    size_t most_held_bytes;
    const smalti_png_options *options; // For the compression and the texts.
    PngSink sink;                      // Called only on the thread that makes the encoder.
    Workers *workers;
} PngSetup;

typedef struct PngEncoder PngEncoder;

// Returns NULL if memory ran out.
PngEncoder *png_encoder_create(PngSetup setup);
void png_encoder_destroy(PngEncoder *encoder);

// Takes the rows from `y` on. `worker` is below the count of the setup's workers, and no two calls
// with the same one overlap. Returns false once the file has failed.
bool png_encoder_add_rows(PngEncoder *encoder, uint32_t worker, uint32_t y, PixelRows rows);

// Ends the file when each row has been added once, or says why it failed.
smalti_status png_encoder_finish(PngEncoder *encoder, smalti_error *error);

#endif
