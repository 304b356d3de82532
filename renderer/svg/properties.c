#include "svg/properties.h"

#include "svg/basic_shape.h"

const Style initial_style = {
    .fill = {.kind = INK_COLOR, .color.alpha = 1},
    .color = {.kind = INK_COLOR, .color.alpha = 1},
    .font_size.value = 16,
    .stroke_width.value = 1,
    .fill_opacity = 1,
    .stroke_opacity = 1,
    .miter_limit = 4,
    .paint_order = {PART_FILL, PART_STROKE, PART_MARKERS},
    .visible = true,
    .text = INITIAL_TEXT_STYLE,
    .inherited_filter = INITIAL_INHERITED_FILTER_STYLE,
    .stop_color = {.kind = INK_COLOR, .color.alpha = 1},
    .opacity = 1,
    .stop_opacity = 1,
    .display = DISPLAY_INLINE,
    .overflows = true,
    .mask_type = SMALTI_MASK_LUMINANCE,
    .own_text = INITIAL_OWN_TEXT_STYLE,
    .filter = INITIAL_FILTER_STYLE,
};

const Keyword reference_boxes[] = {{"view-box", BOX_VIEW},     {"fill-box", BOX_FILL},
                                   {"content-box", BOX_FILL},  {"padding-box", BOX_FILL},
                                   {"stroke-box", BOX_STROKE}, {"border-box", BOX_STROKE},
                                   {"margin-box", BOX_STROKE}, {0}};

const Keyword fill_rules[] = {
    {"nonzero", SMALTI_FILL_NONZERO}, {"evenodd", SMALTI_FILL_EVEN_ODD}, {0}};

static const Keyword caps[] = {
    {"butt", SMALTI_CAP_BUTT}, {"round", SMALTI_CAP_ROUND}, {"square", SMALTI_CAP_SQUARE}, {0}};

static const Keyword joins[] = {{"miter", SMALTI_JOIN_MITER},
                                {"round", SMALTI_JOIN_ROUND},
                                {"bevel", SMALTI_JOIN_BEVEL},
                                {"miter-clip", SMALTI_JOIN_MITER_CLIP},
                                {0}};

static const Keyword visibilities[] = {
    {"visible", true}, {"hidden", false}, {"collapse", false}, {0}};

static const Keyword overflows[] = {{"visible", true}, {"auto", true},  {"hidden", false},
                                    {"scroll", false}, {"clip", false}, {0}};

static const Keyword isolations[] = {{"auto", false}, {"isolate", true}, {0}};

static const Keyword shape_renderings[] = {{"auto", SMALTI_ANTIALIAS_AREA},
                                           {"geometricPrecision", SMALTI_ANTIALIAS_AREA},
                                           {"crispEdges", SMALTI_ANTIALIAS_NONE},
                                           {"optimizeSpeed", SMALTI_ANTIALIAS_NONE},
                                           {0}};

static const Keyword image_renderings[] = {{"auto", SMALTI_SAMPLING_BILINEAR},
                                           {"smooth", SMALTI_SAMPLING_BILINEAR},
                                           {"optimizeQuality", SMALTI_SAMPLING_BILINEAR},
                                           {"high-quality", SMALTI_SAMPLING_BICUBIC},
                                           {"optimizeSpeed", SMALTI_SAMPLING_NEAREST},
                                           {"pixelated", SMALTI_SAMPLING_NEAREST},
                                           {"crisp-edges", SMALTI_SAMPLING_NEAREST},
                                           {0}};

const Keyword color_spaces[] = {{"auto", SMALTI_SPACE_SRGB},
                                {"sRGB", SMALTI_SPACE_SRGB},
                                {"linearRGB", SMALTI_SPACE_LINEAR},
                                {0}};

static const Keyword mask_types[] = {
    {"luminance", SMALTI_MASK_LUMINANCE}, {"alpha", SMALTI_MASK_ALPHA}, {0}};

