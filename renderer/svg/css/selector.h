// CSS selectors: reading them, and matching them against elements.
#ifndef SMALTI_SVG_CSS_SELECTOR_H
#define SMALTI_SVG_CSS_SELECTOR_H

#include "svg/loader.h"

typedef struct Condition Condition;
typedef struct Selector Selector;

typedef enum {
    CONDITION_NEVER, // States that a still picture is never in, such as :hover.
    CONDITION_TAG,
    CONDITION_ID,
    CONDITION_CLASS,
    CONDITION_ATTRIBUTE,
    CONDITION_ROOT,
    CONDITION_EMPTY,
    CONDITION_LINK,
    CONDITION_LANGUAGE,
    CONDITION_HAS,
    CONDITION_ANCHOR, // The element that the nearest :has() is testing.
    CONDITION_NTH,
    CONDITION_ONLY,
    CONDITION_ANY_OF,
    CONDITION_NONE_OF
} ConditionKind;

// A simple selector.
struct Condition {
    const Condition *next;
    ConditionKind kind;
    uint32_t name; // The number of a tag or an attribute.
    Span text;
    char comparison; // The first character of an attribute's operator; 0 if it need only exist.
    bool ignores_case;
    bool of_type, from_end;
    int64_t step, offset; // The a and b of an+b.
    const Selector *list;
};

// Where the last search among earlier siblings began, and its Outcome.
typedef struct {
    const Node *start;
    uint8_t outcome;
} SiblingSearch;

// A compound selector, which leads leftwards to the rest of its complex selector.
struct Selector {
    const Condition *conditions;
    const Selector *left;
    char combinator;            // How `left` is related: one of " >+~".
    SiblingSearch *last_search; // Only with "~".
    uint64_t specificity;       // Of this and all to its left.
    size_t condition_count;     // Likewise.
    const Selector *next;       // In a list.
    uint64_t list_specificity;  // The highest of this and those after it in the list.
};

// NULL if any selector of the list is not understood. `outer` is the list of the rule that this
// one is nested in, if any.
const Selector *parse_selector_list(Loader *loader, Span text, const Selector *outer);

typedef struct SiblingFacts SiblingFacts;

typedef struct {
    Loader *loader;
    SiblingFacts *siblings; // For each element, once a selector needs them. The owner frees them.
    const Node *anchor;
} Matcher;

// Gives a sheet or an element steps that the limit does not count. Those that it leaves pay for any
// earlier excess and then lapse, so a costly part cannot draw on a million cheap ones before it.
void allow_style_steps(const Loader *loader, size_t steps);

// Counts work, and records an error and returns false once it passes the limit.
bool spend_style_steps(const Loader *loader, size_t steps);

bool selector_matches(Matcher *matcher, const Selector *selector, const Node *node);

#endif
