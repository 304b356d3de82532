// Compressors of bands that know nothing of each other, and that join into one raw deflate stream.
#ifndef SMALTI_IMAGE_DEFLATE_H
#define SMALTI_IMAGE_DEFLATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *input;
    uint32_t input_size; // At least 2.
    uint8_t *output;     // With room for deflate_capacity(input_size).
    bool last;
} DeflateBand;

typedef struct {
    // Returns NULL if memory ran out.
    void *(*create)(void);
    void (*destroy)(void *state);
    // Returns the size of the output, which ends on a whole byte and depends on the band alone, or
    // 0 on failure.
    uint32_t (*compress)(void *state, const DeflateBand *band);
    uint32_t (*adler)(const uint8_t *bytes, uint32_t size);
} Deflater;

// Well above what stored blocks and a flush can add.
static inline uint32_t deflate_capacity(uint32_t input_size) {
    return input_size + input_size / 8 + 1024;
}

extern const Deflater isal_deflater;
extern const Deflater fast_zlib_deflater;
extern const Deflater small_zlib_deflater;

// Gives back the input of a band that any of them compressed. Returns false if memory ran out.
bool inflate_band(const uint8_t *compressed, uint32_t size, uint8_t *bytes, uint32_t byte_count);

#endif
