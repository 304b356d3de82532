// The fixed limits of a document, and the weights of its work. docs/limits.md lists them.
#ifndef SMALTI_SVG_INPUT_LIMITS_H
#define SMALTI_SVG_INPUT_LIMITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    MAX_DOCUMENT_MIB = 1023, // Expat's buffer doubles, and its size is an int.
    MAX_ATTRIBUTES = 1024,   // Of one element, with those that declare namespaces.
    MAX_NAME_BYTES = 256, // Of a namespace or a declared attribute, which many elements may repeat.
    MAX_PATH_COMMANDS = 1 << 24, // In one shape, where a point counts as one.
    MAX_DOCUMENT_COMMANDS = 1 << 26,
    MAX_DECLARATIONS = 128, // Of attributes, and of entities that refer to entities.
    MAX_IMAGE_NESTING = 8,
    MAX_DOCUMENTS = 10000,
    MAX_TEMPLATES = 256, // Gradients, patterns or filters in one chain of href.
    MAX_CSS_NESTING = 16,
    MAX_LAYERS = 1024,
    MAX_VARIABLE_NESTING = 256,
    MAX_IMPORTS = 64,
    MAX_SELECTOR_PARTS = 64,
    MAX_TEXT_MIB = 1,        // Of one text element or foreignObject.
    MAX_FONT_SETTINGS = 256, // Besides the plain ones.
    MAX_FONT_FACES = 1024,
    MAX_SHAPING_SETTINGS = 1024, // Of language and features.
    MAX_LANGUAGE_BYTES = 255,

    TEXT_BYTES_PER_SPAN = 10, // What an element in a text counts as. Laying one out takes 2 KiB.
    LEVELS_PER_RESOURCE = 4,  // A pattern, marker, mask or clipPath takes that much more stack.

    // Besides their limits, for each element that the document holds.
    EXPANSION_PER_ELEMENT = 4,
    CASCADE_STEPS_PER_ELEMENT = 500,

    // How much of the elements' steps can be spent at once.
    STEPS_PER_SHEET_BYTE = 4,
    MOST_BORROWED_STEPS = 100000, // In all. The first of many like elements works for them all.

    // What a use element, a marked vertex or a byte of text may cost where it stands.
    EXCUSED_EXPANSION = 8,

    MEASURED_TEXT_ELEMENTS = 3, // What finding the bounds of any text counts as.

    STEPS_PER_KEPT_ITEM = 8, // A rule, a part of a selector, or a declaration of a rule.
    BYTES_PER_SCOPE = 8,     // What looking for a custom property on one element counts as.

    // What counts as one element of expansion.
    BYTES_PER_ELEMENT = 256,       // Of attributes, which drawing may read anew on each visit.
    LIST_ITEMS_PER_ELEMENT = 64,   // Gradient stops and dashes.
    POINTS_PER_ELEMENT = 8,        // Of stroked glyphs.
    BOXED_POINTS_PER_ELEMENT = 16, // Of a path whose bounds are found.
    TEXT_BYTES_PER_ELEMENT = 4,
    MEASURED_BYTES_PER_ELEMENT = 2, // More, of a text whose bounds are found.
    VALUE_BYTES_PER_ELEMENT = 8,    // Of one value, past those that are free.
    FORMULA_BYTES_PER_ELEMENT = 4,
    FREE_VALUE_BYTES = 512,
    FREE_FORMULA_BYTES = 32
};

// A formula is worked out each time that it is used, which is slow. A long list may be read again.
static inline uint32_t value_weight(size_t length, bool is_formula) {
    size_t free_bytes = is_formula ? FREE_FORMULA_BYTES : FREE_VALUE_BYTES;
    size_t element_bytes = is_formula ? FORMULA_BYTES_PER_ELEMENT : VALUE_BYTES_PER_ELEMENT;
    return length > free_bytes ? (uint32_t)((length - free_bytes) / element_bytes) : 0;
}

#define MIB(count) ((size_t)(count) << 20)

#endif
