#include <math.h>

#include "svg/css/selector.h"
#include "svg/input_limits.h"

#define ID_WEIGHT ((uint64_t)1 << 42)
#define CLASS_WEIGHT ((uint64_t)1 << 21)
#define TAG_WEIGHT ((uint64_t)1)

typedef enum {
    TAKES_NOTHING,
    TAKES_FORMULA,
    TAKES_TEXT,
    TAKES_SELECTORS,
    TAKES_WEIGHTLESS_SELECTORS
} PseudoArgument;

typedef struct {
    const char *name;
    ConditionKind kind;
    PseudoArgument argument;
    bool of_type, from_end;
} PseudoClass;

static const PseudoClass pseudo_classes[] = {
    {"root", .kind = CONDITION_ROOT},
    {"first-child", .kind = CONDITION_NTH},
    {"last-child", CONDITION_NTH, .from_end = true},
    {"only-child", .kind = CONDITION_ONLY},
    {"first-of-type", CONDITION_NTH, .of_type = true},
    {"last-of-type", CONDITION_NTH, .of_type = true, .from_end = true},
    {"only-of-type", CONDITION_ONLY, .of_type = true},
    {"nth-child", CONDITION_NTH, .argument = TAKES_FORMULA},
    {"nth-last-child", CONDITION_NTH, TAKES_FORMULA, .from_end = true},
    {"nth-of-type", CONDITION_NTH, TAKES_FORMULA, .of_type = true},
    {"nth-last-of-type", CONDITION_NTH, TAKES_FORMULA, .of_type = true, .from_end = true},
    {"not", CONDITION_NONE_OF, .argument = TAKES_SELECTORS},
    {"is", CONDITION_ANY_OF, .argument = TAKES_SELECTORS},
    {"where", CONDITION_ANY_OF, .argument = TAKES_WEIGHTLESS_SELECTORS},
    {"has", CONDITION_HAS, .argument = TAKES_SELECTORS},
    {"lang", CONDITION_LANGUAGE, .argument = TAKES_TEXT},
    {"scope", .kind = CONDITION_ROOT},
    {"empty", .kind = CONDITION_EMPTY},
    {"link", .kind = CONDITION_LINK},
    {"any-link", .kind = CONDITION_LINK},
};

// No element of a still picture is in these states. The last four are pseudo-elements.
static const char *const absent_states[] = {
    "hover",   "active", "focus",    "focus-visible", "focus-within",      "target",
    "visited", "host",   "checked",  "disabled",      "enabled",           "indeterminate",
    "invalid", "valid",  "required", "optional",      "placeholder-shown", "fullscreen",
    "open",    "before", "after",    "first-letter",  "first-line"};

typedef struct {
    Loader *loader;
    const Selector *outer; // What & stands for.
    bool saw_outer;
    int depth;
    int parts; // Compound selectors in the present complex one and in all that it nests.
} SelectorParser;

static const Selector *parse_list(SelectorParser *parser, Span text, ConditionKind owner);

static char *write_utf8(char *output, uint32_t code) {
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *output++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0) {
        *output++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    return output;
}

// Reads what follows a backslash, and writes no more bytes than the escape has.
static char *take_escape(Span *span, char *output) {
    uint32_t code = 0;
    int digits = 0;
    for (; digits < 6 && hex_digit_value(span_peek(*span)) >= 0; digits++) {
        code = code * 16 + (uint32_t)hex_digit_value(*span->at++);
    }
    if (digits > 0) {
        span->at += is_space(span_peek(*span));
        return write_utf8(output, code);
    }
    if (!span_is_empty(*span)) {
        *output++ = *span->at++;
    }
    return output;
}

static Span unescaped(Loader *loader, Span text) {
    if (!memchr(text.at, '\\', span_length(text))) {
        return text;
    }
    char *start = svg_allocate(loader->svg, span_length(text));
    char *end = start;
    while (start && text.at < text.end) {
        if (take_character(&text, '\\')) {
            end = take_escape(&text, end);
        } else {
            *end++ = *text.at++;
        }
    }
    return start ? (Span){start, end} : text;
}

static bool take_identifier(Loader *loader, Span *span, Span *identifier) {
    Span text = take_word(span);
    while (take_character(span, '\\')) {
        char ignored[4];
        take_escape(span, ignored);
        text.end = take_word(span).end;
    }
    *identifier = unescaped(loader, text);
    return !span_is_empty(text);
}

// Moves past `prefix|` and gives the prefix, which is empty if there is none.
static Span take_namespace(Span *span) {
    Span rest = *span;
    Span prefix = take_character(&rest, '*') ? span_of("*") : take_word(&rest);
    if (!take_character(&rest, '|') || span_peek(rest) == '=') {
        return span_of("");
    }
    *span = rest;
    return prefix;
}

