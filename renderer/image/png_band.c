#include "image/png_band.h"

#include "base/array.h"
#include "image/deflate.h"
#include "image/png_chunks.h"

enum {
    ADLER_SIZE = 4,
    DRAWN_ROWS = 16, // A band of as many is compressed where the CPU backend drew it.
    // A band pays for a Huffman table and an empty window, but a short one stays in the cache.
    LEAST_FAST_BYTES = 64 << 10,
    LEAST_SMALL_BYTES = 1 << 20
};

static const uint8_t zlib_header[] = {0x78, 0x01};

#ifdef SMALTI_HAS_ISAL
static const Deflater *const fast_deflater = &isal_deflater;
#else
static const Deflater *const fast_deflater = &fast_zlib_deflater;
#endif

struct BandCoder {
    void *fast_state;
    void *small_state; // NULL for fast compression.
    uint8_t *compressed;
    uint8_t filtered[];
};

uint32_t rows_per_band(uint32_t width, smalti_compression compression) {
    uint32_t rows = 1;
    while (filtered_size(width, rows, true) <
           (compression == SMALTI_COMPRESSION_SMALL || rows < DRAWN_ROWS ? LEAST_SMALL_BYTES
                                                                         : LEAST_FAST_BYTES)) {
        rows *= 2;
    }
    return rows;
}

BandCoder *band_coder_create(uint32_t width, uint32_t row_count, smalti_compression compression) {
    uint32_t size = filtered_size(width, row_count, true);
    BandCoder *coder = malloc(sizeof *coder + size + deflate_capacity(size));
    if (!coder) {
        return NULL;
    }
    bool is_small = compression == SMALTI_COMPRESSION_SMALL;
    *coder = (BandCoder){.fast_state = fast_deflater->create(),
                         .small_state = is_small ? small_zlib_deflater.create() : NULL,
                         .compressed = coder->filtered + size};
    if (!coder->fast_state || (is_small && !coder->small_state)) {
        band_coder_destroy(coder);
        return NULL;
    }
    return coder;
}

void band_coder_destroy(BandCoder *coder) {
    if (coder && coder->fast_state) {
        fast_deflater->destroy(coder->fast_state);
    }
    if (coder && coder->small_state) {
        small_zlib_deflater.destroy(coder->small_state);
    }
    free(coder);
}

static DeflateBand deflate_band_of(BandCoder *coder, BandPlace place, bool has_alpha) {
    return (DeflateBand){coder->filtered, filtered_size(place.width, place.row_count, has_alpha),
                         coder->compressed, place.is_last};
}

// Always with alpha, so that a band that gains or loses it later has the filter that it would have
// had.
static FilterType try_each_filter(BandCoder *coder, BandPlace place, PixelRows rows) {
    static const FilterType types[] = {FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_PAETH};
    DeflateBand band = deflate_band_of(coder, place, true);
    FilterType best = FILTER_NONE;
    uint32_t least_size = UINT32_MAX;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        filter_rows(rows, types[i], true, coder->filtered);
        uint32_t size = fast_deflater->compress(coder->fast_state, &band);
        if (size < least_size) {
            least_size = size;
            best = types[i];
        }
    }
    return best;
}

static uint32_t data_offset(BandPlace place) {
    return CHUNK_HEAD + (place.is_first ? (uint32_t)sizeof zlib_header : 0);
}

static CodedBand compress_filtered(BandCoder *coder, BandPlace place, bool has_alpha) {
    DeflateBand band = deflate_band_of(coder, place, has_alpha);
    uint32_t size = coder->small_state ? small_zlib_deflater.compress(coder->small_state, &band)
                                       : fast_deflater->compress(coder->fast_state, &band);
    CodedBand coded = {.size = data_offset(place) + size,
                       .adler = fast_deflater->adler(band.input, band.input_size),
                       .has_alpha = has_alpha};
    coded.chunk = size > 0 ? malloc(coded.size + ADLER_SIZE + CHUNK_TAIL) : NULL;
    if (coded.chunk) {
        put_bytes(coded.chunk + CHUNK_HEAD, zlib_header, data_offset(place) - CHUNK_HEAD);
        uint8_t *end = put_bytes(coded.chunk + data_offset(place), band.output, size);
        coded.size = place.is_last ? coded.size : (uint32_t)seal_chunk(coded.chunk, "IDAT", end);
    }
    return coded;
}

CodedBand code_band(BandCoder *coder, BandPlace place, PixelRows rows, bool has_alpha) {
    FilterType type = coder->small_state ? try_each_filter(coder, place, rows) : guess_filter(rows);
    filter_rows(rows, type, has_alpha, coder->filtered);
    return compress_filtered(coder, place, has_alpha);
}

CodedBand recode_band(BandCoder *coder, BandPlace place, CodedBand coded) {
    if (!inflate_band(coded.chunk + data_offset(place), coded.size - data_offset(place),
                      coder->filtered,
                      filtered_size(place.width, place.row_count, coded.has_alpha))) {
        return (CodedBand){0};
    }
    (coded.has_alpha ? drop_filtered_alpha : add_filtered_alpha)(coder->filtered, place.width,
                                                                 place.row_count);
    return compress_filtered(coder, place, !coded.has_alpha);
}

void end_last_band(CodedBand *band, uint32_t adler) {
    band->size =
        (uint32_t)seal_chunk(band->chunk, "IDAT", put_word(band->chunk + band->size, adler));
}
