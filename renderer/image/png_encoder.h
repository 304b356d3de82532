// Turns rows of straight RGBA pixels into the bytes of a PNG file.
#ifndef SMALTI_IMAGE_PNG_ENCODER_H
#define SMALTI_IMAGE_PNG_ENCODER_H

#include "image/png_chunks.h"

typedef struct PngEncoder PngEncoder;

// The sides are from 1 to SMALTI_MAX_PICTURE_SIDE. Returns NULL if memory ran out.
PngEncoder *png_encoder_create(uint32_t width, uint32_t height, const smalti_png_options *options,
                               PngSink sink);
void png_encoder_destroy(PngEncoder *encoder);

// The first rows begin the file and the last end it. Given all at once, an opaque picture is
// written with no alpha.
smalti_status png_encoder_add_rows(PngEncoder *encoder, const uint8_t *pixels, uint32_t row_count,
                                   smalti_error *error);

#endif