static bool parse_attribute_test(Loader *loader, Span text, Condition *condition) {
    Span name;
    skip_spaces(&text);
    Span prefix = take_namespace(&text);
    if (!take_identifier(loader, &text, &name)) {
        return false;
    }
    condition->name = !span_is_empty(prefix) && span_is(name, "href")
                          ? ATTRIBUTE_XLINK_HREF
                          : loader_intern(loader, &loader->attribute_names, name);
    skip_spaces(&text);
    if (span_is_empty(text)) {
        return true;
    }
    condition->comparison = *text.at++;
    if (condition->comparison != '=' &&
        !(strchr("~|^$*", condition->comparison) && take_character(&text, '='))) {
        return false;
    }
    skip_spaces(&text);
    if (take_string(&text, &condition->text)) {
        condition->text = unescaped(loader, condition->text);
    } else if (!take_identifier(loader, &text, &condition->text)) {
        return false;
    }
    condition->ignores_case = take_keyword(&text, "i");
    take_keyword(&text, "s");
    return span_is_blank(text);
}

static bool take_integer(Span *span, int64_t *integer) {
    double number = 0;
    if (!take_number(span, &number) || number != floor(number) || fabs(number) > INT32_MAX) {
        return false;
    }
    *integer = (int64_t)number;
    return true;
}

static bool parse_formula(Span text, Condition *condition) {
    if (span_is(text, "odd") || span_is(text, "even")) {
        condition->step = 2;
        condition->offset = span_is(text, "odd");
        return true;
    }
    int64_t first = 0;
    bool has_number = take_integer(&text, &first);
    if (!has_number) {
        first = !take_character(&text, '+') && take_character(&text, '-') ? -1 : 1;
    }
    if (!take_prefix(&text, "n")) {
        condition->offset = first;
        return has_number && span_is_empty(text);
    }
    condition->step = first;
    condition->offset = 0;
    skip_spaces(&text);
    bool negative = take_character(&text, '-');
    if (negative || take_character(&text, '+')) {
        skip_spaces(&text);
        if (!take_integer(&text, &condition->offset)) {
            return false;
        }
        condition->offset *= negative ? -1 : 1;
    }
    return span_is_empty(text);
}

static uint64_t highest_specificity(const Selector *list) {
    return list ? list->list_specificity : 0;
}

static bool parse_inner_list(SelectorParser *parser, Span text, Condition *condition) {
    parser->depth++;
    condition->list =
        parser->depth <= MAX_CSS_NESTING ? parse_list(parser, text, condition->kind) : NULL;
    parser->depth--;
    return condition->list ||
           (condition->kind == CONDITION_ANY_OF && parser->parts <= MAX_SELECTOR_PARTS &&
            parser->depth < MAX_CSS_NESTING);
}

// `an+b`, or `an+b of selectors`.
static bool parse_position_test(SelectorParser *parser, Span text, Condition *condition) {
    for (Span rest = text; !span_is_blank(rest) && !condition->of_type; take_token(&rest)) {
        Span formula = {text.at, rest.at};
        if (take_keyword(&rest, "of")) {
            return parse_formula(formula, condition) && parse_inner_list(parser, rest, condition);
        }
    }
    return parse_formula(text, condition);
}

static bool parse_pseudo_argument(SelectorParser *parser, PseudoArgument kind, Span text,
                                  Condition *condition, uint64_t *weight) {
    if (kind == TAKES_TEXT) {
        condition->text = text;
        return !span_is_empty(text);
    }
    bool valid =
        (kind == TAKES_FORMULA ? parse_position_test : parse_inner_list)(parser, text, condition);
    *weight = (kind == TAKES_FORMULA ? CLASS_WEIGHT : 0) +
              (kind == TAKES_WEIGHTLESS_SELECTORS ? 0 : highest_specificity(condition->list));
    return valid;
}

static bool is_absent_state(Span name) {
    for (size_t i = 0; i < COUNT_OF(absent_states); i++) {
        if (span_is(name, absent_states[i])) {
            return true;
        }
    }
    return false;
}

static bool take_pseudo_class(SelectorParser *parser, Span *span, Condition *condition,
                              uint64_t *weight) {
    bool is_element = take_character(span, ':');
    Span name = take_word(span);
    if (is_element || is_absent_state(name)) {
        condition->kind = CONDITION_NEVER;
        if (take_character(span, '(')) {
            take_item(span, ')');
        }
        return !span_is_empty(name);
    }
    for (size_t i = 0; i < COUNT_OF(pseudo_classes); i++) {
        const PseudoClass *row = &pseudo_classes[i];
        if (!span_is(name, row->name)) {
            continue;
        }
        *condition = (Condition){
            .kind = row->kind, .of_type = row->of_type, .from_end = row->from_end, .offset = 1};
        return row->argument == TAKES_NOTHING ||
               (take_character(span, '(') &&
                parse_pseudo_argument(parser, row->argument, take_item(span, ')'), condition,
                                      weight));
    }
    return false;
}

static Condition outer_condition(const SelectorParser *parser) {
    return (Condition){.kind = parser->outer ? CONDITION_ANY_OF : CONDITION_ROOT,
                       .list = parser->outer};
}

