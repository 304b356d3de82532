// The values of a scene file. One function for each struct both writes and reads it, so the two
// cannot disagree. docs/scene-file.md is the specification.
#ifndef SMALTI_SCENE_CODER_H
#define SMALTI_SCENE_CODER_H

#include <smalti/filter.h>
#include <string.h>

#include "base/arena.h"
#include "base/array.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are stored as they lie");

typedef ARRAY(uint8_t) ByteArray;

// Appends to `output`, or if that is NULL reads from `next`. Its first failure sticks.
typedef struct {
    ByteArray *output;
    const uint8_t *next, *end;
    Arena *arena; // For the lists that are read.
    smalti_status status;
} Coder;

// Empties the array, and writes to it.
static inline Coder coder_into(ByteArray *output) {
    output->count = 0;
    return (Coder){.output = output};
}

static inline size_t coder_remaining(const Coder *coder) {
    return (size_t)(coder->end - coder->next);
}

// Marks what is read as malformed, unless `holds`.
static inline bool coder_expect(Coder *coder, bool holds) {
    if (!holds && coder->status == SMALTI_OK) {
        coder->status = SMALTI_ERROR_INPUT;
    }
    return coder->status == SMALTI_OK;
}

static inline void put_bytes(Coder *coder, const void *bytes, size_t size) {
    ByteArray *output = coder->output;
    if (!ARRAY_RESERVE(output, size)) {
        coder->status = SMALTI_ERROR_MEMORY;
    } else if (size > 0) {
        memcpy(output->items + output->count, bytes, size);
        output->count += size;
    }
}

// Moves past the next bytes. NULL if there are too few.
static inline const uint8_t *skip_bytes(Coder *coder, size_t size) {
    if (!coder_expect(coder, size <= coder_remaining(coder))) {
        return NULL;
    }
    coder->next += size;
    return coder->next - size;
}

static inline void code_bytes(Coder *coder, void *value, size_t size) {
    if (coder->output) {
        put_bytes(coder, value, size);
        return;
    }
    const uint8_t *bytes = skip_bytes(coder, size);
    if (coder->status == SMALTI_OK) {
        memcpy(value, bytes, size);
    }
}

// For a float, a double, an int32_t, and a struct or array of one of those.
#define CODE_PLAIN(coder, value) code_bytes(coder, &(value), sizeof(value))

// Seven bits a byte, lowest first.
static inline void put_varint(Coder *coder, uint32_t number) {
    for (; number >= 0x80; number >>= 7) {
        put_bytes(coder, &(uint8_t){(uint8_t)(number | 0x80)}, 1);
    }
    put_bytes(coder, &(uint8_t){(uint8_t)number}, 1);
}

// These give 0 after a failure.
uint32_t take_varint(Coder *coder);
bool take_flag(Coder *coder);

// The parameters that a scene keeps beside the records that are derived from them.

// Where a paint lies in its scene.
typedef struct {
    smalti_transform to_scene;
    float opacity;
} PaintPlace;

typedef struct {
    smalti_transform transform;
    smalti_rect rect;
    double radius, sigma;
    smalti_color color;
} BlurredRect;

typedef struct {
    double offset;
    const double *lengths;
    size_t count;
} Dashes;

void code_place(Coder *coder, PaintPlace *place);
void code_gradient(Coder *coder, smalti_gradient *gradient);
void code_blurred_rect(Coder *coder, BlurredRect *blurred);
void code_dashes(Coder *coder, Dashes *dashes);

// These leave out the image, and the scenes of image primitives.
void code_image_paint(Coder *coder, smalti_image_paint *paint);
void code_filter(Coder *coder, smalti_filter *filter);

#endif
