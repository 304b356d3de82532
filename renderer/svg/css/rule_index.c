#include "svg/css/rule_index.h"

enum {
    // Looking among an element's ancestors costs about as much as testing this many rules.
    ANCESTOR_COST = 8,
    LONGEST_VALUE_KEY = 200,
    // These bound the work of finding the rules that a new one overrides.
    MOST_COMPARED_RULES = 32,
    MOST_COMPARED_DECLARATIONS = 16
};

// A list that a rule could join.
typedef struct {
    Table *table; // NULL for the unkeyed list.
    Span key;
    size_t cost;
} Filing;

static bool find_key(const Condition *condition, KeyKind *kind, Span *key) {
    bool has_value = condition->comparison == '=' && !condition->ignores_case &&
                     span_length(condition->text) <= LONGEST_VALUE_KEY;
    switch (condition->kind) {
    case CONDITION_ID:
    case CONDITION_CLASS:
        *kind = condition->kind == CONDITION_ID ? KEY_ID : KEY_CLASS;
        *key = condition->text;
        return true;
    case CONDITION_ATTRIBUTE:
        *kind = has_value ? KEY_ATTRIBUTE_VALUE : KEY_ATTRIBUTE_NAME;
        *key = has_value ? condition->text : SPAN_OVER(condition->name);
        return true;
    default:
        *kind = KEY_TAG;
        *key = SPAN_OVER(condition->name);
        return condition->kind == CONDITION_TAG;
    }
}

static Rule *rules_under(const Table *table, Span key) {
    const TableEntry *entry = table_find(table, key);
    return entry ? entry->pointer : NULL;
}

static size_t length_of_list(const Rule *rule) {
    return rule ? rule->list_length : 0;
}

// The shortest list is best, and among equals the kind of key that the fewest elements have.
static void consider_keys(Table *tables, const Selector *compound, size_t extra_cost,
                          Filing *best) {
    for (const Condition *condition = compound->conditions; condition;
         condition = condition->next) {
        KeyKind kind;
        Span key;
        if (find_key(condition, &kind, &key)) {
            size_t cost = length_of_list(rules_under(&tables[kind], key)) + kind + extra_cost;
            *best = cost < best->cost ? (Filing){&tables[kind], key, cost} : *best;
        }
    }
}

// Every element is tested against the unkeyed list, so any key of the subject is better.
static Filing choose_list(RuleIndex *index, const Selector *selector) {
    size_t unkeyed_cost = length_of_list(index->unkeyed) + ANCESTOR_COST;
    Filing best = {.cost = SIZE_MAX};
    consider_keys(index->by_subject, selector, 0, &best);
    best.cost = best.table ? best.cost : unkeyed_cost;
    size_t subject_cost = best.cost;
    for (const Selector *part = selector; part->left; part = part->left) {
        if (part->combinator == ' ' || part->combinator == '>') {
            consider_keys(index->by_ancestor, part->left, ANCESTOR_COST, &best);
        }
    }
    index->has_ancestor_keys |= best.cost < subject_cost;
    return best;
}

// Two such rules on one list have the same selector.
static bool is_only_a_key(const Selector *selector) {
    const Condition *only = selector->left ? NULL : selector->conditions;
    return only && !only->next &&
           (only->kind == CONDITION_CLASS || only->kind == CONDITION_ID ||
            only->kind == CONDITION_TAG);
}

static bool overrides_declaration(Block later, const Declaration *earlier) {
    for (size_t i = 0; i < later.count && earlier->property != PROPERTY_CUSTOM; i++) {
        if (later.items[i].property == earlier->property) {
            return later.items[i].important || !earlier->important;
        }
    }
    return false;
}

static bool overrides_rule(const Rule *later, const Rule *earlier) {
    bool overrides = later->layer == earlier->layer && is_only_a_key(earlier->selector);
    for (size_t i = 0; i < earlier->block.count && overrides; i++) {
        overrides = overrides_declaration(later->block, &earlier->block.items[i]);
    }
    return overrides;
}

// Each icon that is pasted into a map may bring its own rules for the same few class names.
static void drop_overridden(Rule *first) {
    Rule **link = &first->next;
    for (int i = 0; *link && i < MOST_COMPARED_RULES; i++) {
        if (overrides_rule(first, *link)) {
            *link = (*link)->next;
            first->list_length--;
        } else {
            link = &(*link)->next;
        }
    }
}

void index_rule(smalti_svg *svg, RuleIndex *index, Rule rule) {
    Filing best = choose_list(index, rule.selector);
    rule.next = best.table ? rules_under(best.table, best.key) : index->unkeyed;
    rule.list_length = length_of_list(rule.next) + 1;
    rule.order = index->rule_count++;
    if (is_only_a_key(rule.selector) && rule.block.count <= MOST_COMPARED_DECLARATIONS) {
        drop_overridden(&rule);
    }
    Rule *kept = svg_copy(svg, &rule, sizeof rule);
    if (kept && best.table) {
        TableEntry *entry = table_find(best.table, best.key);
        entry = entry ? entry : svg_table_add(svg, best.table, best.key);
        if (entry) {
            entry->pointer = kept;
        }
    } else if (kept) {
        index->unkeyed = kept;
    }
}

typedef struct {
    Matcher *matcher;
    const Node *subject;
    Rules *found;
} Search;

static void search_list(const Search *search, const Rule *rule) {
    for (; rule; rule = rule->next) {
        if (selector_matches(search->matcher, rule->selector, search->subject) &&
            spend_style_steps(search->matcher->loader, rule->block.count)) {
            svg_allocated(search->matcher->loader->svg, ARRAY_PUSH(search->found, rule));
        }
    }
}

static void search_keys(const Search *search, const Table *tables, const Node *node) {
    search_list(search, rules_under(&tables[KEY_TAG], SPAN_OVER(node->tag)));
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        Span value = attribute_value(attribute);
        search_list(search, rules_under(&tables[KEY_ATTRIBUTE_NAME], SPAN_OVER(attribute->name)));
        if (attribute->length <= LONGEST_VALUE_KEY) {
            search_list(search, rules_under(&tables[KEY_ATTRIBUTE_VALUE], value));
        }
        if (attribute->name == ATTRIBUTE_ID) {
            search_list(search, rules_under(&tables[KEY_ID], value));
        }
        while (attribute->name == ATTRIBUTE_CLASS && !span_is_blank(value)) {
            search_list(search, rules_under(&tables[KEY_CLASS], take_token(&value)));
        }
    }
}

void find_matching_rules(const RuleIndex *index, Matcher *matcher, const Node *node, Rules *rules) {
    if (index->rule_count == 0) {
        return;
    }
    Search search = {matcher, node, rules};
    search_list(&search, index->unkeyed);
    search_keys(&search, index->by_subject, node);
    for (const Node *ancestor = node->parent; index->has_ancestor_keys && ancestor &&
                                              spend_style_steps(matcher->loader, ancestor->weight);
         ancestor = ancestor->parent) {
        search_keys(&search, index->by_ancestor, ancestor);
    }
}

void rule_index_free(RuleIndex *index) {
    for (int kind = 0; kind < KEY_KIND_COUNT; kind++) {
        table_free(&index->by_subject[kind]);
        table_free(&index->by_ancestor[kind]);
    }
}
