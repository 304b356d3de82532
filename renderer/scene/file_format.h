// The frame of a scene file, and its records. docs/scene-file.md is the specification.
#ifndef SMALTI_SCENE_FILE_FORMAT_H
#define SMALTI_SCENE_FILE_FORMAT_H

#include <smalti/scene_file.h>

#include "scene/coder.h"

#define FILE_SIGNATURE "\x89SMALTI\n"
#define MOST_FILE_BYTES UINT64_C(0xffffffff)
#define FAIL_FILE_SIZE(error)                                                                      \
    FAIL(error, SMALTI_ERROR_LIMIT, "the scene file's size is past the limit of 4 GiB")

enum {
    FILE_HEADER_BYTES = SMALTI_SCENE_SIGNATURE_SIZE + sizeof(uint32_t),
    FILE_CHECKSUM_BYTES = sizeof(uint32_t)
};

typedef enum {
    // Definitions.
    TAG_PATH = 1,
    TAG_IMAGE = 2,
    TAG_COLOR = 3,
    TAG_GRADIENT = 4,
    TAG_IMAGE_PAINT = 5,
    TAG_PATTERN = 6,
    TAG_PEN = 7,
    TAG_FILTER = 8,
    TAG_SCENE = 9,

    // Commands.
    TAG_END = 32,
    TAG_TRANSFORM = 33,
    TAG_ORIGIN = 34,
    TAG_FILL = 35,
    TAG_STROKE = 36,
    TAG_BLURRED_RECT = 37,
    TAG_DRAW_SCENE = 38,
    TAG_BEGIN_CLIP = 39,
    TAG_BEGIN_LAYER = 40,
    TAG_BEGIN_MASK = 41,
    TAG_BEGIN_FILTER = 42,

    FIRST_NOTE_TAG = 128 // From here on a reader skips the tags that it does not know.
} Tag;

// Each is numbered apart, from 1.
typedef enum {
    TABLE_PATHS,
    TABLE_IMAGES,
    TABLE_PAINTS,
    TABLE_PENS,
    TABLE_FILTERS,
    TABLE_SCENES,
    TABLE_COUNT
} Table;

enum {
    COVERAGE_EVEN_ODD = 1,
    COVERAGE_ALIASED = 2
};

#endif
