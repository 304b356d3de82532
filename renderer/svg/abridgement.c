// This only has to follow a well-formed document: Expat stops at the first fault of any other.
#include "svg/abridgement.h"

#include "svg/input_limits.h"

enum {
    HOLDS_BREAK = 1,  // A tab or a line end, which XML turns into a space.
    HOLDS_SPECIAL = 2 // Markup, a control character, or one that depends on the encoding.
};

typedef struct {
    Abridgement *result;
    char *text;
    Span rest;
    const char *copied; // All before this is in the text or is lifted.
    bool out_of_memory;
} Abridger;

bool is_wide(Span source) {
    return memchr(source.at, '\0', MIN(span_length(source), 4)) != NULL;
}

static void copy_up_to(Abridger *abridger, const char *end) {
    size_t length = (size_t)(end - abridger->copied);
    memcpy(abridger->text + abridger->result->length, abridger->copied, length);
    abridger->result->length += length;
    abridger->copied = end;
}

// It has no branches, so that it compiles to vector code.
static uint8_t survey_value(Span value) {
    uint8_t found = 0;
    for (const char *at = value.at; at < value.end; at++) {
        int8_t c = (int8_t)*at;
        bool is_break = (c == '\n') | (c == '\r') | (c == '\t');
        bool is_special = (c < ' ') | (c == '&') | (c == '<');
        found |= is_break ? HOLDS_BREAK : is_special ? HOLDS_SPECIAL : 0;
    }
    return found;
}

static inline bool is_named(Span name, const char *text) {
    return span_length(name) == strlen(text) && memcmp(name.at, text, strlen(text)) == 0;
}

static bool declares_namespace(Span name) {
    return is_named(name, "xmlns") || (span_length(name) > 6 && memcmp(name.at, "xmlns:", 6) == 0);
}

static void lift_if_plain(Abridger *abridger, Span name, Span value, LiftedValue lifted) {
    lifted.is_path_data = is_named(name, "d");
    lifted.is_points = is_named(name, "points");
    uint8_t allowed = lifted.is_path_data || lifted.is_points ? HOLDS_BREAK : 0;
    if (survey_value(value) & ~allowed) {
        return;
    }
    lifted.start = (uint32_t)(value.at - abridger->result->source.at);
    lifted.length = (uint32_t)span_length(value);
    abridger->out_of_memory |= !ARRAY_PUSH(&abridger->result->lifted, lifted);
    copy_up_to(abridger, value.at);
    abridger->copied = value.end;
}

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

static void take_tag(Abridger *abridger) {
    Span *rest = &abridger->rest;
    const char *opening = rest->at - 1;
    size_t tag = abridger->result->length + (size_t)(opening - abridger->copied);
    size_t attribute_count = 0;
    LiftedValue lifted = {.tag = (uint32_t)tag};
    abridger->result->element_count += span_peek(*rest) != '/';
    for (const char *start = rest->at; is_quote(take_past_delimiter(rest)); start = rest->at) {
        // Expat would build them all before it gave any to be counted.
        if (++attribute_count > MAX_ATTRIBUTES) {
            abridger->result->crowded_tag = opening;
            rest->at = abridger->copied = rest->end;
            return;
        }
        Span name = name_before_equals((Span){start, rest->at - 1});
        Span value = take_past(rest, rest->at[-1]);
        if (!declares_namespace(name)) {
            lift_if_plain(abridger, name, value, lifted);
            lifted.ordinal++;
        }
    }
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

static void take_markup(Abridger *abridger) {
    Span *rest = &abridger->rest;
    if (take_character(rest, '?')) {
        skip_past(rest, "?>");
    } else if (!take_character(rest, '!')) {
        take_tag(abridger);
    } else if (take_prefix(rest, "--")) {
        skip_past(rest, "-->");
    } else if (take_character(rest, '[')) {
        skip_past(rest, "]]>");
    } else if (take_prefix(rest, "ATTLIST")) {
        // It can change what any value means, so the rest of its document is left whole.
        rest->at = rest->end;
    } else {
        skip_declaration(rest);
    }
}

bool abridge(Span source, char *text, Abridgement *abridgement) {
    *abridgement = (Abridgement){.source = source};
    Abridger abridger = {abridgement, text, source, .copied = source.at};
    if (!is_wide(source)) {
        for (take_past(&abridger.rest, '<'); !span_is_empty(abridger.rest);
             take_past(&abridger.rest, '<')) {
            take_markup(&abridger);
        }
    }
    copy_up_to(&abridger, source.end);
    return !abridger.out_of_memory;
}
