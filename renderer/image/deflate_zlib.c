#include "image/deflate.h"

#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    SMALL_LEVEL = 7 // Level 8 takes over twice as long to save 2% more.
};

static void *create_stream(int level) {
    z_stream *stream = calloc(1, sizeof *stream);
    if (stream && deflateInit2(stream, level, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL,
                               Z_DEFAULT_STRATEGY) != Z_OK) {
        free(stream);
        return NULL;
    }
    return stream;
}

static void *create_fast_stream(void) {
    return create_stream(Z_BEST_SPEED);
}

static void *create_small_stream(void) {
    return create_stream(SMALL_LEVEL);
}

static void destroy_stream(void *stream) {
    deflateEnd(stream);
    free(stream);
}

static uint32_t compress_band(void *state, const DeflateBand *band) {
    z_stream *stream = state;
    deflateReset(stream);
    stream->next_in = band->input;
    stream->avail_in = band->input_size;
    stream->next_out = band->output;
    stream->avail_out = deflate_capacity(band->input_size);
    int result = deflate(stream, band->last ? Z_FINISH : Z_SYNC_FLUSH);
    bool whole = band->last ? result == Z_STREAM_END : result == Z_OK && stream->avail_out > 0;
    return whole ? (uint32_t)(stream->next_out - band->output) : 0;
}

static uint32_t adler_of(const uint8_t *bytes, uint32_t size) {
    return (uint32_t)adler32(1, bytes, size);
}

const Deflater fast_zlib_deflater = {create_fast_stream, destroy_stream, compress_band, adler_of};
const Deflater small_zlib_deflater = {create_small_stream, destroy_stream, compress_band, adler_of};

bool inflate_band(const uint8_t *compressed, uint32_t size, uint8_t *bytes, uint32_t byte_count) {
    z_stream stream = {.next_in = compressed, .avail_in = size, .avail_out = byte_count};
    stream.next_out = bytes;
    if (inflateInit2(&stream, -MAX_WBITS) == Z_OK) {
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    return stream.avail_out == 0;
}
