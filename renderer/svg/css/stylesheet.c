#include "svg/css/stylesheet.h"

#include "svg/bytes.h"
#include "svg/css/conditions.h"
#include "svg/html/html.h"
#include "svg/input_limits.h"
#include "svg/text/draw_text.h"

// Where a list of rules comes from.
typedef struct {
    const char *folder; // What its imports are relative to.
    Layer *layer;
    const Selector *subjects; // Of the style rule that it is nested in.
    int depth;
} Origin;

static void add_rules(Stylesheet *sheet, Span text, Origin origin);

static Span without_comments(smalti_svg *svg, Span text) {
    if (!memmem(text.at, span_length(text), "/*", 2)) {
        return text;
    }
    char *start = svg_allocate(svg, span_length(text));
    char *end = start;
    while (start && text.at < text.end) {
        Span piece = text;
        Span string;
        if (take_prefix(&text, "/*")) {
            const char *close = memmem(text.at, span_length(text), "*/", 2);
            text.at = close ? close + 2 : text.end;
            *end++ = ' ';
            continue;
        }
        if (is_space(*text.at) || !take_string(&text, &string)) {
            text.at++;
        }
        end = mempcpy(end, piece.at, (size_t)(text.at - piece.at));
    }
    return start ? (Span){start, end} : text;
}

void add_to_scratch(Stylesheet *sheet, Block block, bool important) {
    for (size_t i = 0; i < block.count; i++) {
        if (block.items[i].important == important) {
            svg_allocated(sheet->loader->svg, ARRAY_PUSH(&sheet->scratch, block.items[i]));
        }
    }
}

Block block_from_scratch(Stylesheet *sheet) {
    Declarations *list = &sheet->scratch;
    if (list->count == 0) {
        return (Block){0};
    }
    bool seen[UINT8_MAX + 1] = {0};
    size_t first = list->count;
    smalti_svg *svg = sheet->loader->svg;
    for (size_t i = list->count; i-- > 0;) {
        svg->variable_bytes += list->items[i].property == PROPERTY_CUSTOM ? sizeof *list->items : 0;
        if (!seen[list->items[i].property] || list->items[i].property == PROPERTY_CUSTOM) {
            seen[list->items[i].property] = true;
            list->items[--first] = list->items[i];
        }
    }
    size_t count = list->count - first;
    list->count = 0;
    const Declaration *items =
        svg_is_within(svg, sheet->loader->place, LIMIT_VARIABLE_BYTES, svg->variable_bytes)
            ? svg_copy(svg, list->items + first, count * sizeof *items)
            : NULL;
    return (Block){items, items ? count : 0};
}

static Block finish_block(Stylesheet *sheet, Declarations *declarations) {
    Block all = {declarations->items, declarations->count};
    add_to_scratch(sheet, all, false);
    add_to_scratch(sheet, all, true);
    ARRAY_FREE(declarations);
    return block_from_scratch(sheet);
}

Block parse_inline_style(Stylesheet *sheet, Span text) {
    Declarations declarations = {0};
    for (text = without_comments(sheet->loader->svg, text); !span_is_empty(text);) {
        parse_css_declaration(sheet->loader, take_item(&text, ';'), &declarations);
    }
    return finish_block(sheet, &declarations);
}

static void add_declarations(Stylesheet *sheet, Declarations *declarations, Origin origin) {
    Rule rule = {origin.subjects, finish_block(sheet, declarations), .layer = origin.layer};
    for (; rule.selector && rule.block.count > 0 &&
           spend_style_steps(sheet->loader, STEPS_PER_KEPT_ITEM + rule.selector->condition_count);
         rule.selector = rule.selector->next) {
        index_rule(sheet->loader->svg, &sheet->index, rule);
    }
}

// A browser drops such a rule too if the selector is of another browser's making.
static void add_style_rule(Stylesheet *sheet, Span selectors, Span body, Origin origin) {
    Loader *loader = sheet->loader;
    origin.subjects = parse_selector_list(loader, selectors, origin.subjects);
    if (origin.subjects) {
        add_rules(sheet, body, origin);
    } else if (!memmem(selectors.at, span_length(selectors), ":-", 2)) {
        svg_warn(loader->svg, loader->place,
                 "style rules whose selectors are invalid or not supported are ignored");
    }
}

