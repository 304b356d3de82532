/** Limits on what input may ask for. docs/limits.md gives their defaults, and the fixed limits. */
#ifndef SMALTI_LIMITS_H
#define SMALTI_LIMITS_H

#include <smalti/core.h>

SMALTI_BEGIN_DECLARATIONS

/** Input past one of these fails with SMALTI_ERROR_LIMIT and a message that names it. None changes
 *  a pixel. Zero is the default, and a value past a limit's greatest counts as that. */
typedef struct smalti_limits {
    uint64_t input_bytes;    /**< Of a file, with all those that it links to. */
    uint64_t inflated_bytes; /**< Of gzip data, and of a scene file's shared records. */
    uint64_t entity_bytes;   /**< That XML entities and default attributes add. */
    uint64_t variable_bytes; /**< That var() makes in CSS. */
    uint64_t nesting;        /**< Of SVG elements and references. */
    uint64_t elements;       /**< In an SVG document, with its images and linked documents. */
    uint64_t expansion;      /**< Elements, or draws of a scene file, that references add. */
    uint64_t style_steps;    /**< Of matching selectors. */
    uint64_t image_pixels;   /**< Of an image, or of all those in a document or scene file. */
    uint64_t picture_pixels; /**< Of the region that a render draws, or of a PNG file's bitmap. */
    uint64_t filter_work;    /**< Samples that filters and patterns take in a render. */
    uint64_t dashes;         /**< That a render cuts. */
    uint64_t edges;          /**< That the CPU flattens curves and strokes into, in one region. */
    uint64_t reserved[19];
} smalti_limits;

/** One field of smalti_limits, for programs that let their users set limits by name. */
typedef struct smalti_limit_info {
    const char *name; /**< The field's, with hyphens: "input-bytes". */
    size_t offset;    /**< Of the field. */
    uint64_t default_value, greatest_value;
} smalti_limit_info;

/** In the order of the fields, from 0, and NULL past the last. The result is static. */
SMALTI_API const smalti_limit_info *smalti_limit_get_info(size_t index);

SMALTI_END_DECLARATIONS

#endif
