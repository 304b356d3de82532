#include "svg/css/selector.h"
#include "svg/input_limits.h"
#include "svg/values.h"

enum {
    BYTES_PER_STEP = 16
};

struct SiblingFacts {
    const Node *previous;
    uint32_t position[2], count[2]; // From 1: among all siblings, and among those of its type.
};

// Why a match failed. The wider kinds end the search early, or it would be exponential.
typedef enum {
    MATCHED,
    FAILED_HERE,
    FAILED_FOR_EARLIER_SIBLINGS,
    FAILED_FOR_ANCESTORS
} Outcome;

void allow_style_steps(const Loader *loader, size_t steps) {
    smalti_svg *svg = loader->svg;
    svg->allowed_style_steps = MIN(svg->allowed_style_steps, svg->style_steps) + steps;
}

bool spend_style_steps(const Loader *loader, size_t steps) {
    smalti_svg *svg = loader->svg;
    uint64_t allowance = MIN(svg->allowed_style_steps + MOST_BORROWED_STEPS,
                             CASCADE_STEPS_PER_ELEMENT * svg->element_count);
    svg->style_steps += steps;
    if (svg->style_steps > allowance + svg->limits[LIMIT_STYLE_STEPS]) {
        svg_fail_limit(svg, loader->place, LIMIT_STYLE_STEPS);
    }
    return svg_may_go_on(svg);
}

// `tag_counts` is all zero before and after.
static void describe_siblings(const Node *first, SiblingFacts *facts, uint32_t *tag_counts) {
    const Node *previous = NULL;
    uint32_t count = 0;
    for (const Node *node = first; node; previous = node, node = node->next) {
        facts[node->index] =
            (SiblingFacts){.previous = previous, .position = {++count, ++tag_counts[node->tag]}};
    }
    for (const Node *node = first; node; node = node->next) {
        facts[node->index].count[0] = count;
        facts[node->index].count[1] = tag_counts[node->tag];
    }
    for (const Node *node = first; node; node = node->next) {
        tag_counts[node->tag] = 0;
    }
}

static SiblingFacts *describe_all_siblings(const Loader *loader) {
    SiblingFacts *facts = calloc(loader->node_count, sizeof *facts);
    uint32_t *tag_counts = calloc(loader->tags.count, sizeof *tag_counts);
    if (svg_allocated(loader->svg, facts && tag_counts)) {
        describe_siblings(loader->document->root, facts, tag_counts);
        for (const Node *node = loader->document->root; node; node = node_following(node)) {
            describe_siblings(node->first_child, facts, tag_counts);
        }
    }
    free(tag_counts);
    return facts;
}

static SiblingFacts sibling_facts(Matcher *matcher, const Node *node) {
    if (!matcher->siblings) {
        matcher->siblings = describe_all_siblings(matcher->loader);
    }
    return matcher->siblings ? matcher->siblings[node->index] : (SiblingFacts){0};
}

static bool is_nth(const Condition *condition, SiblingFacts facts) {
    int64_t position = facts.position[condition->of_type];
    if (condition->from_end) {
        position = facts.count[condition->of_type] + 1 - position;
    }
    int64_t distance = position - condition->offset;
    if (condition->step == 0) {
        return distance == 0;
    }
    return distance % condition->step == 0 && distance / condition->step >= 0;
}

static bool equals_text(const Condition *condition, Span value) {
    return condition->ignores_case ? spans_equal_ignoring_case(value, condition->text)
                                   : spans_equal(value, condition->text);
}

static bool has_token(const Condition *condition, Span list) {
    while (!span_is_blank(list)) {
        if (equals_text(condition, take_token(&list))) {
            return true;
        }
    }
    return false;
}

// Whether the condition's text occurs in `value` at an offset from `first` to `last`.
static bool occurs_between(const Condition *condition, Span value, size_t first, size_t last) {
    size_t length = span_length(condition->text);
    for (size_t i = first; length > 0 && i <= last; i++) {
        if (equals_text(condition, (Span){value.at + i, value.at + i + length})) {
            return true;
        }
    }
    return false;
}

static bool value_matches(Matcher *matcher, const Condition *condition, Span value) {
    size_t length = span_length(condition->text);
    if (span_length(value) < length) {
        return false;
    }
    size_t spare = span_length(value) - length;
    switch (condition->comparison) {
    case '=':
        return equals_text(condition, value);
    case '~':
        return has_token(condition, value);
    case '|':
        return occurs_between(condition, value, 0, 0) && (spare == 0 || value.at[length] == '-');
    case '^':
        return occurs_between(condition, value, 0, 0);
    case '$':
        return occurs_between(condition, value, spare, spare);
    case '*':
        return spend_style_steps(matcher->loader, spare * length / BYTES_PER_STEP) &&
               occurs_between(condition, value, 0, spare);
    default:
        return true;
    }
}

static bool any_matches(Matcher *matcher, const Selector *list, const Node *node) {
    while (list && !selector_matches(matcher, list, node)) {
        list = list->next;
    }
    return list != NULL;
}

// A long value counts as many steps, since a test may read all of it.
static Span tested_attribute(Matcher *matcher, const Node *node, uint32_t name) {
    Span value = node_attribute(node, name);
    matcher->loader->svg->style_steps +=
        (span_length(value) + node->attribute_count) / BYTES_PER_STEP;
    return value;
}

static bool is_nth_among(Matcher *matcher, const Condition *condition, const Node *node) {
    if (!any_matches(matcher, condition->list, node)) {
        return false;
    }
    SiblingFacts facts = {0};
    for (const Node *sibling = node->parent ? node->parent->first_child : node; sibling;
         sibling = sibling->next) {
        facts.count[0] += any_matches(matcher, condition->list, sibling);
        facts.position[0] = sibling == node ? facts.count[0] : facts.position[0];
    }
    return is_nth(condition, facts);
}

