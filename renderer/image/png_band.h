// Filters and compresses one band of a picture's rows, with no need of any other band.
#ifndef SMALTI_IMAGE_PNG_BAND_H
#define SMALTI_IMAGE_PNG_BAND_H

#include <smalti/png.h>

#include "image/png_filter.h"

// Where a band lies.
typedef struct {
    uint32_t width, row_count;
    bool is_first, is_last;
} BandPlace;

// An IDAT chunk. That of the last band lacks its end: see end_last_band.
typedef struct {
    uint8_t *chunk; // The holder frees it.
    uint32_t size;
    uint32_t adler; // Of this band alone.
    bool has_alpha;
} CodedBand;

// One thread's working memory.
typedef struct BandCoder BandCoder;

// A power of two that depends on nothing else, so that equal pixels give equal files.
uint32_t rows_per_band(uint32_t width, smalti_compression compression);

// For bands of at most this size. Returns NULL if memory ran out.
BandCoder *band_coder_create(uint32_t width, uint32_t row_count, smalti_compression compression);
void band_coder_destroy(BandCoder *coder);

// These two give a NULL chunk if memory ran out.
CodedBand code_band(BandCoder *coder, BandPlace place, PixelRows rows, bool has_alpha);
// The very band that code_band would have made with the other value of `has_alpha`.
CodedBand recode_band(BandCoder *coder, BandPlace place, CodedBand coded);

// `adler` is that of all the bands.
void end_last_band(CodedBand *band, uint32_t adler);

#endif
