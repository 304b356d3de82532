#include "svg/loader.h"

#include "svg/bytes.h"
#include "svg/input_limits.h"
#include "svg/properties.h"

#define NAME_TEXT(constant, name) name,

static const char *const element_names[] = {EACH_ELEMENT(NAME_TEXT)};
static const char *const attribute_names[] = {EACH_ATTRIBUTE(NAME_TEXT)};

#define KNOWN_NAMES(list)                                                                          \
    { .known = (list), .known_count = COUNT_OF(list), .count = COUNT_OF(list) }

static uint32_t number_new_name(Names *names, const char *name) {
    for (uint32_t i = 0; i < names->known_count; i++) {
        if (names->known[i][0] == name[0] && strcmp(names->known[i], name) == 0) {
            return i;
        }
    }
    return names->count++;
}

uint32_t loader_intern(Loader *loader, Names *names, Span name) {
    TableEntry *entry = table_find(&names->numbers, name);
    if (!entry) {
        const char *kept = svg_copy_text(loader->svg, name);
        Span key = {kept, kept ? kept + span_length(name) : NULL};
        entry = kept ? svg_table_add(loader->svg, &names->numbers, key) : NULL;
        if (!entry) {
            return UINT32_MAX;
        }
        entry->number = number_new_name(names, kept);
    }
    return (uint32_t)entry->number;
}

static Node *find_id(const Loader *loader, Span id) {
    const TableEntry *entry = table_find(&loader->ids, id);
    return entry ? entry->pointer : NULL;
}

Host begin_hosting(smalti_svg *svg, Place place) {
    Host outer = svg->host;
    svg->host = (Host){outer.depth > 0 ? outer.place : place, outer.depth + 1};
    if (svg->host.depth > MAX_IMAGE_NESTING) {
        svg_fail(svg, place, SMALTI_ERROR_LIMIT,
                 "SVG images are nested deeper than the limit of %d", MAX_IMAGE_NESTING);
    }
    return outer;
}

// Messages about its elements give the place of the first link to it.
static Loader *load_linked(Loader *loader, Span path) {
    smalti_svg *svg = loader->svg;
    Document *document = svg_allocate(svg, sizeof *document);
    Bytes bytes = {0};
    bool loaded = document && bytes_from_link(svg, loader->document->folder, path, &bytes);
    if (loaded) {
        Host outer = begin_hosting(svg, loader->place);
        loaded = load_document(svg, bytes_span(&bytes), &bytes, document);
        svg->host = outer;
    }
    ARRAY_FREE(&bytes);
    svg_forgive(svg, loader->place, "document", path);
    if (!loaded) {
        return NULL;
    }
    document->folder = folder_of_link(svg, loader->document->folder, path);
    Loader *linked = loader_of(svg, document->root);
    for (Node *node = document->root; node; node = node_following(node)) {
        node->place = loader->place;
    }
    return linked;
}

// Only the caller's document links to others, so links cannot go round.
static Loader *linked_loader(Loader *loader, Span path) {
    smalti_svg *svg = loader->svg;
    if (loader->document != &svg->document) {
        svg_warn(svg, loader->place, "an SVG image or a linked document may not link to another");
        return NULL;
    }
    TableEntry *entry = table_find(&svg->linked_documents, path);
    if (entry) {
        return entry->pointer;
    }
    Loader *linked = load_linked(loader, path);
    entry = svg_failed(svg) ? NULL : svg_table_add(svg, &svg->linked_documents, path);
    return entry ? (entry->pointer = linked) : NULL;
}

Node *loader_find_target(Loader *loader, Span link) {
    const char *hash = memchr(link.at, '#', span_length(link));
    Span path = {link.at, hash ? hash : link.end};
    loader = span_is_empty(path) ? loader : linked_loader(loader, path);
    if (!loader || !hash) {
        return loader && !span_is_empty(path) ? loader->document->root : NULL;
    }
    link.at = hash + 1;
    Node *target = find_id(loader, link);
    if (!target && memchr(link.at, '%', span_length(link))) {
        Bytes id = {0};
        if (bytes_from_percent_encoding(loader->svg, link, &id)) {
            target = find_id(loader, bytes_span(&id));
        }
        ARRAY_FREE(&id);
    }
    return target;
}

static bool resolve_links(Loader *loader) {
    static const bool links_to_element[ELEMENT_OTHER + 1] = {[ELEMENT_USE] = true,
                                                             [ELEMENT_LINEAR_GRADIENT] = true,
                                                             [ELEMENT_RADIAL_GRADIENT] = true,
                                                             [ELEMENT_PATTERN] = true,
                                                             [ELEMENT_FILTER] = true,
                                                             [ELEMENT_TEXT_PATH] = true,
                                                             [ELEMENT_TREF] = true};
    for (size_t i = 0; i < loader->links_and_sheets.count; i++) {
        Node *node = loader->links_and_sheets.items[i];
        if (links_to_element[node->kind] ||
            (node_is(node, ELEMENT_FE_IMAGE) && span_peek(node_href(node)) == '#')) {
            loader->place = node->place;
            node->target = loader_find_target(loader, node_href(node));
        }
    }
    return !svg_failed(loader->svg);
}

static bool take_source(Loader *loader, Bytes *storage) {
    if (!is_gzip(loader->source)) {
        swap_bytes(&loader->storage, storage);
        return true;
    }
    bool inflated = bytes_from_gzip(loader->svg, loader->source, &loader->storage);
    loader->source = bytes_span(&loader->storage);
    ARRAY_FREE(storage);
    return inflated;
}

bool load_document(smalti_svg *svg, Span source, Bytes *storage, Document *document) {
    *document = (Document){.svg = svg,
                           .outer_style = &initial_style,
                           .folder = svg->options.base_directory,
                           .root_font_size = initial_style.font_size.value,
                           .dpi = svg->options.dpi};
    if (document == &svg->document && svg->options.color) {
        Style outer = initial_style;
        outer.color.color = *svg->options.color;
        document->outer_style = svg_copy(svg, &outer, sizeof outer);
    }
    Loader fresh = {.svg = svg,
                    .document = document,
                    .source = source,
                    .index = (uint32_t)svg->loaders.count,
                    .tags = KNOWN_NAMES(element_names),
                    .attribute_names = KNOWN_NAMES(attribute_names)};
    Loader *loader = svg_copy(svg, &fresh, sizeof fresh);
    if (svg->loaders.count == MAX_DOCUMENTS) {
        svg_fail_count(svg, (Place){0}, "SVG images and linked documents", MAX_DOCUMENTS);
    }
    if (svg_failed(svg) || !svg_allocated(svg, ARRAY_PUSH(&svg->loaders, loader)) ||
        !take_source(loader, storage) || !read_xml(loader)) {
        return false;
    }
    document->size = unstyled_size(document);
    return resolve_links(loader) && cascade_styles(loader) && size_document(svg, document);
}

Loader *loader_of(const smalti_svg *svg, const Node *node) {
    return svg->loaders.items[node->document_index];
}

void loader_free(Loader *loader) {
    Table *tables[] = {&loader->tags.numbers,
                       &loader->attribute_names.numbers,
                       &loader->property_names,
                       &loader->variable_names.numbers,
                       &loader->ids,
                       &loader->variables,
                       &loader->resolutions};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        table_free(tables[i]);
    }
    ARRAY_FREE(&loader->storage);
    ARRAY_FREE(&loader->lines.marks);
    ARRAY_FREE(&loader->links_and_sheets);
    ARRAY_FREE(&loader->sheet_instructions);
}