static bool take_condition(SelectorParser *parser, Span *span, Condition *condition,
                           uint64_t *weight) {
    Loader *loader = parser->loader;
    *weight = CLASS_WEIGHT;
    if (take_character(span, ':')) {
        return take_pseudo_class(parser, span, condition, weight);
    }
    if (take_character(span, '&')) {
        parser->saw_outer = true;
        *condition = outer_condition(parser);
        *weight = highest_specificity(parser->outer);
        return true;
    }
    if (take_character(span, '[')) {
        condition->kind = CONDITION_ATTRIBUTE;
        return parse_attribute_test(loader, take_item(span, ']'), condition);
    }
    if (take_character(span, '.')) {
        condition->kind = CONDITION_CLASS;
    } else if (take_character(span, '#')) {
        condition->kind = CONDITION_ID;
        *weight = ID_WEIGHT;
    } else {
        condition->kind = CONDITION_TAG;
        *weight = TAG_WEIGHT;
    }
    if (!take_identifier(loader, span, &condition->text)) {
        return false;
    }
    if (condition->kind == CONDITION_TAG) {
        condition->name = loader_intern(loader, &loader->tags, condition->text);
    }
    return true;
}

static bool is_combinator(char c) {
    return c == '>' || c == '+' || c == '~';
}

static bool take_compound(SelectorParser *parser, Span *span, Selector *selector) {
    take_namespace(span);
    bool universal = take_character(span, '*');
    while (!span_is_empty(*span) && !is_space(*span->at) && !is_combinator(*span->at)) {
        Condition condition = {0};
        uint64_t weight = 0;
        if (!spend_style_steps(parser->loader, STEPS_PER_KEPT_ITEM) ||
            !take_condition(parser, span, &condition, &weight)) {
            return false;
        }
        condition.next = selector->conditions;
        selector->conditions = svg_copy(parser->loader->svg, &condition, sizeof condition);
        selector->specificity += weight;
        selector->condition_count++;
    }
    return universal || selector->conditions;
}

static char take_combinator(Span *span) {
    skip_spaces(span);
    char combinator = ' ';
    if (is_combinator(span_peek(*span))) {
        combinator = *span->at++;
        skip_spaces(span);
    }
    return combinator;
}

// `left` is a compound that the selector is relative to, or NULL.
static Selector *parse_complex(SelectorParser *parser, Span text, Selector *left) {
    do {
        Selector next = {0};
        if (left) {
            next = (Selector){.left = left,
                              .combinator = take_combinator(&text),
                              .specificity = left->specificity,
                              .condition_count = left->condition_count};
        }
        if (next.combinator == '~') {
            next.last_search =
                svg_copy(parser->loader->svg, &(SiblingSearch){0}, sizeof(SiblingSearch));
        }
        bool valid = ++parser->parts <= MAX_SELECTOR_PARTS &&
                     spend_style_steps(parser->loader, STEPS_PER_KEPT_ITEM) &&
                     take_compound(parser, &text, &next);
        left = valid ? svg_copy(parser->loader->svg, &next, sizeof next) : NULL;
    } while (left && !span_is_empty(text));
    return left;
}

static Selector *parse_relative(SelectorParser *parser, Span text, Condition anchor) {
    smalti_svg *svg = parser->loader->svg;
    Selector left = {svg_copy(svg, &anchor, sizeof anchor),
                     .specificity = highest_specificity(anchor.list)};
    return parse_complex(parser, text, svg_copy(svg, &left, sizeof left));
}

// A nested selector that has no & is relative to the outer rule's.
static Selector *parse_item(SelectorParser *parser, Span text, ConditionKind owner) {
    if (parser->depth > 0) {
        return owner == CONDITION_HAS
                   ? parse_relative(parser, text, (Condition){.kind = CONDITION_ANCHOR})
                   : parse_complex(parser, text, NULL);
    }
    parser->parts = 0;
    parser->saw_outer = false;
    Selector *selector = parse_complex(parser, text, NULL);
    return parser->outer && !parser->saw_outer
               ? parse_relative(parser, text, outer_condition(parser))
               : selector;
}

// :is() and :where() pass over what they do not understand.
static const Selector *parse_list(SelectorParser *parser, Span text, ConditionKind owner) {
    const Selector *list = NULL;
    do {
        Selector *selector = parse_item(parser, span_trim(take_until(&text, ",")), owner);
        if (selector) {
            selector->next = list;
            selector->list_specificity = MAX(selector->specificity, highest_specificity(list));
            list = selector;
        } else if (owner != CONDITION_ANY_OF) {
            return NULL;
        }
    } while (take_character(&text, ','));
    return list;
}

const Selector *parse_selector_list(Loader *loader, Span text, const Selector *outer) {
    return parse_list(&(SelectorParser){.loader = loader, .outer = outer}, text, CONDITION_NEVER);
}
