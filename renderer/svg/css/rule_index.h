// Style rules, filed so that an element is tested against few of them.
#ifndef SMALTI_SVG_CSS_RULE_INDEX_H
#define SMALTI_SVG_CSS_RULE_INDEX_H

#include "svg/css/selector.h"
#include "svg/properties.h"

typedef struct Layer Layer;
typedef struct Rule Rule;

// A cascade layer. Rules outside any are in the root of the tree.
struct Layer {
    Span name;
    Layer *first_child, *next;
    size_t rank; // Set once all sheets are read. For normal declarations the highest wins.
};

struct Rule {
    const Selector *selector;
    Block block;
    const Layer *layer;
    size_t order;
    Rule *next;         // Under the same key.
    size_t list_length; // Of the list, while this rule is its first.
};

typedef enum {
    KEY_ID,
    KEY_CLASS,
    KEY_ATTRIBUTE_VALUE,
    KEY_ATTRIBUTE_NAME,
    KEY_TAG,
    KEY_KIND_COUNT
} KeyKind;

typedef struct {
    Table by_subject[KEY_KIND_COUNT], by_ancestor[KEY_KIND_COUNT];
    Rule *unkeyed;
    size_t rule_count;
    bool has_ancestor_keys;
} RuleIndex;

typedef ARRAY(const Rule *) Rules;

// Copies the rule, and gives it the next place in order. It may drop rules that this one overrides.
void index_rule(smalti_svg *svg, RuleIndex *index, Rule rule);

// Appends the rules that match, in no order. One may come twice.
void find_matching_rules(const RuleIndex *index, Matcher *matcher, const Node *node, Rules *rules);

void rule_index_free(RuleIndex *index);

#endif
