#include "svg/css/variables.h"

#include "svg/bytes.h"
#include "svg/input_limits.h"

// The custom properties that one element declares. Their values are in the document's table.
struct Scope {
    const Scope *parent;
};

// Keys have no padding, so their bytes can be compared.
typedef struct {
    const Scope *scope;
    uintptr_t name;
} VariableKey;

typedef enum {
    VARIABLE_UNREAD,
    VARIABLE_BEING_READ,
    VARIABLE_INHERITED,
    VARIABLE_VALID,
    VARIABLE_INVALID
} VariableState;

typedef struct {
    VariableKey key;
    Span text;
    VariableState state;
} Variable;

typedef struct {
    const Declaration *declarations;
    const Scope *inherited;
} ResolutionKey;

typedef struct {
    ResolutionKey key;
    const Scope *scope;
    Block block;
} Resolution;

typedef struct {
    Loader *loader;
    int depth;
    const Variable *cycle; // Where the cycle closes that the present reading is part of.
} Resolver;

// Moves to the next var( that is outside a string, or to the end.
static void skip_to_reference(Span *text) {
    for (const char *start = text->at; !span_is_empty(*text);) {
        Span rest = *text;
        Span string;
        if ((text->at == start || !is_word_character(text->at[-1])) && take_prefix(&rest, "var(")) {
            return;
        }
        if (is_space(*text->at) || !take_string(text, &string)) {
            text->at++;
        }
    }
}

static bool has_function_ending_in_r(Span text) {
    for (const char *at = text.at; (at = memchr(at, '(', (size_t)(text.end - at))); at++) {
        if (at > text.at && lower_case(at[-1]) == 'r') {
            return true;
        }
    }
    return false;
}

bool mentions_variable(Span text) {
    if (!has_function_ending_in_r(text)) {
        return false;
    }
    skip_to_reference(&text);
    return !span_is_empty(text);
}

static bool spend(const Resolver *resolver, size_t bytes) {
    Loader *loader = resolver->loader;
    loader->svg->variable_bytes += bytes;
    svg_is_within(loader->svg, loader->place, LIMIT_VARIABLE_BYTES, loader->svg->variable_bytes);
    if (resolver->depth > MAX_VARIABLE_NESTING) {
        svg_fail(loader->svg, loader->place, SMALTI_ERROR_LIMIT,
                 "var() is nested deeper than the limit of %d", MAX_VARIABLE_NESTING);
    }
    return svg_may_go_on(loader->svg);
}

static bool append(const Resolver *resolver, Bytes *output, Span text) {
    return spend(resolver, span_length(text)) && bytes_append(resolver->loader->svg, output, text);
}

static bool substitute(Resolver *resolver, const Scope *scope, Span *text);

static Variable *find_variable(const Resolver *resolver, const Scope *scope, Span name) {
    const Loader *loader = resolver->loader;
    const TableEntry *known = table_find(&loader->variable_names.numbers, name);
    for (; known && scope && spend(resolver, BYTES_PER_SCOPE); scope = scope->parent) {
        VariableKey key = {scope, known->number};
        const TableEntry *entry = table_find(&loader->variables, SPAN_OVER(key));
        Variable *variable = entry ? entry->pointer : NULL;
        if (variable && variable->state != VARIABLE_INHERITED) {
            return variable;
        }
    }
    return NULL;
}

// Every property on a cycle is invalid, whatever fallbacks it has.
static bool read_variable(Resolver *resolver, Variable *variable) {
    if (variable->state == VARIABLE_BEING_READ) {
        resolver->cycle = variable;
    } else if (variable->state == VARIABLE_UNREAD) {
        variable->state = VARIABLE_BEING_READ;
        bool valid = substitute(resolver, variable->key.scope, &variable->text);
        variable->state = valid ? VARIABLE_VALID : VARIABLE_INVALID;
        variable->state = svg_failed(resolver->loader->svg) ? VARIABLE_UNREAD : variable->state;
        resolver->cycle = resolver->cycle == variable ? NULL : resolver->cycle;
    }
    return variable->state == VARIABLE_VALID;
}

static bool find_value(Resolver *resolver, const Scope *scope, Span arguments, Span *value) {
    Variable *variable = find_variable(resolver, scope, span_trim(take_until(&arguments, ",")));
    if (variable && read_variable(resolver, variable)) {
        *value = variable->text;
        return true;
    }
    bool has_fallback = take_character(&arguments, ',');
    *value = span_trim(arguments);
    return has_fallback && !resolver->cycle && substitute(resolver, scope, value);
}

// A value is followed by a space, or `var(--size)px` would become one token.
static bool write_substituted(Resolver *resolver, const Scope *scope, Span text, Bytes *output) {
    bool valid = true;
    while (valid && !span_is_empty(text)) {
        Span value = text;
        skip_to_reference(&text);
        valid = append(resolver, output, (Span){value.at, text.at});
        if (valid && take_prefix(&text, "var(")) {
            const char *start = text.at;
            Span arguments = take_item(&text, ')');
            valid = spend(resolver, (size_t)(text.at - start)) &&
                    find_value(resolver, scope, arguments, &value) &&
                    append(resolver, output, value) && append(resolver, output, span_of(" "));
        }
    }
    return valid;
}

