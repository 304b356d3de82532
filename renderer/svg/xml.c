// Runs Expat over a document, within the limits, and words its errors.
#include <smalti/scene_file.h>

#include "svg/encoding.h"
#include "svg/input_limits.h"
#include "svg/xml_reader.h"

enum {
    HOSTED_ENTITY_SHARE = 64 // The entities of an SVG image have this much less than the limit.
};

static void add_instruction(void *context, const char *target, const char *data) {
    Reader *reader = context;
    Loader *loader = reader->loader;
    const char *text = strcmp(target, "xml-stylesheet") == 0 && !loader->document->root
                           ? svg_copy_text(loader->svg, span_of(data))
                           : NULL;
    if (text) {
        Instruction instruction = {span_of(text), reader_place(reader)};
        svg_allocated(loader->svg, ARRAY_PUSH(&loader->sheet_instructions, instruction));
    }
    reader_stop_on_failure(reader);
}

// Browsers know HTML's entities in a document that names XHTML's DTD.
static void skip_entity(void *context, const char *name, int is_parameter) {
    Reader *reader = context;
    if (strcmp(name, "nbsp") == 0) {
        reader_add_characters(reader, "\xc2\xa0", 2);
    } else if (!is_parameter) {
        svg_warn(reader->loader->svg, reader_place(reader), "the entity &%s; is not defined", name);
    }
}

static int skip_external_entity(XML_Parser parser, const char *context, const char *base,
                                const char *system_id, const char *public_id) {
    (void)context;
    (void)base;
    (void)public_id;
    const Reader *reader = XML_GetUserData(parser);
    svg_warn(reader->loader->svg, reader_place(reader), "the external entity \"%s\" is not read",
             system_id);
    return XML_STATUS_OK;
}

// Expat may recurse for each entity in a chain, and goes through an element's declared attributes
// each time that it meets one.
static void note_markup_declaration(Reader *reader, bool is_costly) {
    reader->has_declarations = true;
    reader->costly_declarations += is_costly;
    reader_check_count(reader, reader->costly_declarations, MAX_DECLARATIONS,
                       "declared attributes, and entities that refer to entities,");
}

static void note_entity(void *context, const char *name, int is_parameter, const char *value,
                        int length, const char *base, const char *system_id, const char *public_id,
                        const char *notation) {
    (void)name, (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    const Reader *reader = context;
    Span text = value ? (Span){value, value + length} : span_of("");
    if (walk_markup(text, NULL, NULL).crowded_tag) {
        svg_fail_count(reader->loader->svg, reader_place(reader), COUNTED_ATTRIBUTES,
                       MAX_ATTRIBUTES);
        reader_stop_on_failure(reader);
    }
    note_markup_declaration(context, memchr(text.at, '&', span_length(text)) != NULL);
}

static void note_attribute(void *context, const char *element, const char *name, const char *type,
                           const char *default_value, int is_required) {
    (void)element, (void)type, (void)default_value, (void)is_required;
    reader_check_count(context, strlen(name), MAX_NAME_BYTES,
                       "bytes in a declared attribute's name");
    note_markup_declaration(context, true);
}

// Each name in a namespace is delivered with the whole of it.
static void note_namespace(void *context, const char *prefix, const char *name) {
    Reader *reader = context;
    size_t length = name ? strlen(name) : 0;
    reader->new_namespaces++;
    reader_count_delivery(reader, length + (prefix ? strlen(prefix) : 0) + sizeof " xmlns=''");
    reader_check_count(reader, length, MAX_NAME_BYTES, "bytes in a namespace's name");
}

// Whether the bytes start with one that UTF-8 cannot have there.
static bool is_stray_byte(Span text) {
    uint8_t first = (uint8_t)span_peek(text);
    return first >= 0x80 && (first < 0xc2 || span_length(text) < 2 || (text.at[1] & 0xc0) != 0x80);
}

static void report_parser_error(const Reader *reader) {
    smalti_svg *svg = reader->loader->svg;
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    if (!svg_allocated(svg, code != XML_ERROR_NO_MEMORY)) {
        return;
    }
    Place place = reader_place(reader);
    Span source = reader->abridgement.source;
    Span fault = {source.at + MIN(place.byte - 1, span_length(source)), source.end};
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
    } else if (code == XML_ERROR_INVALID_TOKEN && starts_like_markup(source) &&
               !reader->loader->lines.counts_bytes && is_stray_byte(fault)) {
        svg_fail(svg, place, SMALTI_ERROR_INPUT,
                 "malformed XML: the text is not valid UTF-8; save it as UTF-8, or declare its "
                 "encoding");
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
    XML_SetElementHandler(reader->parser, reader_start_element, reader_end_element);
    XML_SetCharacterDataHandler(reader->parser, reader_add_characters);
    XML_SetProcessingInstructionHandler(reader->parser, add_instruction);
    XML_SetSkippedEntityHandler(reader->parser, skip_entity);
    XML_SetExternalEntityRefHandler(reader->parser, skip_external_entity);
    XML_SetEntityDeclHandler(reader->parser, note_entity);
    XML_SetAttlistDeclHandler(reader->parser, note_attribute);
    XML_SetStartNamespaceDeclHandler(reader->parser, note_namespace);
    limit_entities(reader);
    if (XML_ParseBuffer(reader->parser, (int)reader->abridgement.length, XML_TRUE) !=
        XML_STATUS_OK) {
        report_parser_error(reader);
    }
}

// The caller's bytes are copied only once the counts have passed them.
static bool keep_source(Reader *reader) {
    Loader *loader = reader->loader;
    Bytes copy = {0};
    if (!loader->storage.items && !span_is_empty(loader->source) &&
        bytes_expect(loader->svg, &copy, span_length(loader->source))) {
        bytes_append(loader->svg, &copy, loader->source);
        loader_swap_source(loader, &copy);
        reader->abridgement.source = loader->source;
    }
    return !svg_failed(loader->svg);
}

static void parse(Reader *reader) {
    smalti_svg *svg = reader->loader->svg;
    Span source = reader->loader->source;
    reader->shapes = (ShapeTally){svg, .source = source};
    if (!check_before_abridging(&reader->shapes)) {
        return;
    }
    const char *encoding = reader->loader->lines.counts_bytes ? "ISO-8859-1" : "UTF-8";
    reader->parser = XML_ParserCreateNS(encoding, NAMESPACE_SEPARATOR[0]);
    char *text =
        reader->parser ? XML_GetBuffer(reader->parser, (int)span_length(source) + 1) : NULL;
    if (svg_allocated(svg, text && abridge(source, text, &reader->abridgement)) &&
        check_after_abridging(&reader->shapes, &reader->abridgement) && keep_source(reader)) {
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

bool read_xml(Loader *loader) {
    if (settle_encoding(loader)) {
        parse(&(Reader){.loader = loader});
    }
    return !svg_failed(loader->svg);
}
