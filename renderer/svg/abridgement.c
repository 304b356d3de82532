#include "svg/abridgement.h"

enum {
    HOLDS_BREAK = 1,  // A tab or a line end, which XML turns into a space.
    HOLDS_SPECIAL = 2 // Markup, a control character, or one that depends on the encoding.
};

typedef struct {
    Abridgement *result;
    char *text;
    const char *copied; // All before this is in the text or is lifted.
    const char *tag;    // That of the last attribute.
    LiftedValue next;   // Has the tag and ordinal of one that follows it there.
    bool out_of_memory;
} Abridger;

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

ValueKind value_kind(const WrittenAttribute *attribute) {
    if (is_named(attribute->name, "d")) {
        return VALUE_PATH_DATA;
    }
    return is_named(attribute->name, "points") ? VALUE_POINTS : VALUE_OTHER;
}

bool is_lifted(const WrittenAttribute *attribute) {
    if (attribute->follows_attlist) {
        return false;
    }
    uint8_t found = survey_value(attribute->value);
    return !found || (found == HOLDS_BREAK && value_kind(attribute) != VALUE_OTHER);
}

static void lift(Abridger *abridger, const WrittenAttribute *attribute) {
    Span value = attribute->value;
    LiftedValue lifted = abridger->next;
    ValueKind kind = value_kind(attribute);
    lifted.is_path_data = kind == VALUE_PATH_DATA;
    lifted.is_points = kind == VALUE_POINTS;
    lifted.start = (uint32_t)(value.at - abridger->result->source.at);
    lifted.length = (uint32_t)span_length(value);
    abridger->out_of_memory |= !ARRAY_PUSH(&abridger->result->lifted, lifted);
    copy_up_to(abridger, value.at);
    abridger->copied = value.end;
}

static void take_attribute(void *context, const WrittenAttribute *attribute) {
    Abridger *abridger = context;
    if (attribute->tag != abridger->tag) {
        size_t tag = abridger->result->length + (size_t)(attribute->tag - abridger->copied);
        abridger->tag = attribute->tag;
        abridger->next = (LiftedValue){.tag = (uint32_t)tag};
    }
    if (!declares_namespace(attribute->name)) {
        if (is_lifted(attribute)) {
            lift(abridger, attribute);
        }
        abridger->next.ordinal++;
    }
}

bool abridge(Span source, char *text, Abridgement *abridgement) {
    *abridgement = (Abridgement){.source = source};
    Abridger abridger = {abridgement, text, .copied = source.at};
    abridgement->counts = walk_markup(source, take_attribute, &abridger);
    copy_up_to(&abridger, source.end);
    return !abridger.out_of_memory;
}
