// From bytes to a tree whose links are resolved and whose styles are cascaded.
#ifndef SMALTI_SVG_LOADER_H
#define SMALTI_SVG_LOADER_H

#include "svg/bytes.h"
#include "svg/line_index.h"

typedef struct {
    Span text;
    Place place;
} Instruction;

// Names and their numbers. The known ones have the first numbers, and join the table when met.
typedef struct {
    Table numbers;
    const char *const *known;
    uint32_t known_count;
    uint32_t count; // Of all numbers.
} Names;

// It lasts as long as its document, since values that mention a variable are read while drawing.
struct Loader {
    smalti_svg *svg;
    Document *document;
    Span source;   // Plain values of attributes lie in it.
    Bytes storage; // Holds the source, or is empty while that is still the caller's.
    LineIndex lines;
    Place place;          // Of the element being worked on.
    bool reads_attribute; // The value being read is not from CSS.
    bool read_formula;    // It is kept as text, to be worked out for each instance.
    bool has_html;
    uint32_t index; // Among the loaders of `svg`.
    uint32_t node_count;
    Names tags, attribute_names, variable_names;
    Table property_names; // Those met so far, to their numbers.
    Table ids;
    Table variables, resolutions;   // See variables.c.
    ARRAY(Node *) links_and_sheets; // Elements with an href, and style and link elements, in order.
    ARRAY(Instruction) sheet_instructions; // <?xml-stylesheet ... ?>
};

// These record an error when they return false. `source` is plain or gzipped. `storage` holds it or
// is empty. The document may take those bytes, and the caller frees what is left.
bool load_document(smalti_svg *svg, Span source, Bytes *storage, Document *document);
bool read_xml(Loader *loader);
bool cascade_styles(Loader *loader);
bool size_document(smalti_svg *svg, Document *document);

// The size that the root's attributes give, for media queries.
smalti_point unstyled_size(const Document *document);

// Of the document that holds the element.
Loader *loader_of(const smalti_svg *svg, const Node *node);
void loader_free(Loader *loader);

static inline Location loader_locate(Loader *loader, Place place) {
    return locate(&loader->lines, loader->source, place);
}

// Makes `bytes` the source, and leaves in them the storage of the old one.
static inline void loader_swap_source(Loader *loader, Bytes *bytes) {
    swap_bytes(&loader->storage, bytes);
    loader->source = bytes_span(&loader->storage);
}

// Brackets the loading or drawing of another document. Returns the host to put back.
Host begin_hosting(smalti_svg *svg, Place place);

// The number of a name, which is new if the table lacked it.
uint32_t loader_intern(Loader *loader, Names *names, Span name);

// The element that a link such as "#id" names, or NULL.
Node *loader_find_target(Loader *loader, Span link);

#endif
