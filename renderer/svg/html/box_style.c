#include "svg/html/box_style.h"

#include "svg/css/variables.h"

static const Keyword text_aligns[] = {{"start", ALIGN_START},
                                      {"justify", ALIGN_START},
                                      {"end", ALIGN_END},
                                      {"left", ALIGN_LEFT},
                                      {"right", ALIGN_RIGHT},
                                      {"center", ALIGN_CENTER},
                                      {"-webkit-center", ALIGN_CENTER},
                                      {0}};

static const Keyword placements[] = {{"start", PLACE_START}, {"flex-start", PLACE_START},
                                     {"left", PLACE_START},  {"center", PLACE_CENTER},
                                     {"end", PLACE_END},     {"flex-end", PLACE_END},
                                     {"right", PLACE_END},   {0}};

static const Keyword vertical_aligns[] = {{"baseline", PLACE_START},
                                          {"top", PLACE_START},
                                          {"middle", PLACE_CENTER},
                                          {"bottom", PLACE_END},
                                          {"sub", VERTICAL_SUB},
                                          {"super", VERTICAL_SUPER},
                                          {0}};

static const Keyword border_styles[] = {{"none", false},
                                        {"hidden", false},
                                        {"solid", true},
                                        {"dashed", true},
                                        {"dotted", true},
                                        {"double", true},
                                        {"inset", true},
                                        {"outset", true},
                                        {"groove", true},
                                        {"ridge", true},
                                        {0}};

static const Keyword box_sizings[] = {{"content-box", false}, {"border-box", true}, {0}};
static const Keyword directions[] = {{"row", false}, {"column", true}, {0}};
static const Keyword floats[] = {{"none", false}, {"left", true}, {"right", true}, {0}};
static const Keyword positions[] = {
    {"static", false}, {"relative", false}, {"absolute", true}, {"fixed", true}, {0}};
static const Keyword list_styles[] = {
    {"disc", LIST_DISC}, {"decimal", LIST_DECIMAL}, {"none", LIST_NONE}, {0}};
static const Keyword wrappings[] = {
    {"normal", false}, {"break-word", true}, {"anywhere", true}, {"break-all", true}, {0}};

static bool take_margin(Loader *loader, Span *span, Value *value) {
    return take_keyword(span, "auto") || take_offset(loader, span, value);
}

static bool take_optional_size(Loader *loader, Span *span, Value *value) {
    if (take_keyword(span, "none") || take_keyword(span, "auto")) {
        return true;
    }
    Value size;
    if (!take_size(loader, span, &size)) {
        return false;
    }
    value->optional_length = svg_copy(loader->svg, &size.length, sizeof size.length);
    return true;
}

static bool take_justification(Loader *loader, Span *span, Value *value) {
    (void)loader;
    take_keyword(span, "unsafe");
    take_keyword(span, "safe");
    return take_listed_keyword(span, placements, &value->keyword);
}

static bool take_item_alignment(Loader *loader, Span *span, Value *value) {
    if (take_keyword(span, "stretch") || take_keyword(span, "normal")) {
        return true;
    }
    bool taken = take_justification(loader, span, value);
    value->keyword++;
    return taken;
}

// The next word or function.
static Span take_component(Span *span) {
    skip_spaces(span);
    return take_until(span, " \t\n\r\f");
}

static bool is_color(Loader *loader, Span text) {
    Value value = {0};
    return take_color_value(loader, &text, &value) && span_is_empty(text);
}

static bool split_edges(Loader *loader, Span text, Span parts[MOST_LONGHANDS]) {
    (void)loader;
    for (int i = 0; i < EDGE_COUNT; i++) {
        parts[i] = i > 0 && span_is_blank(text) ? parts[MAX(i - 2, 0)] : take_component(&text);
    }
    return span_is_blank(text);
}

static bool split_border(Loader *loader, Span text, Span parts[MOST_LONGHANDS]) {
    while (!span_is_blank(text)) {
        Span part = take_component(&text);
        Span rest = part;
        uint8_t style = 0;
        bool is_style = take_listed_keyword(&rest, border_styles, &style);
        parts[is_style ? 1 : 2 * is_color(loader, part)] = part;
    }
    return true;
}