static const Keyword vector_effects[] = {
    {"none", SMALTI_STROKE_PATH_UNITS}, {"non-scaling-stroke", SMALTI_STROKE_CANVAS_UNITS}, {0}};

const Keyword blend_modes[] = {{"normal", SMALTI_BLEND_NORMAL},
                               {"multiply", SMALTI_BLEND_MULTIPLY},
                               {"screen", SMALTI_BLEND_SCREEN},
                               {"overlay", SMALTI_BLEND_OVERLAY},
                               {"darken", SMALTI_BLEND_DARKEN},
                               {"lighten", SMALTI_BLEND_LIGHTEN},
                               {"color-dodge", SMALTI_BLEND_COLOR_DODGE},
                               {"color-burn", SMALTI_BLEND_COLOR_BURN},
                               {"hard-light", SMALTI_BLEND_HARD_LIGHT},
                               {"soft-light", SMALTI_BLEND_SOFT_LIGHT},
                               {"difference", SMALTI_BLEND_DIFFERENCE},
                               {"exclusion", SMALTI_BLEND_EXCLUSION},
                               {"hue", SMALTI_BLEND_HUE},
                               {"saturation", SMALTI_BLEND_SATURATION},
                               {"color", SMALTI_BLEND_COLOR},
                               {"luminosity", SMALTI_BLEND_LUMINOSITY},
                               {0}};

bool take_color_value(Loader *loader, Span *span, Value *value) {
    Ink *ink = &value->ink;
    ink->kind = INK_CURRENT_COLOR;
    if (!take_keyword(span, "currentColor")) {
        const char *start = span->at;
        ColorContext context = {0};
        if (!take_color_in(span, &context, &ink->color)) {
            return false;
        }
        if (context.was_used) {
            ink->formula = (Span){start, span->at};
            loader->read_formula = true;
        } else {
            ink->kind = INK_COLOR;
        }
    }
    // SVG 1.1 lets a profile's colour follow, for which this one is the fallback.
    Span name;
    Span arguments;
    return !take_function(span, &name, &arguments) || span_is(name, "icc-color");
}

bool take_ink(Loader *loader, Span *span, Value *value) {
    static const Keyword kinds[] = {{"none", INK_NONE},
                                    {"context-fill", INK_CONTEXT_FILL},
                                    {"context-stroke", INK_CONTEXT_STROKE},
                                    {0}};
    Span link;
    if (lower_case(span_peek(*span)) == 'u' && take_url(span, &link)) {
        value->ink.server = loader_find_target(loader, link);
        if (span_is_blank(*span)) {
            value->ink.broken_link = value->ink.server ? (Span){0} : link;
            return true;
        }
    }
    uint8_t kind = 0;
    if (take_listed_keyword(span, kinds, &kind)) {
        value->ink.kind = kind;
        return true;
    }
    return take_color_value(loader, span, value);
}

bool take_opacity(Loader *loader, Span *span, Value *value) {
    (void)loader;
    bool taken = take_fraction(span, &value->number);
    value->number = clamp_to_unit(value->number);
    return taken;
}

static bool take_miter_limit(Loader *loader, Span *span, Value *value) {
    (void)loader;
    return take_fraction(span, &value->number) && value->number >= 1;
}

bool take_offset(Loader *loader, Span *span, Value *value) {
    bool taken = take_length(span, loader->document->dpi, &value->length);
    loader->read_formula |= taken && value->length.unit == UNIT_MATH;
    return taken;
}

bool take_size(Loader *loader, Span *span, Value *value) {
    return take_offset(loader, span, value) &&
           (value->length.unit == UNIT_MATH || value->length.value >= 0);
}

bool take_font_size(Loader *loader, Span *span, Value *value) {
    static const struct {
        const char *name;
        double size;
        Unit unit;
    } sizes[] = {{"xx-small", 9, UNIT_PX},      {"x-small", 10, UNIT_PX},
                 {"small", 13, UNIT_PX},        {"medium", 16, UNIT_PX},
                 {"large", 18, UNIT_PX},        {"x-large", 24, UNIT_PX},
                 {"xx-large", 32, UNIT_PX},     {"xxx-large", 48, UNIT_PX},
                 {"smaller", 1 / 1.2, UNIT_EM}, {"larger", 1.2, UNIT_EM}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (take_keyword(span, sizes[i].name)) {
            value->length = (Length){.value = sizes[i].size, .unit = sizes[i].unit};
            return true;
        }
    }
    return take_size(loader, span, value);
}