static Layer *child_layer(Stylesheet *sheet, Layer *parent, Span name) {
    smalti_svg *svg = sheet->loader->svg;
    Layer **link = &parent->first_child;
    while (*link && (span_is_empty(name) || !spans_equal((*link)->name, name))) {
        link = &(*link)->next;
    }
    if (!*link && ++sheet->layer_count > MAX_LAYERS) {
        svg_fail_count(svg, sheet->loader->place, "cascade layers", MAX_LAYERS);
    } else if (!*link) {
        *link = svg_copy(svg, &(Layer){.name = name}, sizeof **link);
    }
    return *link ? *link : parent;
}

// An empty name makes a new layer.
static Layer *find_layer(Stylesheet *sheet, Layer *layer, Span dotted_name) {
    do {
        layer = child_layer(sheet, layer, take_item(&dotted_name, '.'));
    } while (!span_is_empty(dotted_name));
    return layer;
}

static size_t rank_layers(Layer *layer, size_t next_rank) {
    for (Layer *child = layer->first_child; child; child = child->next) {
        next_rank = rank_layers(child, next_rank);
    }
    layer->rank = next_rank;
    return next_rank + 1;
}

static void add_sheet(Stylesheet *sheet, Span text, Origin origin) {
    allow_style_steps(sheet->loader, STEPS_PER_SHEET_BYTE * span_length(text));
    take_prefix(&text, UTF8_MARK);
    add_rules(sheet, without_comments(sheet->loader->svg, text), origin);
}

static void add_linked_sheet(Stylesheet *sheet, Span link, Origin origin) {
    Loader *loader = sheet->loader;
    smalti_svg *svg = loader->svg;
    if (++sheet->import_count > MAX_IMPORTS) {
        svg_fail(svg, loader->place, SMALTI_ERROR_LIMIT,
                 "more style sheets are imported than the limit of %d", MAX_IMPORTS);
        return;
    }
    Bytes bytes = {0};
    const char *kept = NULL;
    if (bytes_from_link(svg, origin.folder, link, &bytes)) {
        kept = svg_copy_text(svg, bytes_span(&bytes));
    }
    ARRAY_FREE(&bytes);
    svg_forgive(svg, loader->place, "style sheet", link);
    if (kept) {
        origin.folder = folder_of_link(svg, origin.folder, link);
        add_sheet(sheet, span_of(kept), origin);
    }
}

static void import_sheet(Stylesheet *sheet, Span prelude, Origin origin) {
    Span link;
    if (!take_string(&prelude, &link) && !take_url(&prelude, &link)) {
        return;
    }
    if (take_keyword(&prelude, "layer")) {
        Span name = take_character(&prelude, '(') ? take_item(&prelude, ')') : span_of("");
        origin.layer = find_layer(sheet, origin.layer, name);
    }
    if (take_keyword(&prelude, "supports")) {
        const char *start = prelude.at;
        take_character(&prelude, '(');
        take_item(&prelude, ')');
        if (!supports_holds(sheet->loader, (Span){start, prelude.at})) {
            return;
        }
    }
    if (media_matches(sheet->loader, prelude)) {
        add_linked_sheet(sheet, link, origin);
    }
}

static void add_layer_rule(Stylesheet *sheet, Span names, Span body, Origin origin) {
    Layer *outer = origin.layer;
    do {
        origin.layer = find_layer(sheet, outer, take_item(&names, ','));
    } while (!span_is_empty(names));
    add_rules(sheet, body, origin);
}

// The other at-rules, such as @keyframes, style no element of a still picture.
static void add_at_rule(Stylesheet *sheet, Span prelude, Span body, Origin origin) {
    Loader *loader = sheet->loader;
    Span name = take_word(&prelude);
    if (span_is(name, "import")) {
        import_sheet(sheet, prelude, origin);
    } else if ((span_is(name, "media") && media_matches(loader, prelude)) ||
               (span_is(name, "supports") && supports_holds(loader, prelude))) {
        add_rules(sheet, body, origin);
    } else if (span_is(name, "layer")) {
        add_layer_rule(sheet, prelude, body, origin);
    } else if (span_is(name, "font-face")) {
        add_font_face(loader, body, origin.folder);
    } else if (span_is(name, "scope") || span_is(name, "container") || span_is(name, "property")) {
        svg_warn(loader->svg, loader->place, "@%.*s is not supported, and its rules are ignored",
                 SPAN_FORMAT(name));
    }
}

