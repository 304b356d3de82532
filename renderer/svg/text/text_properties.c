// The properties of fonts and text.

#include "svg/input_limits.h"
#include "svg/text/font_values.h"

static const Keyword anchors[] = {
    {"start", ANCHOR_START}, {"middle", ANCHOR_MIDDLE}, {"end", ANCHOR_END}, {0}};

static const Keyword baselines[] = {{"auto", BASELINE_AUTO},
                                    {"baseline", BASELINE_AUTO},
                                    {"use-script", BASELINE_AUTO},
                                    {"no-change", BASELINE_OF_PARENT},
                                    {"reset-size", BASELINE_OF_PARENT},
                                    {"alphabetic", BASELINE_ALPHABETIC},
                                    {"before-edge", BASELINE_TOP},
                                    {"text-before-edge", BASELINE_TOP},
                                    {"hanging", BASELINE_HANGING},
                                    {"mathematical", BASELINE_MATHEMATICAL},
                                    {"central", BASELINE_CENTRAL},
                                    {"middle", BASELINE_MIDDLE},
                                    {"after-edge", BASELINE_BOTTOM},
                                    {"text-after-edge", BASELINE_BOTTOM},
                                    {"ideographic", BASELINE_BOTTOM},
                                    {0}};

static const Keyword directions[] = {{"ltr", false}, {"rtl", true}, {0}};

static const Keyword bidi_modes[] = {{"normal", BIDI_NORMAL},
                                     {"embed", BIDI_EMBED},
                                     {"isolate", BIDI_ISOLATE},
                                     {"bidi-override", BIDI_OVERRIDE},
                                     {"isolate-override", BIDI_OVERRIDE},
                                     {"plaintext", BIDI_PLAIN_TEXT},
                                     {0}};

static const Keyword writing_modes[] = {{"horizontal-tb", false}, {"lr", false},
                                        {"lr-tb", false},         {"rl", false},
                                        {"rl-tb", false},         {"tb", true},
                                        {"tb-rl", true},          {"vertical-rl", true},
                                        {"vertical-lr", true},    {0}};

static const Keyword orientations[] = {{"mixed", SMALTI_ORIENTATION_MIXED},
                                       {"upright", SMALTI_ORIENTATION_UPRIGHT},
                                       {"sideways", SMALTI_ORIENTATION_ALONG},
                                       {0}};

static const Keyword white_spaces[] = {{"normal", WHITE_SPACE_NORMAL},
                                       {"nowrap", WHITE_SPACE_NOWRAP},
                                       {"pre-line", WHITE_SPACE_PRE_LINE},
                                       {"pre", WHITE_SPACE_PRE},
                                       {"pre-wrap", WHITE_SPACE_PRE_WRAP},
                                       {"break-spaces", WHITE_SPACE_PRE_WRAP},
                                       {0}};

static const Keyword capitals[] = {{"normal", false}, {"small-caps", true}, {0}};
static const Keyword kernings[] = {{"auto", false}, {"normal", false}, {"none", true}, {0}};
static const Keyword ligatures[] = {{"normal", false},
                                    {"common-ligatures", false},
                                    {"none", true},
                                    {"no-common-ligatures", true},
                                    {0}};

static bool take_rest(Loader *loader, Span *span, Value *value) {
    value->text.string = svg_copy_text(loader->svg, *span);
    bool taken = !span_is_blank(*span);
    span->at = span->end;
    return taken;
}

// A list of quoted tags, each with a value or none.
static bool take_tag_settings(Loader *loader, Span *span, Value *value) {
    if (take_keyword(span, "normal")) {
        return true;
    }
    for (Span rest = *span; !span_is_empty(rest);) {
        Span item = take_item(&rest, ',');
        Span tag;
        double number = 0;
        if (!take_string(&item, &tag) || span_length(tag) != 4) {
            return false;
        }
        (void)(take_numbers(&item, &number, 1) || take_keyword(&item, "on") ||
               take_keyword(&item, "off"));
        if (!span_is_blank(item)) {
            return false;
        }
    }
    return take_rest(loader, span, value);
}

static bool take_font_weight(Loader *loader, Span *span, Value *value) {
    (void)loader;
    return take_weight(span, &value->number);
}

static bool take_font_stretch(Loader *loader, Span *span, Value *value) {
    (void)loader;
    return take_stretch(span, &value->number);
}

