// This only has to follow a well-formed document: Expat stops at the first fault of any other.
#include "svg/markup_walk.h"

#include "svg/input_limits.h"

typedef struct {
    Span rest;
    AttributeVisitor *visit;
    void *context;
    size_t open_count;
    bool met_attlist;
    MarkupCounts counts;
} Walk;

// Moves past the next of that character, or to the end, and gives all before it.
static Span take_past(Span *span, char c) {
    const char *found = memchr(span->at, c, span_length(*span));
    Span before = {span->at, found ? found : span->end};
    span->at = before.end + (found != NULL);
    return before;
}

// Moves past the next quote or ">", or a "[", and gives it. It is zero at the end.
static char take_past_delimiter(Span *span) {
    static const bool delimits[UINT8_MAX + 1] = {
        ['"'] = true, ['\''] = true, ['>'] = true, ['['] = true};
    for (const char *at = span->at; at < span->end; at++) {
        if (delimits[(uint8_t)*at]) {
            span->at = at + 1;
            return *at;
        }
    }
    span->at = span->end;
    return '\0';
}

// The last word of text such as `<path d = `.
static Span name_before_equals(Span text) {
    while (text.end > text.at && (text.end[-1] == '=' || is_space(text.end[-1]))) {
        text.end--;
    }
    const char *start = text.end;
    while (start > text.at && !is_space(start[-1])) {
        start--;
    }
    return (Span){start, text.end};
}

// A tag that seems to hold another has lost a quote, which is for Expat to say.
static void stop_at_crowded_tag(Walk *walk, const char *tag) {
    bool is_one_tag = !memchr(tag + 1, '<', (size_t)(walk->rest.at - tag - 1));
    walk->counts.crowded_tag = is_one_tag ? tag : NULL;
    walk->rest.at = walk->rest.end;
}

static void take_attributes(Walk *walk, const char *tag) {
    Span *rest = &walk->rest;
    size_t count = 0;
    for (const char *start = rest->at; is_quote(take_past_delimiter(rest)); start = rest->at) {
        // Expat would build them all before it gave any to be counted.
        if (++count > MAX_ATTRIBUTES) {
            stop_at_crowded_tag(walk, tag);
            return;
        }
        const char *quote = rest->at - 1;
        Span value = take_past(rest, *quote);
        if (walk->visit) {
            Span name = name_before_equals((Span){start, quote});
            walk->visit(walk->context, &(WrittenAttribute){tag, name, value, walk->met_attlist});
        }
    }
}

static void take_start_tag(Walk *walk) {
    const char *tag = walk->rest.at - 1;
    walk->counts.element_count++;
    if (walk->open_count == walk->counts.depth) {
        walk->counts.depth++;
        walk->counts.deepest_tag = tag;
    }
    take_attributes(walk, tag);
    walk->open_count += walk->rest.at[-2] != '/';
}

static void skip_past(Span *span, const char *closing) {
    const char *found = memmem(span->at, span_length(*span), closing, strlen(closing));
    span->at = found ? found + strlen(closing) : span->end;
}

// Stops inside a document type's internal subset, which is more markup.
static void skip_declaration(Span *span) {
    char delimiter;
    while (is_quote(delimiter = take_past_delimiter(span))) {
        take_past(span, delimiter);
    }
}

static void take_markup(Walk *walk) {
    Span *rest = &walk->rest;
    if (take_character(rest, '?')) {
        skip_past(rest, "?>");
    } else if (take_character(rest, '/')) {
        walk->open_count -= walk->open_count > 0;
    } else if (!take_character(rest, '!')) {
        take_start_tag(walk);
    } else if (take_prefix(rest, "--")) {
        skip_past(rest, "-->");
    } else if (take_character(rest, '[')) {
        skip_past(rest, "]]>");
    } else {
        walk->met_attlist |= take_prefix(rest, "ATTLIST");
        skip_declaration(rest);
    }
}

bool starts_like_markup(Span text) {
    take_prefix(&text, UTF8_MARK);
    skip_spaces(&text);
    return span_peek(text) == '<';
}

MarkupCounts walk_markup(Span text, AttributeVisitor *visit, void *context) {
    Walk walk = {text, visit, .context = context};
    for (take_past(&walk.rest, '<'); !span_is_empty(walk.rest); take_past(&walk.rest, '<')) {
        take_markup(&walk);
    }
    return walk.counts;
}
