// What xml.c, which runs Expat, shares with xml_tree.c, which builds elements from its events.
#ifndef SMALTI_SVG_XML_READER_H
#define SMALTI_SVG_XML_READER_H

#define XML_DTD // Declares the limit on entities.
#include <expat.h>

#include "svg/loader.h"
#include "svg/markup_limits.h"
#include "svg/path_batch.h"

typedef struct {
    Loader *loader;
    XML_Parser parser;
    Abridgement abridgement; // What Expat reads.
    ShapeTally shapes;
    PathBatch *paths;
    size_t lifted_count, lifted_bytes; // Of the values that have been put back.
    Node *open;                        // The innermost element that has not ended.
    Node *previous;                    // Its last child so far.
    uint32_t depth, open_texts;
    bool has_declarations; // Of entities or attributes, so that it may deliver more than it holds.
    uint32_t costly_declarations;
    uint32_t new_namespaces; // Those that the next element declares.
    bool root_lacks_namespace;
    Bytes characters;
} Reader;

// Where the current event is in the source.
Place reader_place(const Reader *reader);

void reader_stop_on_failure(const Reader *reader);
void reader_check_count(const Reader *reader, size_t count, int limit, const char *what);

// Counts what Expat delivers against the limit on entities, if the document has declarations.
void reader_count_delivery(const Reader *reader, size_t size);

// Expat's handlers. Their context is the Reader.
void reader_start_element(void *context, const char *name, const char **attributes);
void reader_end_element(void *context, const char *name);
void reader_add_characters(void *context, const char *text, int length);

#endif