static bool take_dashes(Loader *loader, Span *span, Value *value) {
    if (take_keyword(span, "none")) {
        return true;
    }
    size_t count = 0;
    for (Span rest = *span; !span_is_empty(rest); count++) {
        Value dash;
        if (!take_size(loader, &rest, &dash)) {
            return false;
        }
        skip_separator(&rest);
    }
    Length *lengths = svg_allocate(loader->svg, count * sizeof *lengths);
    for (size_t i = 0; lengths && i < count; i++) {
        take_length(span, loader->document->dpi, &lengths[i]);
        skip_separator(span);
    }
    value->dashes = (DashList){lengths, count};
    return lengths && count > 0;
}

// Gives the element for each marker position, so that it serves the marker shorthand too.
static bool take_reference(Loader *loader, Span *span, Value *value) {
    Span link;
    if (!take_url(span, &link)) {
        return take_keyword(span, "none");
    }
    Node *target = loader_find_target(loader, link);
    for (size_t i = 0; i < COUNT_OF(value->elements); i++) {
        value->elements[i] = target;
    }
    return true;
}

static bool take_mask_image(Loader *loader, Span *span, Value *value) {
    if (memmem(span->at, span_length(*span), "gradient(", strlen("gradient("))) {
        svg_warn(loader->svg, loader->place, "masks made of CSS gradients are not supported");
    }
    return take_reference(loader, span, value);
}

static bool take_clip_path(Loader *loader, Span *span, Value *value) {
    Value reference = {.elements = {0}};
    if (take_reference(loader, span, &reference)) {
        value->clip.element = reference.elements[0];
        return true;
    }
    value->clip.shape = *span;
    loader->read_formula = true;
    span->at = span->end;
    return check_basic_shape(loader, value->clip.shape);
}

static bool take_paint_order(Loader *loader, Span *span, Value *value) {
    static const Keyword parts[] = {
        {"fill", PART_FILL}, {"stroke", PART_STROKE}, {"markers", PART_MARKERS}, {0}};
    (void)loader;
    bool normal = take_keyword(span, "normal");
    size_t count = 0;
    uint8_t part = 0;
    while (!normal && take_listed_keyword(span, parts, &part)) {
        if (memchr(value->order, part, count)) {
            return false;
        }
        value->order[count++] = part;
    }
    bool valid = normal || count > 0;
    for (int missing = 0; missing < PART_COUNT; missing++) {
        if (!memchr(value->order, missing, count)) {
            value->order[count++] = (uint8_t)missing;
        }
    }
    return valid;
}

static bool take_display(Loader *loader, Span *span, Value *value) {
    static const Keyword displays[] = {{"none", DISPLAY_NONE},
                                       {"inline", DISPLAY_INLINE},
                                       {"contents", DISPLAY_INLINE},
                                       {"inline-block", DISPLAY_INLINE_BLOCK},
                                       {"block", DISPLAY_BLOCK},
                                       {"flow-root", DISPLAY_BLOCK},
                                       {"list-item", DISPLAY_LIST_ITEM},
                                       {"flex", DISPLAY_FLEX},
                                       {"table", DISPLAY_TABLE},
                                       {"table-cell", DISPLAY_TABLE_CELL},
                                       {0}};
    (void)loader;
    value->keyword = DISPLAY_OTHER;
    return take_listed_keyword(span, displays, &value->keyword) || !span_is_empty(take_word(span));
}

