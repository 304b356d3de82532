// Builds the tree of elements from Expat's events.
#define XML_DTD // Declares the limit on entities.
#include <expat.h>
#include <smalti/scene_file.h>
#include <stdio.h>

#include "svg/bytes.h"
#include "svg/input_limits.h"
#include "svg/loader.h"
#include "svg/path_batch.h"
#include "svg/path_size.h"

static const char svg_prefix[] = "http://www.w3.org/2000/svg" NAMESPACE_SEPARATOR;
static const char html_prefix[] = HTML_NAMESPACE NAMESPACE_SEPARATOR;
static const char counted_attributes[] = "attributes on one element";

enum {
    MOST_UTF8_GROWTH = 2, // Over text in the other encodings that Expat reads.
    SHORTEST_ELEMENT = sizeof "<g/>" - 1,
    HOSTED_ENTITY_SHARE = 64 // The entities of an SVG image have this much less than the limit.
};

typedef struct {
    Loader *loader;
    const char *encoding; // If it is not NULL, it outranks the declaration.
    XML_Parser parser;
    Abridgement abridgement; // What Expat reads.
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
    char unknown_encoding[64];
} Reader;

// Gives NULL past the last.
static const LiftedValue *lifted_value(const Reader *reader, size_t index) {
    return index < reader->abridgement.lifted.count ? &reader->abridgement.lifted.items[index]
                                                    : NULL;
}

static size_t abridged_offset(const Reader *reader) {
    XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return index > 0 ? (size_t)index : 0;
}

static Place current_place(const Reader *reader) {
    size_t offset = abridged_offset(reader) + reader->lifted_bytes;
    const LiftedValue *value;
    for (size_t i = reader->lifted_count;
         (value = lifted_value(reader, i)) && value->start <= offset; i++) {
        offset += value->length;
    }
    return (Place){(uint32_t)offset + 1};
}

