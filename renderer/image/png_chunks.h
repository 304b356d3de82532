// The chunks that a PNG file is made of, and where they go.
#ifndef SMALTI_IMAGE_PNG_CHUNKS_H
#define SMALTI_IMAGE_PNG_CHUNKS_H

#include <smalti/png.h>
#include <string.h>

#define PNG_FILE_SIGNATURE "\x89PNG\r\n\x1a\n"

enum {
    CHUNK_HEAD = 8,
    CHUNK_TAIL = 4
};

typedef struct {
    smalti_write_function *write;
    void *context;
    const char *name; // For messages.
} PngSink;

smalti_status png_sink_write(const PngSink *sink, const void *bytes, size_t size,
                             smalti_error *error);

static inline uint8_t *put_word(uint8_t *next, uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        *next++ = (uint8_t)(word >> shift);
    }
    return next;
}

static inline uint8_t *put_bytes(uint8_t *next, const void *bytes, size_t size) {
    memcpy(next, bytes, size);
    return next + size;
}

// Puts a head and a tail round the data from `chunk + CHUNK_HEAD` to `end`. Returns the whole size.
size_t seal_chunk(uint8_t *chunk, const char *type, uint8_t *end);

// The signature and the header of a picture with 8 bits to a channel.
smalti_status write_png_start(const PngSink *sink, uint32_t width, uint32_t height, bool has_alpha,
                              smalti_error *error);
smalti_status write_png_end(const PngSink *sink, smalti_error *error);

smalti_status check_png_texts(const smalti_png_text *texts, size_t count, smalti_error *error);
smalti_status write_png_texts(const PngSink *sink, const smalti_png_text *texts, size_t count,
                              smalti_error *error);

#endif