static bool take_font_style(Loader *loader, Span *span, Value *value) {
    (void)loader;
    return take_slant(span, &value->keyword);
}

static bool take_size_adjust(Loader *loader, Span *span, Value *value) {
    (void)loader;
    return take_keyword(span, "none") || (take_number(span, &value->number) && value->number > 0);
}

static bool take_synthesis(Loader *loader, Span *span, Value *value) {
    (void)loader;
    value->keyword = take_keyword(span, "none");
    span->at = span->end;
    return true;
}

static bool take_spacing(Loader *loader, Span *span, Value *value) {
    return take_keyword(span, "normal") || take_offset(loader, span, value);
}

// In SVG 1.1 a length turns the font's kerning off.
static bool take_kerning(Loader *loader, Span *span, Value *value) {
    Value length = {0};
    value->keyword = !take_keyword(span, "auto");
    return !value->keyword || take_offset(loader, span, &length);
}

static bool take_line_height(Loader *loader, Span *span, Value *value) {
    Span rest = *span;
    double factor = 0;
    if (take_number(&rest, &factor) && span_is_blank(rest)) {
        *span = rest;
        value->text.line_height.factor = factor;
        return factor >= 0;
    }
    return take_keyword(span, "normal") ||
           take_length(span, loader->document->dpi, &value->text.line_height.length);
}

static bool take_shift(Loader *loader, Span *span, Value *value) {
    static const Keyword kinds[] = {
        {"baseline", SHIFT_LENGTH}, {"sub", SHIFT_SUBSCRIPT}, {"super", SHIFT_SUPERSCRIPT}, {0}};
    return take_listed_keyword(span, kinds, &value->text.shift.kind) ||
           take_length(span, loader->document->dpi, &value->text.shift.length);
}

// The style, colour and thickness that the shorthand may hold are passed over.
static bool take_decorations(Loader *loader, Span *span, Value *value) {
    static const Keyword lines[] = {{"underline", SMALTI_DECORATION_UNDERLINE},
                                    {"overline", SMALTI_DECORATION_OVERLINE},
                                    {"line-through", SMALTI_DECORATION_LINE_THROUGH},
                                    {0}};
    (void)loader;
    while (!span_is_blank(*span)) {
        Span word = take_token(span);
        uint8_t line = 0;
        take_listed_keyword(&word, lines, &line);
        value->keyword |= line;
    }
    return true;
}

static bool is_quarter_turns(double angle, double turns) {
    return angle == radians_of(90 * turns) || angle == radians_of(90 * turns - 360);
}

static bool take_vertical_orientation(Loader *loader, Span *span, Value *value) {
    (void)loader;
    double angle = 0;
    if (take_keyword(span, "auto")) {
        value->keyword = SMALTI_ORIENTATION_MIXED;
        return true;
    }
    bool taken = take_angle(span, &angle);
    value->keyword = angle == 0 ? SMALTI_ORIENTATION_UPRIGHT : SMALTI_ORIENTATION_ALONG;
    return taken && (angle == 0 || is_quarter_turns(angle, 1));
}

static bool take_horizontal_orientation(Loader *loader, Span *span, Value *value) {
    (void)loader;
    double angle = 0;
    bool taken = take_angle(span, &angle);
    value->keyword = is_quarter_turns(angle, 3);
    return taken && (angle == 0 || value->keyword);
}

static const char *const font_longhands[] = {[FONT_STYLE_PART] = "font-style",
                                             [FONT_VARIANT_PART] = "font-variant",
                                             [FONT_WEIGHT_PART] = "font-weight",
                                             [FONT_STRETCH_PART] = "font-stretch",
                                             [FONT_SIZE_PART] = "font-size",
                                             [FONT_LINE_HEIGHT_PART] = "line-height",
                                             [FONT_FAMILY_PART] = "font-family",
                                             "font-size-adjust",
                                             "font-kerning",
                                             "font-variant-ligatures",
                                             "font-feature-settings",
                                             "font-variation-settings",
                                             NULL};