static void stop_on_failure(const Reader *reader) {
    if (svg_failed(reader->loader->svg)) {
        (void)XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void check_fixed_limit(const Reader *reader, size_t count, int limit, const char *what) {
    if (count > (size_t)limit) {
        svg_fail_count(reader->loader->svg, current_place(reader), what, limit);
        stop_on_failure(reader);
    }
}

// Expat's own count leaves out default attributes, and starts anew for each document.
static void count_delivery(const Reader *reader, size_t size) {
    smalti_svg *svg = reader->loader->svg;
    if (reader->has_declarations) {
        svg->entity_bytes += size;
        size_t allowance = MOST_UTF8_GROWTH * svg->loaders.items[0]->source.count;
        if (svg->entity_bytes > allowance + svg->limits[LIMIT_ENTITY_BYTES]) {
            svg_fail_limit(svg, current_place(reader), LIMIT_ENTITY_BYTES);
        }
    }
}

static void name_element(Reader *reader, Node *node, const char *name) {
    Loader *loader = reader->loader;
    const char *separator = strchr(name, NAMESPACE_SEPARATOR[0]);
    Span local = span_of(separator ? separator + 1 : name);
    if (!node->parent) {
        reader->root_lacks_namespace = !separator;
    }
    bool is_svg = separator ? strncmp(name, svg_prefix, sizeof svg_prefix - 1) == 0
                            : reader->root_lacks_namespace;
    node->is_html = strncmp(name, html_prefix, sizeof html_prefix - 1) == 0;
    loader->has_html |= node->is_html;
    node->tag = loader_intern(loader, &loader->tags, local);
    node->kind = (uint8_t)(is_svg && node->tag < ELEMENT_OTHER ? node->tag : ELEMENT_OTHER);
    if (!node->parent && node->kind != ELEMENT_SVG) {
        svg_fail(loader->svg, node->place, SMALTI_ERROR_INPUT,
                 "the root element <%.*s> is not SVG's <svg>", SPAN_FORMAT(local));
    }
}

// Gives false if the attribute's value was not lifted.
static bool put_back_value(Reader *reader, Node *node, size_t tag, Span *value) {
    const LiftedValue *lifted = lifted_value(reader, reader->lifted_count);
    if (!lifted || lifted->tag != tag || lifted->ordinal != node->attribute_count) {
        return false;
    }
    reader->lifted_count++;
    reader->lifted_bytes += lifted->length;
    *value = lifted_text(&reader->abridgement, lifted);
    if (lifted->is_path_data) {
        smalti_path *path = path_batch_next(reader->paths);
        node->prepared = node_is(node, ELEMENT_PATH) ? path : NULL;
    }
    return true;
}

static bool is_href(uint32_t name) {
    return name == ATTRIBUTE_HREF || name == ATTRIBUTE_XLINK_HREF;
}

static void copy_attributes(Reader *reader, Node *node, const char **pairs) {
    Loader *loader = reader->loader;
    size_t count = 0;
    while (pairs[2 * count]) {
        count++;
    }
    check_fixed_limit(reader, count + reader->new_namespaces, MAX_ATTRIBUTES, counted_attributes);
    reader->new_namespaces = 0;
    Attribute *attributes =
        svg_failed(loader->svg) ? NULL : svg_allocate(loader->svg, count * sizeof *attributes);
    node->attributes = attributes;
    size_t tag = abridged_offset(reader);
    for (; attributes && *pairs; pairs += 2) {
        uint32_t name = loader_intern(loader, &loader->attribute_names, span_of(pairs[0]));
        Span value = span_of(pairs[1]);
        count_delivery(reader, span_length(value) + sizeof " a=''");
        bool is_kept = put_back_value(reader, node, tag, &value) && !is_read_as_string(name);
        value = is_href(name) ? span_trim(value) : value;
        attributes[node->attribute_count++] =
            (Attribute){name, (uint32_t)span_length(value),
                        is_kept ? value.at : svg_copy_text(loader->svg, value)};
    }
}

static bool is_parsed_when_drawn(uint32_t name) {
    return name < ATTRIBUTE_FIRST_PROPERTY && name != ATTRIBUTE_D && name != ATTRIBUTE_POINTS &&
           name != ATTRIBUTE_STYLE && name != ATTRIBUTE_CLASS;
}

static bool holds_formula(const Attribute *attribute) {
    uint32_t name = attribute->name;
    return name != ATTRIBUTE_TRANSFORM && name != ATTRIBUTE_GRADIENT_TRANSFORM &&
           name != ATTRIBUTE_PATTERN_TRANSFORM && memchr(attribute->value, '(', attribute->length);
}

// An href may hold a whole image, and is read only once.
static uint32_t weight_of(const Node *node) {
    size_t size = 0;
    uint32_t weight = 1;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        size_t length = is_href(attribute->name) ? 0 : attribute->length;
        size += sizeof *attribute + length;
        if (length > FREE_FORMULA_BYTES && is_parsed_when_drawn(attribute->name)) {
            weight += value_weight(length, holds_formula(attribute));
        }
    }
    return weight + (uint32_t)(size / BYTES_PER_ELEMENT);
}

// The first element with an id keeps it.
static void register_id(Loader *loader, Node *node) {
    Span id = node_attribute(node, ATTRIBUTE_ID);
    if (!span_is_empty(id) && !table_find(&loader->ids, id)) {
        TableEntry *entry = svg_table_add(loader->svg, &loader->ids, id);
        if (entry) {
            entry->pointer = node;
        }
    }
}

static void register_link_or_sheet(Loader *loader, Node *node) {
    if (node->tag == ELEMENT_STYLE || node->tag == ELEMENT_LINK || node_has(node, ATTRIBUTE_HREF) ||
        node_has(node, ATTRIBUTE_XLINK_HREF)) {
        svg_allocated(loader->svg, ARRAY_PUSH(&loader->links_and_sheets, node));
    }
}

static void open_node(Reader *reader, Node *node) {
    if (reader->previous) {
        reader->previous->next = node;
    } else if (reader->open) {
        reader->open->first_child = node;
    } else {
        reader->loader->document->root = node;
    }
    reader->open = node;
    reader->previous = NULL;
}

static void count_element(Reader *reader, Place place) {
    const Loader *loader = reader->loader;
    smalti_svg *svg = loader->svg;
    svg_is_within(svg, place, LIMIT_NESTING, ++reader->depth);
    svg_is_within(svg, place, LIMIT_ELEMENTS, ++svg->element_count);
    bool is_from_entity = loader->node_count > loader->source.count / SHORTEST_ELEMENT;
    count_delivery(reader, is_from_entity ? sizeof(Node) : 0);
    svg_may_go_on(svg);
}

static bool holds_text(const Node *node) {
    return node_is(node, ELEMENT_TEXT) || node_is(node, ELEMENT_FOREIGN_OBJECT);
}

static void keep_characters(Reader *reader) {
    if (reader->characters.count == 0 || svg_failed(reader->loader->svg)) {
        return;
    }
    const char *text = svg_copy_text(reader->loader->svg, bytes_span(&reader->characters));
    *(reader->previous ? &reader->previous->tail : &reader->open->text) = text;
    reader->characters.count = 0;
    stop_on_failure(reader);
}

static void start_element(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    Loader *loader = reader->loader;
    keep_characters(reader);
    Node *node = svg_allocate(loader->svg, sizeof *node);
    if (node) {
        *node = (Node){.parent = reader->open,
                       .place = current_place(reader),
                       .index = loader->node_count++,
                       .document_index = loader->index};
        count_element(reader, node->place);
        name_element(reader, node, name);
        copy_attributes(reader, node, attributes);
        open_node(reader, node);
        reader->open_texts += holds_text(node);
    }
    if (node && !svg_failed(loader->svg)) {
        register_id(loader, node);
        register_link_or_sheet(loader, node);
        node->weight = weight_of(node);
        loader->svg->total_weight += node->weight;
    }
    stop_on_failure(reader);
}

static void end_element(void *context, const char *name) {
    (void)name;
    Reader *reader = context;
    keep_characters(reader);
    if (svg_failed(reader->loader->svg)) {
        return;
    }
    reader->open_texts -= holds_text(reader->open);
    reader->previous = reader->open;
    reader->open = reader->open->parent;
    reader->depth--;
}

static void add_characters(void *context, const char *text, int length) {
    Reader *reader = context;
    Span more = {text, text + length};
    if (reader->open_texts > 0 || reader->characters.count > 0 || !span_is_blank(more)) {
        count_delivery(reader, span_length(more));
        bytes_append(reader->loader->svg, &reader->characters, more);
        stop_on_failure(reader);
    }
}

static void add_instruction(void *context, const char *target, const char *data) {
    Reader *reader = context;
    Loader *loader = reader->loader;
    const char *text = strcmp(target, "xml-stylesheet") == 0 && !loader->document->root
                           ? svg_copy_text(loader->svg, span_of(data))
                           : NULL;
    if (text) {
        Instruction instruction = {span_of(text), current_place(reader)};
        svg_allocated(loader->svg, ARRAY_PUSH(&loader->sheet_instructions, instruction));
    }
    stop_on_failure(reader);
}

// Browsers know HTML's entities in a document that names XHTML's DTD.
static void skip_entity(void *context, const char *name, int is_parameter) {
    Reader *reader = context;
    if (strcmp(name, "nbsp") == 0) {
        add_characters(reader, "\xc2\xa0", 2);
    } else if (!is_parameter) {
        svg_warn(reader->loader->svg, current_place(reader), "the entity &%s; is not defined",
                 name);
    }
}

static int skip_external_entity(XML_Parser parser, const char *context, const char *base,
                                const char *system_id, const char *public_id) {
    (void)context;
    (void)base;
    (void)public_id;
    const Reader *reader = XML_GetUserData(parser);
    svg_warn(reader->loader->svg, current_place(reader), "the external entity \"%s\" is not read",
             system_id);
    return XML_STATUS_OK;
}

static void note_declaration(void *context, const char *version, const char *encoding,
                             int standalone) {
    (void)version;
    (void)standalone;
    Reader *reader = context;
    reader->loader->lines.counts_bytes =
        !reader->encoding && encoding && !span_is(span_of(encoding), "utf-8");
}

// Expat may recurse for each entity in a chain, and goes through an element's declared attributes
// each time that it meets one.
static void note_markup_declaration(Reader *reader, bool is_costly) {
    reader->has_declarations = true;
    reader->costly_declarations += is_costly;
    check_fixed_limit(reader, reader->costly_declarations, MAX_DECLARATIONS,
                      "declared attributes, and entities that refer to entities,");
}

static void note_entity(void *context, const char *name, int is_parameter, const char *value,
                        int length, const char *base, const char *system_id, const char *public_id,
                        const char *notation) {
    (void)name, (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    note_markup_declaration(context, value && memchr(value, '&', (size_t)length));
}

static void note_attribute(void *context, const char *element, const char *name, const char *type,
                           const char *default_value, int is_required) {
    (void)element, (void)name, (void)type, (void)default_value, (void)is_required;
    note_markup_declaration(context, true);
}

// Each name in a namespace is delivered with the whole of it.
static void note_namespace(void *context, const char *prefix, const char *name) {
    (void)prefix;
    Reader *reader = context;
    reader->new_namespaces++;
    check_fixed_limit(reader, name ? strlen(name) : 0, MAX_NAMESPACE_BYTES,
                      "bytes in a namespace's name");
}

static int note_unknown_encoding(void *context, const char *name, XML_Encoding *encoding) {
    (void)encoding;
    Reader *reader = context;
    (void)snprintf(reader->unknown_encoding, sizeof reader->unknown_encoding, "%s", name);
    return XML_STATUS_ERROR;
}

static void report_parser_error(const Reader *reader) {
    smalti_svg *svg = reader->loader->svg;
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    if (code == XML_ERROR_UNKNOWN_ENCODING || !svg_allocated(svg, code != XML_ERROR_NO_MEMORY)) {
        return;
    }
    Place place = current_place(reader);
    Span source = reader->abridgement.source;
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
        svg_fail_limit(svg, place, LIMIT_ENTITY_BYTES);
    } else if (span_is_blank(source)) {
        svg_fail(svg, place, SMALTI_ERROR_INPUT, "the SVG document is empty");
    } else if (smalti_is_scene_file(source.at, span_length(source))) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_INPUT, "this is a scene file, and not SVG");
    } else if (code == XML_ERROR_NO_ELEMENTS && reader->open) {
        svg_fail(svg, place, SMALTI_ERROR_INPUT,
                 "malformed XML: the file ends inside the element that starts on line %u",
                 loader_locate(reader->loader, reader->open->place).line);
    } else {
        svg_fail(svg, place, SMALTI_ERROR_INPUT, "malformed XML: %s", XML_ErrorString(code));
    }
}

