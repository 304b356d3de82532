// A loaded document: its tree of elements, and the memory, errors and warnings that it shares with
// the SVG images inside it.
#ifndef SMALTI_SVG_DOCUMENT_H
#define SMALTI_SVG_DOCUMENT_H

#include <smalti/svg.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/cancel.h"
#include "base/limit_table.h"
#include "base/stack.h"
#include "svg/names.h"
#include "svg/table.h"

typedef struct Declaration Declaration;
typedef struct DocumentFonts DocumentFonts;
typedef struct Loader Loader;
typedef struct Node Node;
typedef struct Raster Raster;
typedef struct TextState TextState;
typedef struct Style Style;

// A byte of a document's source, counted from 1. Zero is no place.
typedef struct {
    uint32_t byte;
} Place;

typedef struct {
    uint32_t name; // See AttributeName.
    uint32_t length;
    const char *value;
} Attribute;

// Only the values of these are sure to end with a zero byte.
static inline bool is_read_as_string(uint32_t name) {
    return name == ATTRIBUTE_ID || name == ATTRIBUTE_LANG || name == ATTRIBUTE_XML_LANG;
}

struct Node {
    Node *parent, *first_child, *next;
    Node *target; // The element that its href names.
    // The characters before its first child, and between it and its next sibling, or NULL. Outside
    // text and foreignObject elements, those that are all white space are dropped.
    const char *text, *tail;
    const Attribute *attributes;
    const Declaration *declarations; // Those that won the cascade, to be applied in order.
    const Style *tree_style;         // See tree_style().
    void *prepared;                  // What drawing keeps between uses; the type follows the kind.
    Place place;
    uint32_t index;  // In document order.
    uint32_t tag;    // The number of its local name.
    uint32_t weight; // How many elements a visit to it counts as.
    uint32_t attribute_count;
    uint32_t declaration_count;
    uint32_t document_index; // See loader_of().
    bool uses_variables;     // It declares one or mentions one.
    bool is_html;
    uint8_t kind;  // An ElementKind.
    uint8_t marks; // Which walks are now inside it, for finding cycles.
};

typedef struct {
    smalti_svg *svg;
    Node *root;
    DocumentFonts *fonts;     // From its @font-face rules.
    const Style *outer_style; // What the root inherits from.
    const char *folder;       // What its links are relative to.
    smalti_point size;
    double root_font_size;
    double dpi;
    bool blends; // Whether mix-blend-mode is declared anywhere.
} Document;

// While an SVG image is loaded or drawn, messages give the place of the outermost element that
// shows it, and no file may be read.
typedef struct {
    Place place;
    int depth; // 0 in the document itself.
} Host;

struct smalti_svg {
    Document document;
    smalti_svg_options options;   // Its strings and limits are copies in the arena.
    uint64_t limits[LIMIT_COUNT]; // The values in force.
    StackGuard stack;             // Of the call in progress.
    Arena arena;
    smalti_error error; // The first failure of the call in progress.
    Host host;
    size_t element_count;
    size_t total_weight; // Of all elements.
    uint64_t input_bytes, inflated_bytes, entity_bytes, variable_bytes, image_pixels;
    uint64_t style_steps, allowed_style_steps;
    ARRAY(Loader *) loaders; // One for each document.
    Table linked_documents;  // Their loaders, by path.
    TextState *text;
    Table warnings;
    Table pictures;  // By href.
    Raster *rasters; // A list.
};

static inline bool svg_failed(const smalti_svg *svg) {
    return svg->error.status != SMALTI_OK;
}

// Records the error unless there is one already.
void svg_fail(smalti_svg *svg, Place place, smalti_status status, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

void svg_fail_limit(smalti_svg *svg, Place place, Limit limit);

// For a fixed limit on how many there are of `what`.
void svg_fail_count(smalti_svg *svg, Place place, const char *what, int limit);

// Records the error of an amount that is past the limit. Returns false once there is any error.
static inline bool svg_is_within(smalti_svg *svg, Place place, Limit limit, uint64_t amount) {
    if (amount > svg->limits[limit]) {
        svg_fail_limit(svg, place, limit);
    }
    return !svg_failed(svg);
}

// Each long loop and each recursion asks this. It is false after an error, and with one if the call
// is cancelled or the stack is used up.
static inline bool svg_may_go_on(smalti_svg *svg) {
    return !svg_failed(svg) && check_cancel(svg->options.cancel, &svg->error) == SMALTI_OK &&
           check_stack(&svg->stack, &svg->error) == SMALTI_OK;
}

// Passes on whether an allocation succeeded, and records the error if not.
static inline bool svg_allocated(smalti_svg *svg, bool succeeded) {
    if (!succeeded) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_MEMORY, "out of memory");
    }
    return succeeded;
}

// Tells the caller's warning function, once for each distinct message.
void svg_warn(smalti_svg *svg, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Turns an unreadable or damaged resource into a warning. Limits and lack of memory stay errors.
void svg_forgive(smalti_svg *svg, Place place, const char *what, Span link);

// These live as long as the document. They record the error when they give NULL.
void *svg_allocate(smalti_svg *svg, size_t size);
void *svg_copy(smalti_svg *svg, const void *bytes, size_t size);
char *svg_copy_text(smalti_svg *svg, Span text); // Ends with a zero byte.
TableEntry *svg_table_add(smalti_svg *svg, Table *table, Span key);

static inline Span attribute_value(const Attribute *attribute) {
    return (Span){attribute->value, attribute->value + attribute->length};
}

static inline const Attribute *find_attribute(const Node *node, uint32_t name) {
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        if (node->attributes[i].name == name) {
            return &node->attributes[i];
        }
    }
    return NULL;
}

// Empty if the element lacks the attribute.
static inline Span node_attribute(const Node *node, uint32_t name) {
    const Attribute *attribute = find_attribute(node, name);
    return attribute ? attribute_value(attribute) : span_of("");
}

static inline bool node_has(const Node *node, uint32_t name) {
    return find_attribute(node, name) != NULL;
}

static inline bool node_is(const Node *node, ElementKind kind) {
    return node && node->kind == kind;
}

bool node_attribute_is(const Node *node, uint32_t name, const char *value);
Span node_href(const Node *node);

// The next element in document order, or NULL.
Node *node_following(const Node *node);

#endif
