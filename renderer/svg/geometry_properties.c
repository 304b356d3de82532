// The properties that place an element and give it its shape.
#include "svg/bytes.h"
#include "svg/markup_limits.h"
#include "svg/properties.h"

static bool keep_span(Loader *loader, Span text, Value *value) {
    loader->read_formula = true;
    value->span = svg_copy(loader->svg, &text, sizeof text);
    return value->span != NULL;
}

static bool take_coordinate(Loader *loader, Span *span, Value *value) {
    const char *start = span->at;
    return take_offset(loader, span, value) && keep_span(loader, (Span){start, span->at}, value);
}

static bool take_extent(Loader *loader, Span *span, Value *value) {
    const char *start = span->at;
    return (take_keyword(span, "auto") || take_size(loader, span, value)) &&
           keep_span(loader, (Span){start, span->at}, value);
}

// A backslash continues a string on the next line.
static bool take_path(Loader *loader, Span *span, Value *value) {
    Span name;
    Span argument;
    Span data = *span;
    if (take_keyword(span, "none")) {
        data.end = data.at;
    } else if (!take_function(span, &name, &argument) || !span_is(name, "path") ||
               !take_string(&argument, &data)) {
        return false;
    }
    char *copy = svg_copy_text(loader->svg, data);
    for (char *at = copy; at && (at = strchr(at, '\\'));) {
        *at = ' ';
    }
    return copy && check_path_data(loader->svg, span_of(copy), loader->place) &&
           keep_span(loader, span_of(copy), value);
}

static bool take_clip(Loader *loader, Span *span, Value *value) {
    Span name;
    Span arguments;
    return take_keyword(span, "auto") ||
           (take_function(span, &name, &arguments) && span_is(name, "rect") &&
            keep_span(loader, arguments, value));
}

static bool take_transform(Loader *loader, Span *span, Value *value) {
    TransformBasis basis = {loader->document->dpi, .needs_units = !loader->reads_attribute};
    TransformList list = {0};
    if (!parse_transform(*span, &basis, &list.matrix)) {
        return false;
    }
    list.relative = basis.is_relative ? *span : list.relative;
    loader->read_formula = basis.is_relative;
    span->at = span->end;
    value->transform = svg_copy(loader->svg, &list, sizeof list);
    return true;
}

// Reads the value as the arguments of a function.
static bool take_as_function(Loader *loader, const char *opening, Span *span, Value *value) {
    if (take_keyword(span, "none")) {
        return true;
    }
    smalti_svg *svg = loader->svg;
    Bytes call = {0};
    bytes_append(svg, &call, span_of(opening));
    bytes_append(svg, &call, *span);
    bytes_append(svg, &call, span_of(")"));
    const char *text = svg_copy_text(svg, bytes_span(&call));
    ARRAY_FREE(&call);
    span->at = span->end;
    return text && take_transform(loader, &(Span){text, text + strlen(text)}, value);
}

static bool take_translate(Loader *loader, Span *span, Value *value) {
    return take_as_function(loader, "translate(", span, value);
}

static bool take_rotate(Loader *loader, Span *span, Value *value) {
    static const Keyword axes[] = {{"z", 0}, {"x", 1}, {"y", 2}, {0}};
    static const char *const openings[] = {"rotateZ(", "rotateX(", "rotateY("};
    uint8_t axis = 0;
    take_listed_keyword(span, axes, &axis);
    return take_as_function(loader, openings[axis], span, value);
}

static bool take_scale(Loader *loader, Span *span, Value *value) {
    return take_as_function(loader, "scale(", span, value);
}

static bool take_origin(Loader *loader, Span *span, Value *value) {
    double dpi = loader->document->dpi;
    bool taken = take_position(span, dpi, &value->position);
    Length depth;
    take_length(span, dpi, &depth);
    return taken;
}

static const Property rows[] = {
    {"x", FIELD(geometry[GEOMETRY_X]), .take = take_coordinate},
    {"y", FIELD(geometry[GEOMETRY_Y]), .take = take_coordinate},
    {"width", FIELD(geometry[GEOMETRY_WIDTH]), .take = take_extent},
    {"height", FIELD(geometry[GEOMETRY_HEIGHT]), .take = take_extent},
    {"cx", FIELD(geometry[GEOMETRY_CX]), .take = take_coordinate},
    {"cy", FIELD(geometry[GEOMETRY_CY]), .take = take_coordinate},
    {"r", FIELD(geometry[GEOMETRY_R]), .take = take_extent},
    {"rx", FIELD(geometry[GEOMETRY_RX]), .take = take_extent},
    {"ry", FIELD(geometry[GEOMETRY_RY]), .take = take_extent},
    {"d", FIELD(geometry[GEOMETRY_D]), .take = take_path},
    {"clip", FIELD(clip), .take = take_clip},
    {"rotate", FIELD(transforms[TRANSFORM_ROTATE]), .take = take_rotate, .css_only = true},
    {"scale", FIELD(transforms[TRANSFORM_SCALE]), .take = take_scale, .css_only = true},
    {"transform", FIELD(transforms[TRANSFORM_LIST]), .take = take_transform},
    {"transform-box", FIELD(transform_box), .keywords = reference_boxes, .css_only = true},
    {"transform-origin", FIELD(transform_origin), .take = take_origin},
    {"translate", FIELD(transforms[TRANSFORM_TRANSLATE]), .take = take_translate, .css_only = true},
};

const PropertyList geometry_properties = {rows, COUNT_OF(rows)};

bool is_geometry(const Property *property) {
    return property->take == take_coordinate || property->take == take_extent ||
           property->take == take_path;
}

static bool takes_geometry_from_css(const Node *node) {
    static const bool kinds[ELEMENT_OTHER + 1] = {
        [ELEMENT_CIRCLE] = true, [ELEMENT_ELLIPSE] = true,        [ELEMENT_RECT] = true,
        [ELEMENT_PATH] = true,   [ELEMENT_IMAGE] = true,          [ELEMENT_SVG] = true,
        [ELEMENT_SYMBOL] = true, [ELEMENT_FOREIGN_OBJECT] = true, [ELEMENT_USE] = true};
    return kinds[node->kind];
}

Span styled_attribute(const Node *node, const Style *style, AttributeName name) {
    // One more than the property, so that other attributes have zero.
    static const uint8_t properties[ATTRIBUTE_FIRST_PROPERTY] = {
        [ATTRIBUTE_X] = GEOMETRY_X + 1,         [ATTRIBUTE_Y] = GEOMETRY_Y + 1,
        [ATTRIBUTE_WIDTH] = GEOMETRY_WIDTH + 1, [ATTRIBUTE_HEIGHT] = GEOMETRY_HEIGHT + 1,
        [ATTRIBUTE_CX] = GEOMETRY_CX + 1,       [ATTRIBUTE_CY] = GEOMETRY_CY + 1,
        [ATTRIBUTE_R] = GEOMETRY_R + 1,         [ATTRIBUTE_RX] = GEOMETRY_RX + 1,
        [ATTRIBUTE_RY] = GEOMETRY_RY + 1,       [ATTRIBUTE_D] = GEOMETRY_D + 1};
    const Span *declared = properties[name] ? style->geometry[properties[name] - 1] : NULL;
    return declared && takes_geometry_from_css(node) ? *declared : node_attribute(node, name);
}
