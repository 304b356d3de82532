// Past any of these a document is refused. docs/svg.md lists them.
#ifndef SMALTI_SVG_INPUT_LIMITS_H
#define SMALTI_SVG_INPUT_LIMITS_H

enum {
    MAX_FILE_MIB = 1024,
    MAX_INFLATED_MIB = 192,  // Of a document and the SVG images in it, together.
    MAX_ENTITY_GROWTH = 100, // In times the size of the document.
    MAX_ELEMENTS = 8000000,
    MAX_NESTING = 1024,      // Of elements, and of the references that drawing follows.
    LEVELS_PER_RESOURCE = 4, // A pattern, marker, mask or clipPath takes that much more stack.
    MAX_IMAGE_NESTING = 8,
    MAX_DOCUMENTS = 10000,

    // Drawing may visit this many elements, and a few more for each that the document holds.
    MAX_EXPANSION = 3000000,
    EXPANSION_PER_ELEMENT = 4,
    BYTES_PER_ELEMENT = 256,     // Of attributes, which drawing may read anew on each visit.
    LIST_ITEMS_PER_ELEMENT = 64, // Gradient stops and dashes.

    MAX_TEMPLATES = 256, // Gradients or patterns in one chain of href.
    MAX_CSS_NESTING = 16,
    MAX_LAYERS = 1024,
    MAX_VARIABLE_MIB = 192, // Of the values and tables that var() makes.
    MAX_VARIABLE_NESTING = 256,
    MAX_IMPORTS = 64,
    MAX_SELECTOR_PARTS = 64,
    MAX_CASCADE_STEPS = 20000000,
    CASCADE_STEPS_PER_ELEMENT = 500
};

#define MIB(count) ((size_t)(count) << 20)

#endif
