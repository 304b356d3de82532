// Builds the tree of elements from Expat's events.
#include "svg/input_limits.h"
#include "svg/xml_reader.h"

static const char svg_prefix[] = "http://www.w3.org/2000/svg" NAMESPACE_SEPARATOR;
static const char html_prefix[] = HTML_NAMESPACE NAMESPACE_SEPARATOR;

enum {
    MOST_UTF8_GROWTH = 2, // Over text in ISO-8859-1, which Expat converts.
    SHORTEST_ELEMENT = sizeof "<g/>" - 1
};

// Gives NULL past the last.
static const LiftedValue *lifted_value(const Reader *reader, size_t index) {
    return index < reader->abridgement.lifted.count ? &reader->abridgement.lifted.items[index]
                                                    : NULL;
}

static size_t abridged_offset(const Reader *reader) {
    XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return index > 0 ? (size_t)index : 0;
}

Place reader_place(const Reader *reader) {
    size_t offset = abridged_offset(reader) + reader->lifted_bytes;
    const LiftedValue *value;
    for (size_t i = reader->lifted_count;
         (value = lifted_value(reader, i)) && value->start <= offset; i++) {
        offset += value->length;
    }
    return (Place){(uint32_t)offset + 1};
}

void reader_stop_on_failure(const Reader *reader) {
    if (svg_failed(reader->loader->svg)) {
        (void)XML_StopParser(reader->parser, XML_FALSE);
    }
}

void reader_check_count(const Reader *reader, size_t count, int limit, const char *what) {
    if (count > (size_t)limit) {
        svg_fail_count(reader->loader->svg, reader_place(reader), what, limit);
        reader_stop_on_failure(reader);
    }
}

// Expat's own count leaves out default attributes, and starts anew for each document.
void reader_count_delivery(const Reader *reader, size_t size) {
    smalti_svg *svg = reader->loader->svg;
    if (reader->has_declarations) {
        svg->entity_bytes += size;
        size_t allowance = MOST_UTF8_GROWTH * span_length(svg->loaders.items[0]->source);
        if (svg->entity_bytes > allowance + svg->limits[LIMIT_ENTITY_BYTES]) {
            svg_fail_limit(svg, reader_place(reader), LIMIT_ENTITY_BYTES);
        }
    }
}

static const char *local_name(const char *name) {
    const char *separator = strchr(name, NAMESPACE_SEPARATOR[0]);
    return separator ? separator + 1 : name;
}

static void name_element(Reader *reader, Node *node, const char *name) {
    Loader *loader = reader->loader;
    Span local = span_of(local_name(name));
    bool has_namespace = local.at != name;
    if (!node->parent) {
        reader->root_lacks_namespace = !has_namespace;
    }
    bool is_svg = has_namespace ? strncmp(name, svg_prefix, sizeof svg_prefix - 1) == 0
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

static void count_attribute(const Reader *reader, const char *name, Span value) {
    if (reader->has_declarations) {
        reader_count_delivery(reader,
                              strlen(local_name(name)) + span_length(value) + sizeof " =''");
    }
}

static void copy_attributes(Reader *reader, Node *node, const char **pairs) {
    Loader *loader = reader->loader;
    size_t count = 0;
    while (pairs[2 * count]) {
        count++;
    }
    reader_check_count(reader, count + reader->new_namespaces, MAX_ATTRIBUTES, COUNTED_ATTRIBUTES);
    reader->new_namespaces = 0;
    Attribute *attributes =
        svg_failed(loader->svg) ? NULL : svg_allocate(loader->svg, count * sizeof *attributes);
    node->attributes = attributes;
    size_t tag = abridged_offset(reader);
    for (; attributes && *pairs; pairs += 2) {
        uint32_t name = loader_intern(loader, &loader->attribute_names, span_of(pairs[0]));
        Span value = span_of(pairs[1]);
        count_attribute(reader, pairs[0], value);
        bool was_lifted = put_back_value(reader, node, tag, &value);
        if (!was_lifted && (name == ATTRIBUTE_D || name == ATTRIBUTE_POINTS) &&
            !tally_shape(&reader->shapes, value, name == ATTRIBUTE_POINTS, node->place)) {
            return;
        }
        bool is_kept = was_lifted && !is_read_as_string(name);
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
    bool is_from_entity = loader->node_count > span_length(loader->source) / SHORTEST_ELEMENT;
    reader_count_delivery(reader, is_from_entity ? sizeof(Node) : 0);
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
    reader_stop_on_failure(reader);
}

void reader_start_element(void *context, const char *name, const char **attributes) {
    Reader *reader = context;
    Loader *loader = reader->loader;
    keep_characters(reader);
    Node *node = svg_allocate(loader->svg, sizeof *node);
    if (node) {
        *node = (Node){.parent = reader->open,
                       .place = reader_place(reader),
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
    reader_stop_on_failure(reader);
}

void reader_end_element(void *context, const char *name) {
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

void reader_add_characters(void *context, const char *text, int length) {
    Reader *reader = context;
    Span more = {text, text + length};
    if (reader->open_texts > 0 || reader->characters.count > 0 || !span_is_blank(more)) {
        reader_count_delivery(reader, span_length(more));
        bytes_append(reader->loader->svg, &reader->characters, more);
        reader_stop_on_failure(reader);
    }
}