// An element is dark if it lists only that scheme, or lists both and the caller prefers it.
static bool take_color_scheme(Loader *loader, Span *span, Value *value) {
    bool light = false;
    bool dark = false;
    while (!span_is_blank(*span)) {
        Span word = take_token(span);
        light |= span_is(word, "light");
        dark |= span_is(word, "dark");
    }
    value->keyword =
        dark && (!light || loader->svg->options.color_scheme == SMALTI_COLOR_SCHEME_DARK);
    return true;
}

bool take_presence(Loader *loader, Span *span, Value *value) {
    (void)loader;
    bool is_blank = span_is_blank(*span);
    bool is_off = take_keyword(span, "none") || take_keyword(span, "auto") ||
                  (take_keyword(span, "0") && span_is_blank(*span));
    value->keyword = !is_off;
    span->at = span->end;
    return !is_blank;
}

static bool take_blend_mode(Loader *loader, Span *span, Value *value) {
    bool taken = take_listed_keyword(span, blend_modes, &value->keyword);
    loader->document->blends |= value->keyword != SMALTI_BLEND_NORMAL;
    return taken;
}

static const Property rows[] = {
    {"backdrop-filter", FIELD(has_backdrop_filter), .take = take_presence, .css_only = true},
    {"clip-path", FIELD(clip_path), .take = take_clip_path},
    {"clip-rule", FIELD(clip_rule), .keywords = fill_rules},
    {"color", FIELD(color), .take = take_color_value},
    {"color-interpolation", FIELD(color_space), .keywords = color_spaces},
    {"color-scheme", FIELD(is_dark), .take = take_color_scheme, .css_only = true},
    {"display", FIELD(display), .take = take_display},
    {"fill", FIELD(fill), .take = take_ink},
    {"fill-opacity", FIELD(fill_opacity), .take = take_opacity},
    {"fill-rule", FIELD(fill_rule), .keywords = fill_rules},
    {"font-size", FIELD(font_size), .take = take_font_size},
    {"image-rendering", FIELD(sampling), .keywords = image_renderings},
    {"isolation", FIELD(isolated), .keywords = isolations, .css_only = true},
    {"marker", FIELD(markers), .take = take_reference, .css_only = true},
    {"marker-end", FIELD(markers[MARKER_END]), .take = take_reference},
    {"marker-mid", FIELD(markers[MARKER_MID]), .take = take_reference},
    {"marker-start", FIELD(markers[MARKER_START]), .take = take_reference},
    {"mask", FIELD(mask), .take = take_mask_image},
    {"mask-image", FIELD(mask), .take = take_mask_image, .css_only = true},
    {"mask-type", FIELD(mask_type), .keywords = mask_types},
    {"mix-blend-mode", FIELD(blend), .take = take_blend_mode, .css_only = true},
    {"offset-path", FIELD(has_offset_path), .take = take_presence, .css_only = true},
    {"opacity", FIELD(opacity), .take = take_opacity},
    {"overflow", FIELD(overflows), .keywords = overflows},
    {"paint-order", FIELD(paint_order), .take = take_paint_order},
    {"shape-rendering", FIELD(antialias), .keywords = shape_renderings},
    {"stop-color", FIELD(stop_color), .take = take_color_value},
    {"stop-opacity", FIELD(stop_opacity), .take = take_opacity},
    {"stroke", FIELD(stroke), .take = take_ink},
    {"stroke-dasharray", FIELD(dashes), .take = take_dashes},
    {"stroke-dashoffset", FIELD(dash_offset), .take = take_offset},
    {"stroke-linecap", FIELD(cap), .keywords = caps},
    {"stroke-linejoin", FIELD(join), .keywords = joins},
    {"stroke-miterlimit", FIELD(miter_limit), .take = take_miter_limit},
    {"stroke-opacity", FIELD(stroke_opacity), .take = take_opacity},
    {"stroke-width", FIELD(stroke_width), .take = take_size},
    {"vector-effect", FIELD(stroke_units), .keywords = vector_effects},
    {"visibility", FIELD(visible), .keywords = visibilities},
};

const PropertyList drawing_properties = {rows, COUNT_OF(rows)};