// With no amplification allowed, Expat's threshold is a limit on the text and its entities
// together.
static void limit_entities(const Reader *reader) {
    const smalti_svg *svg = reader->loader->svg;
    uint64_t limit =
        svg->limits[LIMIT_ENTITY_BYTES] / (svg->host.depth > 0 ? HOSTED_ENTITY_SHARE : 1);
    (void)XML_SetBillionLaughsAttackProtectionMaximumAmplification(reader->parser, 1);
    (void)XML_SetBillionLaughsAttackProtectionActivationThreshold(
        reader->parser, 2 * reader->abridgement.length + limit);
}

// Expat rescans an unfinished token with each piece that it is given, so it gets the whole.
static void run_parser(void *context) {
    Reader *reader = context;
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader->parser, add_characters);
    XML_SetProcessingInstructionHandler(reader->parser, add_instruction);
    XML_SetSkippedEntityHandler(reader->parser, skip_entity);
    XML_SetExternalEntityRefHandler(reader->parser, skip_external_entity);
    XML_SetXmlDeclHandler(reader->parser, note_declaration);
    XML_SetUnknownEncodingHandler(reader->parser, note_unknown_encoding, reader);
    XML_SetEntityDeclHandler(reader->parser, note_entity);
    XML_SetAttlistDeclHandler(reader->parser, note_attribute);
    XML_SetStartNamespaceDeclHandler(reader->parser, note_namespace);
    limit_entities(reader);
    if (XML_ParseBuffer(reader->parser, (int)reader->abridgement.length, XML_TRUE) !=
        XML_STATUS_OK) {
        report_parser_error(reader);
    }
}

