// Reads the properties of filters, and the CSS filter functions.
#include "svg/properties.h"

static const Keyword function_names[] = {{"blur", FUNCTION_BLUR},
                                         {"drop-shadow", FUNCTION_DROP_SHADOW},
                                         {"hue-rotate", FUNCTION_HUE_ROTATE},
                                         {"brightness", FUNCTION_BRIGHTNESS},
                                         {"contrast", FUNCTION_CONTRAST},
                                         {"saturate", FUNCTION_SATURATE},
                                         {"grayscale", FUNCTION_GRAYSCALE},
                                         {"invert", FUNCTION_INVERT},
                                         {"opacity", FUNCTION_OPACITY},
                                         {"sepia", FUNCTION_SEPIA},
                                         {0}};

// A length that is no percentage. `take` says whether it may be negative.
static bool take_distance(Loader *loader, Span *span, TakeValue *take, Length *length) {
    Span rest = *span;
    Value value = {0};
    if (!take(loader, &rest, &value) || value.length.unit == UNIT_PERCENT) {
        return false;
    }
    *span = rest;
    *length = value.length;
    return true;
}

static bool take_shadow_color(Loader *loader, Span *span, Ink *color) {
    Span rest = *span;
    Value value = {0};
    if (!take_color_value(loader, &rest, &value)) {
        return false;
    }
    *span = rest;
    *color = value.ink;
    return true;
}

static bool take_shadow(Loader *loader, Span *span, FilterFunction *shadow) {
    shadow->color.kind = INK_CURRENT_COLOR;
    bool has_color = take_shadow_color(loader, span, &shadow->color);
    if (!take_distance(loader, span, take_offset, &shadow->x) ||
        !take_distance(loader, span, take_offset, &shadow->y)) {
        return false;
    }
    take_distance(loader, span, take_size, &shadow->sigma);
    if (!has_color) {
        take_shadow_color(loader, span, &shadow->color);
    }
    return true;
}

// CSS lets only an angle of zero go without a unit.
static bool take_rotation(Span *span, double *radians) {
    Span rest = span_trim(*span);
    double number = 0;
    bool is_bare = take_number(&rest, &number) && span_is_empty(rest);
    return !(is_bare && number != 0) && take_angle(span, radians);
}

static bool read_arguments(Loader *loader, Span text, FilterFunction *function) {
    bool is_omitted = span_is_blank(text);
    bool is_valid = false;
    if (function->kind == FUNCTION_DROP_SHADOW) {
        is_valid = take_shadow(loader, &text, function);
    } else if (function->kind == FUNCTION_BLUR) {
        is_valid = is_omitted || take_distance(loader, &text, take_size, &function->sigma);
    } else if (function->kind == FUNCTION_HUE_ROTATE) {
        is_valid = is_omitted || take_rotation(&text, &function->amount);
    } else {
        function->amount = 1;
        is_valid = is_omitted || (take_fraction(&text, &function->amount) && function->amount >= 0);
    }
    return is_valid && span_is_blank(text);
}

static bool take_filter_function(Loader *loader, Span *span, FilterFunction *function) {
    *function = (FilterFunction){.kind = FUNCTION_URL};
    Span name;
    Span arguments;
    if (take_url(span, &arguments)) {
        function->element = loader_find_target(loader, arguments);
        return true;
    }
    return take_function(span, &name, &arguments) &&
           take_listed_keyword(&name, function_names, &function->kind) &&
           read_arguments(loader, arguments, function);
}

static bool take_filter(Loader *loader, Span *span, Value *value) {
    if (take_keyword(span, "none")) {
        return true;
    }
    ARRAY(FilterFunction) list = {0};
    FilterFunction function;
    bool is_valid = true;
    do {
        is_valid = take_filter_function(loader, span, &function) &&
                   svg_allocated(loader->svg, ARRAY_PUSH(&list, function));
    } while (is_valid && !span_is_blank(*span));
    const FilterFunction *kept =
        is_valid ? svg_copy(loader->svg, list.items, list.count * sizeof function) : NULL;
    value->filter.functions = (FilterList){kept, list.count};
    ARRAY_FREE(&list);
    return kept != NULL;
}

static bool take_background(Loader *loader, Span *span, Value *value) {
    Background *background = &value->filter.background;
    background->is_new = take_keyword(span, "new");
    if (!background->is_new) {
        return take_keyword(span, "accumulate");
    }
    double sides[4];
    size_t count = take_numbers(span, sides, COUNT_OF(sides));
    if (count == COUNT_OF(sides) && sides[2] > 0 && sides[3] > 0) {
        smalti_rect limit = {sides[0], sides[1], sides[2], sides[3]};
        background->limit = svg_copy(loader->svg, &limit, sizeof limit);
    }
    return count == 0 || background->limit;
}

static const Property rows[] = {
    {"color-interpolation-filters", FIELD(inherited_filter.color_space), .keywords = color_spaces},
    {"enable-background", FIELD(filter.background), .take = take_background},
    {"filter", FIELD(filter.functions), .take = take_filter},
    {"flood-color", FIELD(filter.flood_color), .take = take_color_value},
    {"flood-opacity", FIELD(filter.flood_opacity), .take = take_opacity},
    {"lighting-color", FIELD(filter.lighting_color), .take = take_color_value},
};

const PropertyList filter_properties = {rows, COUNT_OF(rows)};
