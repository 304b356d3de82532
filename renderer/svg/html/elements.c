// What HTML's elements and attributes mean.
#include "svg/html/html.h"

const char html_default_sheet[] =
    "html, body, div, p, h1, h2, h3, h4, h5, h6, ul, ol, pre, center, blockquote, section, hr,"
    "table, thead, tbody, td, th {display: block}"
    "head, style, script, title, link, meta {display: none}"
    "tr {display: flex} li {display: list-item} body {margin: 8px}"
    "p, ul, ol, pre {margin: 1em 0} blockquote {margin: 1em 40px}"
    "ul, ol {padding-left: 40px; list-style: disc} ol {list-style: decimal} li ul, li ol {margin: "
    "0}"
    "b, strong, h1, h2, h3, h4, h5, h6, th {font-weight: bold} i, em, cite, var {font-style: "
    "italic}"
    "u, ins {text-decoration: underline} s, strike, del {text-decoration: line-through}"
    "foreignObject a[href] {color: LinkText; text-decoration: underline}"
    "code, tt, kbd, samp, pre {font-family: monospace} pre {white-space: pre}"
    "small, sub, sup {font-size: smaller} big {font-size: larger}"
    "sub {vertical-align: sub} sup {vertical-align: super} center {text-align: center}"
    "mark {background: yellow; color: black} hr {border: 1px solid gray; margin: .5em 0}"
    "h1 {font-size: 2em; margin: .67em 0} h2 {font-size: 1.5em; margin: .83em 0}"
    "h3 {font-size: 1.17em; margin: 1em 0} h4 {margin: 1.33em 0}"
    "h5 {font-size: .83em; margin: 1.67em 0} h6 {font-size: .67em; margin: 2.33em 0}"
    "font[size='1'] {font-size: 10px} font[size='2'] {font-size: 13px}"
    "font[size='3'] {font-size: 16px} font[size='4'] {font-size: 18px}"
    "font[size='5'] {font-size: 24px} font[size='6'] {font-size: 32px}"
    "font[size='7'] {font-size: 48px}";

void add_html_attributes(Loader *loader, const Node *node, Declarations *list) {
    static const char *const meanings[][2] = {
        {"color", "color"}, {"face", "font-family"}, {"align", "text-align"}, {"dir", "direction"}};
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        const TableEntry *name =
            table_find(&loader->attribute_names.numbers, span_of(meanings[i][0]));
        const Attribute *attribute = name ? find_attribute(node, (uint32_t)name->number) : NULL;
        size_t property = 0;
        if (attribute && find_property(loader, span_of(meanings[i][1]), &property)) {
            parse_declaration(loader, property, attribute_value(attribute), list);
        }
    }
}

bool has_tag(const smalti_svg *svg, const Node *node, const char *tag) {
    const TableEntry *entry = table_find(&loader_of(svg, node)->tags.numbers, span_of(tag));
    return entry && entry->number == node->tag;
}

static const char *unsupported_tag(Painter *painter, const Node *parent) {
    static const char *const tags[] = {"table", "img",      "svg",    "math",   "input",  "select",
                                       "video", "textarea", "button", "canvas", "iframe", "object"};
    const char *found = NULL;
    for (const Node *node = parent->first_child; node && !found && painter_spend(painter, node, 1);
         node = node->next) {
        for (size_t i = 0; i < COUNT_OF(tags) && !found; i++) {
            found = has_tag(painter->svg, node, tags[i]) ? tags[i] : NULL;
        }
        found = found ? found : unsupported_tag(painter, node);
    }
    return found;
}

bool html_is_supported(Painter *painter, const Node *object) {
    const char *tag = unsupported_tag(painter, object);
    if (tag) {
        svg_warn(painter->svg, object->place, "<%s> is not supported in a foreignObject", tag);
    }
    return !tag;
}

smalti_rect foreign_viewport(const Instance *object) {
    return attribute_rect(object, (RectLengths){0});
}