static const Property rows[] = {
    {"alignment-baseline", FIELD(own_text.alignment_baseline), .keywords = baselines},
    {"baseline-shift", FIELD(own_text.shift), .take = take_shift},
    {"direction", FIELD(text.right_to_left), .keywords = directions},
    {"dominant-baseline", FIELD(text.dominant_baseline), .keywords = baselines},
    {"font", .split = split_font, .longhands = font_longhands},
    {"font-family", FIELD(text.family), .take = take_rest},
    {"font-feature-settings", FIELD(text.features), .take = take_tag_settings, .css_only = true},
    {"font-kerning", FIELD(text.no_kerning), .keywords = kernings, .css_only = true},
    {"font-size-adjust", FIELD(text.size_adjust), .take = take_size_adjust},
    {"font-stretch", FIELD(text.stretch), .take = take_font_stretch},
    {"font-style", FIELD(text.slant), .take = take_font_style},
    {"font-synthesis", FIELD(text.no_synthesis), .take = take_synthesis, .css_only = true},
    {"font-variant", FIELD(text.small_caps), .keywords = capitals},
    {"font-variant-caps", FIELD(text.small_caps), .keywords = capitals, .css_only = true},
    {"font-variant-ligatures", FIELD(text.no_ligatures), .keywords = ligatures, .css_only = true},
    {"font-variation-settings", FIELD(text.variations), .take = take_tag_settings,
     .css_only = true},
    {"font-weight", FIELD(text.weight), .take = take_font_weight},
    {"glyph-orientation-horizontal", FIELD(text.turned), .take = take_horizontal_orientation},
    {"glyph-orientation-vertical", FIELD(text.orientation), .take = take_vertical_orientation},
    {"inline-size", FIELD(text.has_inline_size), .take = take_presence, .css_only = true},
    {"kerning", FIELD(text.no_kerning), .take = take_kerning},
    {"letter-spacing", FIELD(text.letter_spacing), .take = take_spacing},
    {"line-height", FIELD(text.line_height), .take = take_line_height, .css_only = true},
    {"text-anchor", FIELD(text.anchor), .keywords = anchors},
    {"text-decoration", FIELD(own_text.decorations), .take = take_decorations},
    {"text-decoration-line", FIELD(own_text.decorations), .take = take_decorations,
     .css_only = true},
    {"text-orientation", FIELD(text.orientation), .keywords = orientations, .css_only = true},
    {"text-shadow", FIELD(text.has_shadow), .take = take_presence, .css_only = true},
    {"text-transform", FIELD(text.has_transform), .take = take_presence, .css_only = true},
    {"unicode-bidi", FIELD(own_text.bidi), .keywords = bidi_modes},
    {"white-space", FIELD(own_text.white_space), .keywords = white_spaces, .css_only = true},
    {"word-spacing", FIELD(text.word_spacing), .take = take_spacing},
    {"writing-mode", FIELD(text.vertical), .keywords = writing_modes},
};

const PropertyList text_properties = {rows, COUNT_OF(rows)};

static void read_xml_attributes(const Node *node, TextStyle *text) {
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        if (attribute->name == ATTRIBUTE_XML_SPACE) {
            bool preserves = span_is(attribute_value(attribute), "preserve");
            text->white_space = preserves ? WHITE_SPACE_PRE : WHITE_SPACE_NORMAL;
        } else if (attribute->name == ATTRIBUTE_XML_LANG || attribute->name == ATTRIBUTE_LANG) {
            bool is_tag = attribute->length > 0 && attribute->length <= MAX_LANGUAGE_BYTES;
            text->language = is_tag ? attribute->value : NULL;
        }
    }
}

void finish_text_style(const Document *document, const Node *node, const Style *parent,
                       Style *style) {
    TextStyle *text = &style->text;
    text->weight = resolve_weight(text->weight, parent->text.weight);
    text->stretch = resolve_stretch(text->stretch, parent->text.stretch);
    text->decorations |= style->own_text.decorations;
    if (text->dominant_baseline == BASELINE_OF_PARENT) {
        text->dominant_baseline = parent->text.dominant_baseline;
    }
    read_xml_attributes(node, text);
    if (style->own_text.white_space != WHITE_SPACE_UNDECLARED) {
        text->white_space = style->own_text.white_space;
    }
    Length *lengths[] = {&text->line_height.length, &text->letter_spacing, &text->word_spacing};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        if (lengths[i]->unit != UNIT_PX && (i == 0 || lengths[i]->unit != UNIT_PERCENT)) {
            *lengths[i] =
                PIXELS(length_in_pixels(document, style, *lengths[i], style->font_size.value));
        }
    }
}