static void take_rule(Stylesheet *sheet, Span *text, Origin origin) {
    bool is_at_rule = take_character(text, '@');
    Span prelude = take_until(text, is_at_rule ? "{;" : "{");
    Span body = take_character(text, '{') ? take_item(text, '}') : take_item(text, ';');
    (is_at_rule ? add_at_rule : add_style_rule)(sheet, prelude, body, origin);
}

static bool starts_with_declaration(Span text) {
    if (span_peek(text) == '@' || take_prefix(&text, "--")) {
        return span_peek(text) != '@';
    }
    take_until(&text, "{;");
    return span_peek(text) != '{';
}

// Inside a style rule, declarations stand among the nested rules.
static void add_rules(Stylesheet *sheet, Span text, Origin origin) {
    smalti_svg *svg = sheet->loader->svg;
    if (++origin.depth > MAX_CSS_NESTING) {
        svg_fail(svg, sheet->loader->place, SMALTI_ERROR_LIMIT,
                 "@import and other rules are nested deeper than the limit of %d", MAX_CSS_NESTING);
    }
    Declarations declarations = {0};
    for (skip_spaces(&text); !span_is_empty(text) && !svg_failed(svg); skip_spaces(&text)) {
        if (origin.subjects && starts_with_declaration(text)) {
            parse_css_declaration(sheet->loader, take_item(&text, ';'), &declarations);
        } else if (origin.subjects || (!take_prefix(&text, "<!--") && !take_prefix(&text, "-->"))) {
            add_declarations(sheet, &declarations, origin);
            take_rule(sheet, &text, origin);
        }
    }
    add_declarations(sheet, &declarations, origin);
}

static bool applies(Loader *loader, Span type, Span media) {
    return (span_is_blank(type) || span_is(span_trim(type), "text/css")) &&
           media_matches(loader, media);
}

// Of a processing instruction, whose text only looks like attributes.
static Span pseudo_attribute(Span text, const char *name) {
    Span value = span_of("");
    while (!span_is_blank(text)) {
        bool is_wanted = span_is(take_item(&text, '='), name);
        if (take_string(&text, &value) && is_wanted) {
            return value;
        }
    }
    return span_of("");
}

static void add_instruction(Stylesheet *sheet, Span text, Origin origin) {
    if (!span_is(pseudo_attribute(text, "alternate"), "yes") &&
        applies(sheet->loader, pseudo_attribute(text, "type"), pseudo_attribute(text, "media"))) {
        add_linked_sheet(sheet, pseudo_attribute(text, "href"), origin);
    }
}

// HTML's style and link elements style the whole document too.
static void add_element(Stylesheet *sheet, const Node *node, Origin origin) {
    bool holds_sheet = node->tag == ELEMENT_STYLE && node->text;
    bool links_sheet =
        node->tag == ELEMENT_LINK && node_attribute_is(node, ATTRIBUTE_REL, "stylesheet");
    sheet->loader->place = node->place;
    if ((holds_sheet || links_sheet) && applies(sheet->loader, node_attribute(node, ATTRIBUTE_TYPE),
                                                node_attribute(node, ATTRIBUTE_MEDIA))) {
        (holds_sheet ? add_sheet : add_linked_sheet)(
            sheet, holds_sheet ? span_of(node->text) : node_href(node), origin);
    }
}

void read_stylesheets(Stylesheet *sheet) {
    Loader *loader = sheet->loader;
    smalti_svg *svg = loader->svg;
    Origin origin = {.folder = svg->options.base_directory, .layer = &sheet->layers};
    if (loader->has_html) {
        Origin defaults = {.layer = find_layer(sheet, origin.layer, span_of(""))};
        add_sheet(sheet, span_of(html_default_sheet), defaults);
    }
    for (size_t i = 0; i < loader->sheet_instructions.count; i++) {
        loader->place = loader->sheet_instructions.items[i].place;
        add_instruction(sheet, loader->sheet_instructions.items[i].text, origin);
    }
    for (size_t i = 0; i < loader->links_and_sheets.count; i++) {
        add_element(sheet, loader->links_and_sheets.items[i], origin);
    }
    if (svg->options.stylesheet && loader->document == &svg->document) {
        loader->place = (Place){0};
        add_sheet(sheet, span_of(svg->options.stylesheet), origin);
    }
    rank_layers(&sheet->layers, 0);
}

void stylesheet_free(Stylesheet *sheet) {
    rule_index_free(&sheet->index);
    ARRAY_FREE(&sheet->scratch);
}