static bool split_background(Loader *loader, Span text, Span parts[MOST_LONGHANDS]) {
    while (!span_is_blank(text)) {
        Span part = take_component(&text);
        if (is_color(loader, part)) {
            parts[0] = part;
        } else if (memchr(part.at, '(', span_length(part))) {
            parts[1] = part;
        }
    }
    return true;
}

static const char *const margins[] = {"margin-top", "margin-right", "margin-bottom", "margin-left",
                                      NULL};
static const char *const paddings[] = {"padding-top", "padding-right", "padding-bottom",
                                       "padding-left", NULL};
static const char *const borders[] = {"border-width", "border-style", "border-color", NULL};
static const char *const backgrounds[] = {"background-color", "background-image", NULL};

// A field of BoxStyle is numbered as if that followed Style.
#define BOX(field)                                                                                 \
    sizeof(Style) + offsetof(BoxStyle, field), sizeof(__typeof__(((BoxStyle *)0)->field)),         \
        .css_only = true

static const Property rows[] = {
    {"align-items", BOX(align_items), .take = take_item_alignment},
    {"background", .css_only = true, .split = split_background, .longhands = backgrounds},
    {"background-color", BOX(background), .take = take_color_value},
    {"background-image", BOX(has_background_image), .take = take_presence},
    {"border", .css_only = true, .split = split_border, .longhands = borders},
    {"border-color", BOX(border_color), .take = take_color_value},
    {"border-radius", BOX(radius), .take = take_size},
    {"border-style", BOX(has_border), .keywords = border_styles},
    {"border-width", BOX(border_width), .take = take_optional_size},
    {"box-sizing", BOX(sizes_border_box), .keywords = box_sizings},
    {"flex-direction", BOX(is_column), .keywords = directions},
    {"float", BOX(floats), .keywords = floats},
    {"justify-content", BOX(justify), .take = take_justification},
    {"list-style", FIELD(list_style), .keywords = list_styles, .css_only = true},
    {"list-style-type", FIELD(list_style), .keywords = list_styles, .css_only = true},
    {"margin", .css_only = true, .split = split_edges, .longhands = margins},
    {"margin-top", BOX(margin[EDGE_TOP]), .take = take_margin},
    {"margin-right", BOX(margin[EDGE_RIGHT]), .take = take_margin},
    {"margin-bottom", BOX(margin[EDGE_BOTTOM]), .take = take_margin},
    {"margin-left", BOX(margin[EDGE_LEFT]), .take = take_margin},
    {"max-height", BOX(max_height), .take = take_optional_size},
    {"max-width", BOX(max_width), .take = take_optional_size},
    {"min-height", BOX(min_height), .take = take_optional_size},
    {"min-width", BOX(min_width), .take = take_optional_size},
    {"overflow-wrap", FIELD(breaks_words), .keywords = wrappings, .css_only = true},
    {"padding", .css_only = true, .split = split_edges, .longhands = paddings},
    {"padding-top", BOX(padding[EDGE_TOP]), .take = take_size},
    {"padding-right", BOX(padding[EDGE_RIGHT]), .take = take_size},
    {"padding-bottom", BOX(padding[EDGE_BOTTOM]), .take = take_size},
    {"padding-left", BOX(padding[EDGE_LEFT]), .take = take_size},
    {"position", BOX(is_positioned), .keywords = positions},
    {"text-align", FIELD(text_align), .keywords = text_aligns, .css_only = true},
    {"vertical-align", BOX(vertical_align), .keywords = vertical_aligns},
    {"word-wrap", FIELD(breaks_words), .keywords = wrappings, .css_only = true},
};

const PropertyList box_properties = {rows, COUNT_OF(rows)};

BoxStyle compute_box_style(smalti_svg *svg, const Node *node, const Style *parent) {
    BoxStyle box = {0};
    const Scope *scope = parent->variables;
    Block block = declarations_of(svg, node, &scope);
    for (size_t i = 0; i < block.count; i++) {
        const Property *row = property_row(block.items[i].property);
        if (row->offset >= sizeof(Style) && block.items[i].source == SOURCE_VALUE) {
            memcpy((char *)&box + (row->offset - sizeof(Style)), &block.items[i].value, row->size);
        }
    }
    return box;
}

smalti_color background_of(const Instance *instance, const BoxStyle *box) {
    if (box->has_background_image) {
        svg_warn(instance->document->svg, instance->node->place,
                 "background images and gradients are not supported, and are left out");
    }
    return ink_color(instance->style, &box->background);
}
