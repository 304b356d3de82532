// Reads and applies declarations, by the rows of the property tables.
#include "svg/css/variables.h"
#include "svg/input_limits.h"
#include "svg/properties.h"

enum {
    LONGEST_PROPERTY_NAME = 40
};

static const PropertyList *const lists[] = {&drawing_properties, &text_properties,
                                            &filter_properties, &geometry_properties,
                                            &box_properties};

const Property *property_row(size_t property) {
    const PropertyList *const *list = lists;
    for (; property >= (*list)->count; list++) {
        property -= (*list)->count;
    }
    return &(*list)->rows[property];
}

bool find_exact_property(Span name, size_t *property) {
    *property = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Property *row = lists[i]->rows; row < lists[i]->rows + lists[i]->count; row++) {
            if (row->name[0] == span_peek(name) && spans_equal(name, span_of(row->name))) {
                return true;
            }
            ++*property;
        }
    }
    return false;
}

bool find_property(Loader *loader, Span name, size_t *property) {
    char lower[LONGEST_PROPERTY_NAME];
    size_t length = span_length(name);
    if (length > sizeof lower) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        lower[i] = lower_case(name.at[i]);
    }
    name = (Span){lower, lower + length};
    TableEntry *entry = table_find(&loader->property_names, name);
    if (!entry && find_exact_property(name, property)) {
        Span key = span_of(property_row(*property)->name);
        entry = svg_table_add(loader->svg, &loader->property_names, key);
        if (entry) {
            entry->number = *property;
        }
    }
    *property = entry ? entry->number : 0;
    return entry != NULL;
}

static ValueSource source_named(Span text, bool is_inherited) {
    if (span_is(text, "unset") || span_is(text, "revert") || span_is(text, "revert-layer")) {
        return is_inherited ? SOURCE_PARENT : SOURCE_INITIAL;
    }
    if (span_is(text, "initial")) {
        return SOURCE_INITIAL;
    }
    return span_is(text, "inherit") ? SOURCE_PARENT : SOURCE_VALUE;
}

// `written` is the property that the text was given for: this one, or its shorthand.
static bool add_longhand(Loader *loader, size_t property, size_t written, Span text,
                         Declarations *list) {
    const Property *row = property_row(property);
    Declaration declaration;
    memset(&declaration, 0, sizeof declaration);
    declaration.property = (uint8_t)property;
    declaration.source = (uint8_t)source_named(text, row->offset < INHERITED_STYLE_SIZE);
    Value *value = &declaration.value;
    if (mentions_variable(text)) {
        declaration.source = SOURCE_VARIABLES;
        value->pending = (PendingValue){text, (uint32_t)written, loader->reads_attribute};
    } else if (declaration.source == SOURCE_VALUE) {
        size_t length = row->size > sizeof value->keyword ? span_length(text) : 0;
        loader->read_formula = false;
        bool taken = row->take ? row->take(loader, &text, value)
                               : take_listed_keyword(&text, row->keywords, &value->keyword);
        if (!taken || !span_is_blank(text)) {
            return false;
        }
        declaration.weight = value_weight(length, loader->read_formula);
        loader->svg->total_weight += declaration.weight;
    }
    return svg_allocated(loader->svg, ARRAY_PUSH(list, declaration));
}

bool parse_declaration(Loader *loader, size_t property, Span text, Declarations *list) {
    const Property *row = property_row(property);
    text = span_trim(text);
    if (!row->split) {
        return add_longhand(loader, property, property, text, list);
    }
    bool is_shared = source_named(text, false) != SOURCE_VALUE || mentions_variable(text);
    Span parts[MOST_LONGHANDS] = {0};
    bool valid = is_shared || row->split(loader, text, parts);
    size_t count = list->count;
    for (size_t i = 0; valid && row->longhands[i]; i++) {
        Span part = span_is_empty(parts[i]) ? span_of("initial") : span_trim(parts[i]);
        size_t longhand = 0;
        valid = find_property(loader, span_of(row->longhands[i]), &longhand) &&
                add_longhand(loader, longhand, property, is_shared ? text : part, list);
    }
    list->count = valid ? list->count : count;
    return valid;
}

static bool add_custom_property(Loader *loader, Span name, Span text, Declarations *list) {
    Declaration declaration = {
        .value.pending = {text, .name = loader_intern(loader, &loader->variable_names, name)},
        .property = PROPERTY_CUSTOM,
        .source = (uint8_t)source_named(text, true)};
    return svg_allocated(loader->svg, ARRAY_PUSH(list, declaration));
}

bool parse_css_declaration(Loader *loader, Span text, Declarations *list) {
    Span name = span_trim(take_until(&text, ":"));
    bool has_colon = take_character(&text, ':');
    Span value = span_trim(take_until(&text, "!"));
    bool important = take_character(&text, '!');
    if (!has_colon || (important && !span_is(span_trim(text), "important"))) {
        return false;
    }
    size_t first = list->count;
    size_t property = 0;
    Span rest = name;
    bool valid = take_prefix(&rest, "--")
                     ? add_custom_property(loader, name, value, list)
                     : !span_is_empty(value) && find_property(loader, name, &property) &&
                           parse_declaration(loader, property, value, list);
    for (size_t i = first; i < list->count; i++) {
        list->items[i].important = important;
    }
    return valid;
}

void apply_declaration(const Declaration *declaration, const Style *parent, Style *style) {
    const Property *property = property_row(declaration->property);
    if (property->offset < INHERITED_STYLE_SIZE) {
        style->inherited_weight = MAX(style->inherited_weight, declaration->weight);
    } else if (declaration->source == SOURCE_PARENT) {
        style->own_weight = MAX(style->own_weight, parent->own_weight);
    } else {
        style->own_weight += declaration->weight;
    }
    if (property->offset >= sizeof *style) {
        return;
    }
    const Style *donor = declaration->source == SOURCE_PARENT ? parent : &initial_style;
    const void *value = declaration->source == SOURCE_VALUE
                            ? (const void *)&declaration->value
                            : (const char *)donor + property->offset;
    memcpy((char *)style + property->offset, value, property->size);
}
