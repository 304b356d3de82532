#include "svg/document.h"

#include <stdarg.h>
#include <stdio.h>

#include "svg/loader.h"

// Every message is about the caller's own document.
static Location reported_location(const smalti_svg *svg, Place place) {
    place = svg->host.depth > 0 ? svg->host.place : place;
    return svg->loaders.count > 0 ? loader_locate(svg->loaders.items[0], place) : (Location){0};
}

void svg_fail(smalti_svg *svg, Place place, smalti_status status, const char *format, ...) {
    if (svg_failed(svg)) {
        return;
    }
    Location at = reported_location(svg, place);
    svg->error = (smalti_error){.status = status, .line = at.line, .column = at.column};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(svg->error.message, sizeof svg->error.message, format, arguments);
    va_end(arguments);
}

void svg_fail_limit(smalti_svg *svg, Place place, Limit limit) {
    smalti_error cause;
    fail_limit(svg->options.limits, limit, &cause);
    svg_fail(svg, place, cause.status, "%s", cause.message);
}

void svg_fail_count(smalti_svg *svg, Place place, const char *what, int limit) {
    svg_fail(svg, place, SMALTI_ERROR_LIMIT, "there are more %s than the limit of %d", what, limit);
}

void svg_warn(smalti_svg *svg, Place place, const char *format, ...) {
    if (!svg->options.warn) {
        return;
    }
    char message[sizeof svg->error.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (table_find(&svg->warnings, span_of(message))) {
        return;
    }
    const char *kept = svg_copy_text(svg, span_of(message));
    if (kept && svg_table_add(svg, &svg->warnings, span_of(kept))) {
        Location at = reported_location(svg, place);
        svg->options.warn(svg->options.warn_context, at.line, at.column, kept);
    }
}

void svg_forgive(smalti_svg *svg, Place place, const char *what, Span link) {
    if (svg->error.status != SMALTI_ERROR_INPUT && svg->error.status != SMALTI_ERROR_IO) {
        return;
    }
    smalti_error cause = svg->error;
    svg->error.status = SMALTI_OK;
    if (take_prefix(&link, "data:")) {
        svg_warn(svg, place, "an embedded %s is left out: %s", what, cause.message);
    } else {
        svg_warn(svg, place, "%s \"%.*s\" is left out: %s", what, SPAN_FORMAT(link), cause.message);
    }
}

void *svg_allocate(smalti_svg *svg, size_t size) {
    void *bytes = arena_allocate(&svg->arena, size);
    svg_allocated(svg, bytes != NULL);
    return bytes;
}

void *svg_copy(smalti_svg *svg, const void *bytes, size_t size) {
    void *copy = svg_allocate(svg, size);
    return copy ? memcpy(copy, bytes, size) : NULL;
}

char *svg_copy_text(smalti_svg *svg, Span text) {
    size_t length = span_length(text);
    char *copy = svg_allocate(svg, length + 1);
    if (!copy) {
        return NULL;
    }
    copy[length] = '\0';
    return memcpy(copy, text.at, length);
}

TableEntry *svg_table_add(smalti_svg *svg, Table *table, Span key) {
    TableEntry *entry = table_add(table, key);
    svg_allocated(svg, entry != NULL);
    return entry;
}

bool node_attribute_is(const Node *node, uint32_t name, const char *value) {
    return spans_equal(span_trim(node_attribute(node, name)), span_of(value));
}

Span node_href(const Node *node) {
    AttributeName name = node_has(node, ATTRIBUTE_HREF) ? ATTRIBUTE_HREF : ATTRIBUTE_XLINK_HREF;
    return node_attribute(node, name);
}

Node *node_following(const Node *node) {
    if (node->first_child) {
        return node->first_child;
    }
    while (node && !node->next) {
        node = node->parent;
    }
    return node ? node->next : NULL;
}
