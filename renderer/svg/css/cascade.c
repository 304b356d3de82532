// Decides which declarations hold for each element. Inheritance is left to compute_style, because
// an element inherits anew under each use element that shows it.
#include "base/hash.h"
#include "svg/css/stylesheet.h"
#include "svg/css/variables.h"
#include "svg/html/html.h"
#include "svg/input_limits.h"

enum {
    MOST_PRECEDENTS = 8192
};

// An element whose declarations serve any other that has the same styling attributes and rules.
typedef struct {
    const Node *node;
    Span rules; // The bytes of the list of those that matched.
    uint64_t hash;
} Precedent;

typedef struct {
    uint8_t property; // PROPERTY_CUSTOM if it is none.
    bool is_geometry;
} AttributeMeaning;

typedef struct {
    Stylesheet sheet;
    Matcher matcher;
    Table inline_blocks; // By their text, which editors repeat on thousands of elements.
    Rules matched;
    AttributeMeaning *meanings; // For each attribute name.
    Precedent *precedents;      // By their hashes. A newer one takes the place of an older.
    size_t precedent_count;     // A power of two.
    Precedent latest;
} Cascade;

static int compare_precedence(const void *left, const void *right) {
    const Rule *a = *(const Rule *const *)left;
    const Rule *b = *(const Rule *const *)right;
    if (a->layer != b->layer) {
        return a->layer->rank < b->layer->rank ? -1 : 1;
    }
    if (a->selector->specificity != b->selector->specificity) {
        return a->selector->specificity < b->selector->specificity ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static void match_rules(Cascade *cascade, const Node *node) {
    cascade->matched.count = 0;
    find_matching_rules(&cascade->sheet.index, &cascade->matcher, node, &cascade->matched);
    if (cascade->matched.count > 1) {
        qsort(cascade->matched.items, cascade->matched.count, sizeof(const Rule *),
              compare_precedence);
    }
}

static Block inline_block(Cascade *cascade, const Node *node) {
    smalti_svg *svg = cascade->sheet.loader->svg;
    Span text = node_attribute(node, ATTRIBUTE_STYLE);
    if (span_is_empty(text)) {
        return (Block){0};
    }
    TableEntry *entry = table_find(&cascade->inline_blocks, text);
    if (entry) {
        return *(const Block *)entry->pointer;
    }
    Block block = parse_inline_style(&cascade->sheet, text);
    Block *kept = svg_copy(svg, &block, sizeof block);
    entry = kept ? svg_table_add(svg, &cascade->inline_blocks, text) : NULL;
    if (entry) {
        entry->pointer = kept;
    }
    return block;
}

// Drawing reads the attributes of geometry itself, unless they need variables.
static bool is_presentation(const Cascade *cascade, const Attribute *attribute) {
    AttributeMeaning meaning = cascade->meanings[attribute->name];
    return meaning.property != PROPERTY_CUSTOM &&
           (!meaning.is_geometry || mentions_variable(attribute_value(attribute)));
}

static void add_presentation_attributes(Cascade *cascade, const Node *node) {
    Loader *loader = cascade->sheet.loader;
    if (node->is_html) {
        add_html_attributes(loader, node, &cascade->sheet.scratch);
        return;
    }
    loader->reads_attribute = true;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (is_presentation(cascade, attribute)) {
            parse_declaration(loader, cascade->meanings[attribute->name].property,
                              attribute_value(attribute), &cascade->sheet.scratch);
        }
    }
    loader->reads_attribute = false;
}

// Among important declarations the order of layers is reversed.
static void add_important_rules(Cascade *cascade) {
    const Rule **rules = cascade->matched.items;
    for (size_t end = cascade->matched.count, start = end; end > 0; end = start) {
        while (start > 0 && rules[start - 1]->layer == rules[end - 1]->layer) {
            start--;
        }
        for (size_t i = start; i < end; i++) {
            add_to_scratch(&cascade->sheet, rules[i]->block, true);
        }
    }
}

// An element with one source of declarations shares that source's block.
static Block winning_declarations(Cascade *cascade, const Node *node) {
    Block own = inline_block(cascade, node);
    add_presentation_attributes(cascade, node);
    if (cascade->sheet.scratch.count == 0 && cascade->matched.count + (own.count > 0) <= 1) {
        return cascade->matched.count > 0 ? cascade->matched.items[0]->block : own;
    }
    for (size_t i = 0; i < cascade->matched.count; i++) {
        add_to_scratch(&cascade->sheet, cascade->matched.items[i]->block, false);
    }
    add_to_scratch(&cascade->sheet, own, false);
    add_important_rules(cascade);
    add_to_scratch(&cascade->sheet, own, true);
    Block block = block_from_scratch(&cascade->sheet);
    if (cascade->matched.count > 0) {
        spend_style_steps(cascade->sheet.loader, STEPS_PER_KEPT_ITEM * block.count);
    }
    return block;
}

static AttributeMeaning *find_meanings(Loader *loader) {
    AttributeMeaning *meanings =
        svg_allocate(loader->svg, loader->attribute_names.count * sizeof *meanings);
    if (!meanings) {
        return NULL;
    }
    for (size_t i = 0; i < loader->attribute_names.count; i++) {
        meanings[i] = (AttributeMeaning){.property = PROPERTY_CUSTOM};
    }
    const Table *names = &loader->attribute_names.numbers;
    for (size_t i = 0; i < names->capacity; i++) {
        const TableEntry *name = &names->slots[i];
        size_t property = 0;
        if (name->key && name->number != ATTRIBUTE_D &&
            find_exact_property((Span){name->key, name->key + name->length}, &property) &&
            !property_row(property)->css_only) {
            meanings[name->number] =
                (AttributeMeaning){(uint8_t)property, is_geometry(property_row(property))};
        }
    }
    return meanings;
}

static void give_block(Node *node, Block block) {
    node->declarations = block.items;
    node->declaration_count = (uint32_t)block.count;
    for (size_t i = 0; i < block.count; i++) {
        node->uses_variables |=
            block.items[i].property == PROPERTY_CUSTOM || block.items[i].source == SOURCE_VARIABLES;
    }
}

// The first from `index` on that gives the element declarations, or NULL.
static const Attribute *next_styling(const Cascade *cascade, const Node *node, uint32_t *index) {
    while (*index < node->attribute_count) {
        const Attribute *attribute = &node->attributes[(*index)++];
        if (attribute->name == ATTRIBUTE_STYLE || is_presentation(cascade, attribute)) {
            return attribute;
        }
    }
    return NULL;
}

static uint64_t hash_styling(const Cascade *cascade, const Node *node) {
    uint64_t hash = 0;
    for (size_t i = 0; i < cascade->matched.count; i++) {
        hash = hash_mix(hash, cascade->matched.items[i]->order + 1);
    }
    const Attribute *attribute;
    for (uint32_t i = 0; (attribute = next_styling(cascade, node, &i));) {
        hash = hash_mix(hash + attribute->name, hash_bytes(attribute->value, attribute->length));
    }
    return hash;
}

static bool styled_alike(const Cascade *cascade, const Node *one, const Node *other) {
    for (uint32_t i = 0, j = 0;;) {
        const Attribute *a = next_styling(cascade, one, &i);
        const Attribute *b = next_styling(cascade, other, &j);
        if (!a || !b) {
            return a == b;
        }
        if (a->name != b->name || !spans_equal(attribute_value(a), attribute_value(b))) {
            return false;
        }
    }
}

// The element becomes the model, so that one with long attributes is not read again and again.
static bool follow_precedent(const Cascade *cascade, Node *node, Span rules, Precedent *precedent) {
    const Node *model = precedent->node;
    if (!model || !spans_equal(precedent->rules, rules) || !styled_alike(cascade, node, model)) {
        return false;
    }
    node->declarations = model->declarations;
    node->declaration_count = model->declaration_count;
    node->uses_variables = model->uses_variables;
    precedent->node = node;
    return true;
}

static Span matched_bytes(const Cascade *cascade) {
    const Rules *matched = &cascade->matched;
    return matched->count > 0 ? (Span){(const char *)matched->items,
                                       (const char *)(matched->items + matched->count)}
                              : span_of("");
}

static void set_precedent(Cascade *cascade, Precedent *place, Precedent precedent) {
    size_t size = span_length(precedent.rules);
    const char *kept =
        size > 0 ? svg_copy(cascade->sheet.loader->svg, precedent.rules.at, size) : "";
    if (kept) {
        *place = (Precedent){precedent.node, {kept, kept + size}, precedent.hash};
    }
}

static void style_element(Cascade *cascade, Node *node) {
    match_rules(cascade, node);
    if (node->is_html) {
        give_block(node, winning_declarations(cascade, node));
        return;
    }
    Span rules = matched_bytes(cascade);
    if (follow_precedent(cascade, node, rules, &cascade->latest)) {
        return;
    }
    uint64_t hash = hash_styling(cascade, node);
    Precedent *precedent = &cascade->precedents[hash & (cascade->precedent_count - 1)];
    if (precedent->hash != hash || !follow_precedent(cascade, node, rules, precedent)) {
        give_block(node, winning_declarations(cascade, node));
        set_precedent(cascade, precedent, (Precedent){node, rules, hash});
    }
    cascade->latest = *precedent;
}

static void make_room_for_precedents(Cascade *cascade, const Loader *loader) {
    size_t count = 1;
    while (count < MIN(loader->node_count, MOST_PRECEDENTS)) {
        count *= 2;
    }
    cascade->precedents = calloc(count, sizeof *cascade->precedents);
    cascade->precedent_count = count;
    svg_allocated(loader->svg, cascade->precedents != NULL);
}

bool cascade_styles(Loader *loader) {
    Cascade cascade = {.sheet.loader = loader, .matcher.loader = loader};
    cascade.meanings = find_meanings(loader);
    make_room_for_precedents(&cascade, loader);
    read_stylesheets(&cascade.sheet);
    for (Node *node = loader->document->root; node && svg_may_go_on(loader->svg);
         node = node_following(node)) {
        loader->place = node->place;
        allow_style_steps(loader, CASCADE_STEPS_PER_ELEMENT);
        style_element(&cascade, node);
    }
    stylesheet_free(&cascade.sheet);
    free(cascade.matcher.siblings);
    free(cascade.precedents);
    table_free(&cascade.inline_blocks);
    ARRAY_FREE(&cascade.matched);
    return !svg_failed(loader->svg);
}