static bool any_matches_within(Matcher *matcher, const Selector *selector, const Node *first) {
    for (; first && !svg_failed(matcher->loader->svg); first = first->next) {
        if (selector_matches(matcher, selector, first) ||
            any_matches_within(matcher, selector, first->first_child)) {
            return true;
        }
    }
    return false;
}

static bool has_relative(Matcher *matcher, const Selector *list, const Node *node) {
    const Node *outer = matcher->anchor;
    matcher->anchor = node;
    bool found = false;
    for (; list && !found; list = list->next) {
        const Selector *first = list;
        while (first->left && first->left->left) {
            first = first->left;
        }
        bool looks_down = first->combinator == ' ' || first->combinator == '>';
        found = any_matches_within(matcher, list, looks_down ? node->first_child : node->next);
    }
    matcher->anchor = outer;
    return found;
}

static bool is_in_language(Matcher *matcher, Span ranges, const Node *node) {
    while (node && !node_has(node, ATTRIBUTE_XML_LANG) && !node_has(node, ATTRIBUTE_LANG)) {
        matcher->loader->svg->style_steps += 1 + node->attribute_count / BYTES_PER_STEP;
        node = node->parent;
    }
    matcher->loader->svg->style_steps += span_length(ranges) / BYTES_PER_STEP;
    return node && lists_language(ranges, node_attribute(node, node_has(node, ATTRIBUTE_XML_LANG)
                                                                   ? ATTRIBUTE_XML_LANG
                                                                   : ATTRIBUTE_LANG));
}

static bool holds(Matcher *matcher, const Condition *condition, const Node *node) {
    switch (condition->kind) {
    case CONDITION_TAG:
        return node->tag == condition->name;
    case CONDITION_ID:
        return equals_text(condition, tested_attribute(matcher, node, ATTRIBUTE_ID));
    case CONDITION_CLASS:
        return has_token(condition, tested_attribute(matcher, node, ATTRIBUTE_CLASS));
    case CONDITION_ATTRIBUTE:
        return node_has(node, condition->name) &&
               value_matches(matcher, condition, tested_attribute(matcher, node, condition->name));
    case CONDITION_ROOT:
        return !node->parent;
    case CONDITION_NTH:
        return condition->list ? is_nth_among(matcher, condition, node)
                               : is_nth(condition, sibling_facts(matcher, node));
    case CONDITION_EMPTY:
        return !node->first_child && !node->text;
    case CONDITION_LINK:
        return node->tag == ELEMENT_A && !span_is_empty(node_href(node));
    case CONDITION_LANGUAGE:
        return is_in_language(matcher, condition->text, node);
    case CONDITION_HAS:
        return has_relative(matcher, condition->list, node);
    case CONDITION_ANCHOR:
        return node == matcher->anchor;
    case CONDITION_ONLY:
        return sibling_facts(matcher, node).count[condition->of_type] == 1;
    case CONDITION_ANY_OF:
        return any_matches(matcher, condition->list, node);
    case CONDITION_NONE_OF:
        return !any_matches(matcher, condition->list, node);
    default:
        return false;
    }
}

static Outcome match(Matcher *matcher, const Selector *selector, const Node *node);

static Outcome match_ancestors(Matcher *matcher, const Selector *selector, const Node *node) {
    for (node = node->parent; node; node = node->parent) {
        Outcome outcome = match(matcher, selector->left, node);
        if (outcome == MATCHED || outcome == FAILED_FOR_ANCESTORS) {
            return outcome;
        }
        if (selector->combinator == '>') {
            return FAILED_FOR_EARLIER_SIBLINGS;
        }
    }
    return FAILED_FOR_ANCESTORS;
}

static Outcome search_siblings(Matcher *matcher, const Selector *selector, const Node *node,
                               SiblingSearch known) {
    while (node != known.start) {
        node = sibling_facts(matcher, node).previous;
        if (!node) {
            return FAILED_FOR_EARLIER_SIBLINGS;
        }
        Outcome outcome = match(matcher, selector->left, node);
        if (outcome != FAILED_HERE || selector->combinator == '+') {
            return outcome;
        }
    }
    return (Outcome)known.outcome;
}

// Elements are styled in order, so a search soon reaches the start of the last. Inside :has() its
// outcome depends on the anchor too.
static Outcome match_siblings(Matcher *matcher, const Selector *selector, const Node *node) {
    SiblingSearch *last = matcher->anchor ? NULL : selector->last_search;
    Outcome outcome = search_siblings(matcher, selector, node, last ? *last : (SiblingSearch){0});
    if (last) {
        *last = (SiblingSearch){node, (uint8_t)outcome};
    }
    return outcome;
}

static Outcome match(Matcher *matcher, const Selector *selector, const Node *node) {
    if (!spend_style_steps(matcher->loader, 1)) {
        return FAILED_FOR_ANCESTORS;
    }
    for (const Condition *condition = selector->conditions; condition;
         condition = condition->next) {
        if (!holds(matcher, condition, node)) {
            return FAILED_HERE;
        }
        matcher->loader->svg->style_steps++;
    }
    if (!selector->left) {
        return MATCHED;
    }
    bool upwards = selector->combinator == ' ' || selector->combinator == '>';
    return upwards ? match_ancestors(matcher, selector, node)
                   : match_siblings(matcher, selector, node);
}

bool selector_matches(Matcher *matcher, const Selector *selector, const Node *node) {
    return match(matcher, selector, node) == MATCHED;
}