static bool is_within_limits(smalti_svg *svg, const Abridgement *abridgement) {
    if (abridgement->crowded_tag) {
        Place place = {(uint32_t)(abridgement->crowded_tag - abridgement->source.at) + 1};
        svg_fail_count(svg, place, counted_attributes, MAX_ATTRIBUTES);
        return false;
    }
    return svg_is_within(svg, (Place){0}, LIMIT_ELEMENTS,
                         svg->element_count + abridgement->element_count) &&
           check_path_sizes(svg, abridgement);
}

static void parse(Reader *reader) {
    smalti_svg *svg = reader->loader->svg;
    Span source = bytes_span(&reader->loader->source);
    if (span_length(source) > MIB(MAX_DOCUMENT_MIB)) {
        svg_fail(svg, (Place){0}, SMALTI_ERROR_LIMIT,
                 "the document's size is past the fixed limit of %d MiB", MAX_DOCUMENT_MIB);
        return;
    }
    reader->parser = XML_ParserCreateNS(reader->encoding, NAMESPACE_SEPARATOR[0]);
    char *text =
        reader->parser ? XML_GetBuffer(reader->parser, (int)span_length(source) + 1) : NULL;
    if (svg_allocated(svg, text && abridge(source, text, &reader->abridgement)) &&
        is_within_limits(svg, &reader->abridgement)) {
        reader->paths = path_batch_create(svg, &reader->abridgement);
    }
    if (reader->paths) {
        path_batch_run_beside(reader->paths, run_parser, reader);
    } else if (!svg_failed(svg)) {
        run_parser(reader);
    }
    ARRAY_FREE(&reader->abridgement.lifted);
    ARRAY_FREE(&reader->characters);
    XML_ParserFree(reader->parser);
}

const char *marked_encoding(Span data) {
    if (take_prefix(&data, "\xff\xfe") || take_prefix(&data, "\xfe\xff")) {
        return "UTF-16";
    }
    return take_prefix(&data, UTF8_MARK) ? "UTF-8" : NULL;
}

// A byte order mark outranks the declaration, which editors leave as it was when they convert.
bool read_xml(Loader *loader) {
    Span data = bytes_span(&loader->source);
    Reader reader = {loader, .encoding = marked_encoding(data)};
    parse(&reader);
    Bytes utf8 = {0};
    if (reader.unknown_encoding[0] &&
        bytes_from_encoding(loader->svg, data, reader.unknown_encoding, &utf8)) {
        swap_bytes(&loader->source, &utf8);
        parse(&(Reader){loader, .encoding = "UTF-8"});
    }
    ARRAY_FREE(&utf8);
    return !svg_failed(loader->svg);
}
