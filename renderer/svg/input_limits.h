// The fixed limits of a document, and the weights of its work. docs/limits.md lists them.
#ifndef SMALTI_SVG_INPUT_LIMITS_H
#define SMALTI_SVG_INPUT_LIMITS_H

#include <stddef.h>
#include <stdint.h>

enum {
    MAX_DOCUMENT_MIB = 1023, // Expat's buffer doubles, and its size is an int.
    MAX_ATTRIBUTES = 1024,   // Of one element.
    MAX_NAMESPACE_BYTES = 1024,
    MAX_DECLARATIONS = 128, // Of attributes, and of entities that refer to entities.
    MAX_IMAGE_NESTING = 8,
    MAX_DOCUMENTS = 10000,
    MAX_TEMPLATES = 256, // Gradients, patterns or filters in one chain of href.
    MAX_CSS_NESTING = 16,
    MAX_LAYERS = 1024,
    MAX_VARIABLE_NESTING = 256,
    MAX_IMPORTS = 64,
    MAX_SELECTOR_PARTS = 64,
    MAX_TEXT_MIB = 1,        // Of one text element.
    MAX_FONT_SETTINGS = 256, // Besides the plain ones.
    MAX_FONT_FACES = 1024,

    LEVELS_PER_RESOURCE = 4, // A pattern, marker, mask or clipPath takes that much more stack.

    // Besides their limits, for each element that the document holds.
    EXPANSION_PER_ELEMENT = 4,
    CASCADE_STEPS_PER_ELEMENT = 500,

    // What counts as one element of expansion.
    BYTES_PER_ELEMENT = 256,     // Of attributes, which drawing may read anew on each visit.
    LIST_ITEMS_PER_ELEMENT = 64, // Gradient stops and dashes.
    POINTS_PER_ELEMENT = 8,      // Of stroked glyphs.
    TEXT_BYTES_PER_ELEMENT = 4,
    VALUE_BYTES_PER_ELEMENT = 8, // Of one value, past those that are free.
    FREE_VALUE_BYTES = 512
};

// A long list or formula is parsed each time that it is used, which is slow.
static inline uint32_t value_weight(size_t length) {
    return length > FREE_VALUE_BYTES
               ? (uint32_t)((length - FREE_VALUE_BYTES) / VALUE_BYTES_PER_ELEMENT)
               : 0;
}

#define MIB(count) ((size_t)(count) << 20)

#endif