static bool substitute(Resolver *resolver, const Scope *scope, Span *text) {
    if (!mentions_variable(*text)) {
        return true;
    }
    Bytes output = {0};
    resolver->depth++;
    const char *kept = write_substituted(resolver, scope, *text, &output)
                           ? svg_copy_text(resolver->loader->svg, span_trim(bytes_span(&output)))
                           : NULL;
    resolver->depth--;
    ARRAY_FREE(&output);
    *text = kept ? span_of(kept) : *text;
    return kept != NULL;
}

// Returns the copy of `object`, which starts with its key.
static void *keep_keyed(const Resolver *resolver, Table *table, const void *object, size_t size,
                        size_t key_size) {
    smalti_svg *svg = resolver->loader->svg;
    char *kept = spend(resolver, size + sizeof(TableEntry)) ? svg_copy(svg, object, size) : NULL;
    TableEntry *entry = kept ? svg_table_add(svg, table, (Span){kept, kept + key_size}) : NULL;
    return entry ? (entry->pointer = kept) : NULL;
}

// The last declaration of a name is the one that holds.
static const Scope *declare_variables(const Resolver *resolver, const Node *node,
                                      const Scope *inherited) {
    Loader *loader = resolver->loader;
    static const VariableState states[] = {[SOURCE_VALUE] = VARIABLE_UNREAD,
                                           [SOURCE_PARENT] = VARIABLE_INHERITED,
                                           [SOURCE_INITIAL] = VARIABLE_INVALID};
    const Scope *scope = NULL;
    for (size_t i = node->declaration_count; i-- > 0;) {
        const Declaration *declaration = &node->declarations[i];
        if (declaration->property != PROPERTY_CUSTOM) {
            continue;
        }
        scope = scope ? scope : svg_copy(loader->svg, &(Scope){inherited}, sizeof *scope);
        Variable variable = {{scope, declaration->value.pending.name},
                             declaration->value.pending.text,
                             states[declaration->source]};
        if (spend(resolver, BYTES_PER_SCOPE) &&
            !table_find(&loader->variables, SPAN_OVER(variable.key))) {
            keep_keyed(resolver, &loader->variables, &variable, sizeof variable,
                       sizeof variable.key);
        }
    }
    return scope ? scope : inherited;
}

// A declaration that is invalid once its variables are replaced is as if it said `unset`.
static Declaration resolve_declaration(Resolver *resolver, const Scope *scope,
                                       Declaration pending) {
    Loader *loader = resolver->loader;
    Span text = pending.value.pending.text;
    Declarations parsed = {0};
    loader->reads_attribute = pending.value.pending.is_attribute;
    if (!substitute(resolver, scope, &text) || span_is_empty(text) ||
        !parse_declaration(loader, pending.value.pending.name, text, &parsed)) {
        parse_declaration(loader, pending.property, span_of("unset"), &parsed);
    }
    Declaration resolved = {.property = pending.property, .source = SOURCE_INITIAL};
    for (size_t i = 0; i < parsed.count; i++) {
        resolved = parsed.items[i].property == pending.property ? parsed.items[i] : resolved;
    }
    ARRAY_FREE(&parsed);
    return resolved;
}

static Block resolve_block(Resolver *resolver, const Node *node, const Scope *scope) {
    Declarations list = {0};
    smalti_svg *svg = resolver->loader->svg;
    for (size_t i = 0; i < node->declaration_count && !svg_failed(svg); i++) {
        Declaration declaration = node->declarations[i];
        if (declaration.property == PROPERTY_CUSTOM) {
            continue;
        }
        if (declaration.source == SOURCE_VARIABLES) {
            declaration = resolve_declaration(resolver, scope, declaration);
        }
        svg_allocated(svg, ARRAY_PUSH(&list, declaration));
    }
    size_t size = list.count * sizeof *list.items;
    Block block = {size > 0 && spend(resolver, size) ? svg_copy(svg, list.items, size) : NULL,
                   list.count};
    ARRAY_FREE(&list);
    return block;
}

Block declarations_of(smalti_svg *svg, const Node *node, const Scope **scope) {
    if (!node->uses_variables) {
        return (Block){node->declarations, node->declaration_count};
    }
    Loader *loader = loader_of(svg, node);
    ResolutionKey key = {node->declarations, *scope};
    const TableEntry *entry = table_find(&loader->resolutions, SPAN_OVER(key));
    const Resolution *kept = entry ? entry->pointer : NULL;
    if (!kept) {
        Resolver resolver = {.loader = loader};
        loader->place = node->place;
        Resolution fresh = {key, .scope = declare_variables(&resolver, node, *scope)};
        fresh.block = resolve_block(&resolver, node, fresh.scope);
        kept = keep_keyed(&resolver, &loader->resolutions, &fresh, sizeof fresh, sizeof key);
    }
    *scope = kept ? kept->scope : *scope;
    return kept ? kept->block : (Block){0};
}
