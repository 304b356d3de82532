#include "svg/style.h"

#include <float.h>
#include <math.h>

#include "svg/css/math.h"
#include "svg/css/variables.h"
#include "svg/text/draw_text.h"

static const double usual_line_height = 1.2;

typedef struct {
    const Document *document;
    const Style *style;
} Surroundings;

static double resolve_term(const MathBasis *basis, Length length) {
    const Surroundings *around = basis->context;
    return length_in_pixels(around->document, around->style, length, 0);
}

static double math_in_pixels(Surroundings around, Length length, double whole) {
    MathBasis basis = {around.document->dpi, {whole, 1, 0}, resolve_term, .context = &around};
    Quantity quantity = {0};
    take_quantity(&(Span){length.math, length.math + length.math_length}, &basis, &quantity);
    return quantity.value;
}

double line_height_of(const Style *style, double normal) {
    LineHeight height = style->text.line_height;
    double pixels = height.length.unit == UNIT_PX ? height.length.value : 0;
    pixels = height.factor > 0 ? height.factor * style->font_size.value : pixels;
    return pixels > 0 ? pixels : normal;
}

double length_in_pixels(const Document *document, const Style *style, Length length, double whole) {
    if (length.unit == UNIT_PX) {
        return length.value;
    }
    if (length.unit == UNIT_MATH) {
        return math_in_pixels((Surroundings){document, style}, length, whole);
    }
    smalti_point size = document->size;
    const double bases[] = {[UNIT_PERCENT] = whole,
                            [UNIT_EM] = style->font_size.value,
                            [UNIT_LH] =
                                line_height_of(style, usual_line_height * style->font_size.value),
                            [UNIT_RLH] = usual_line_height * document->root_font_size,
                            [UNIT_REM] = document->root_font_size,
                            [UNIT_VW] = size.x,
                            [UNIT_VH] = size.y,
                            [UNIT_VMIN] = MIN(size.x, size.y),
                            [UNIT_VMAX] = MAX(size.x, size.y)};
    // Relative lengths compound down the tree, and must stay finite.
    bool needs_font = length.unit == UNIT_EX || length.unit == UNIT_CH;
    double base =
        needs_font ? font_unit_in_pixels(document, style, length.unit) : bases[length.unit];
    double pixels = MIN(length.value * base, (double)FLT_MAX);
    return MAX(pixels, (double)-FLT_MAX);
}

// Children inherit the length that an em has here, but a percentage as it is.
static void fix_font_relative(const Document *document, const Style *style, Length *length) {
    if (!has_percentage(*length)) {
        *length = PIXELS(length_in_pixels(document, style, *length, 0));
    }
}

// The one rule of SVG's user agent style sheet that changes a picture.
static bool clips_by_default(const Node *node) {
    return node_is(node, ELEMENT_MARKER) || node_is(node, ELEMENT_SYMBOL) ||
           node_is(node, ELEMENT_FOREIGN_OBJECT) || (node_is(node, ELEMENT_SVG) && node->parent);
}

static smalti_color color_in(const Ink *ink, smalti_color current, bool is_dark) {
    if (ink->kind != INK_CURRENT_COLOR) {
        return ink->color;
    }
    Span formula = ink->formula;
    if (formula.at) {
        take_color_in(&formula, &(ColorContext){current, .is_dark = is_dark}, &current);
    }
    return current;
}

void compute_style(const Document *document, const Node *node, const Style *parent, Style *style) {
    memcpy(style, parent, INHERITED_STYLE_SIZE);
    memcpy((char *)style + INHERITED_STYLE_SIZE,
           (const char *)&initial_style + INHERITED_STYLE_SIZE,
           sizeof *style - INHERITED_STYLE_SIZE);
    style->own_weight = 0;
    style->overflows = !clips_by_default(node);
    Block block = declarations_of(document->svg, node, &style->variables);
    for (size_t i = 0; i < block.count; i++) {
        apply_declaration(&block.items[i], parent, style);
    }
    if (style->color.kind == INK_CURRENT_COLOR) {
        smalti_color color = color_in(&style->color, parent->color.color, style->is_dark);
        style->color = (Ink){.color = color, .kind = INK_COLOR};
    }
    style->font_size = PIXELS(
        fmax(0, length_in_pixels(document, parent, style->font_size, parent->font_size.value)));
    finish_text_style(document, node, parent, style);
    fix_font_relative(document, style, &style->stroke_width);
    fix_font_relative(document, style, &style->dash_offset);
}

const Style *tree_style(smalti_svg *svg, const Document *document, Node *node) {
    if (!node) {
        return document->outer_style;
    }
    if (!node->tree_style) {
        const Style *parent = svg_may_go_on(svg) ? tree_style(svg, document, node->parent) : NULL;
        Style *style = svg_allocate(svg, sizeof *style);
        if (!parent || svg_failed(svg)) {
            return &initial_style;
        }
        compute_style(document, node, parent, style);
        node->tree_style = style;
    }
    return node->tree_style;
}

smalti_color ink_color(const Style *style, const Ink *ink) {
    return color_in(ink, style->color.color, style->is_dark);
}

bool has_transform(const Style *style) {
    const TransformList *const *lists = style->transforms;
    return lists[TRANSFORM_LIST] || lists[TRANSFORM_TRANSLATE] || lists[TRANSFORM_ROTATE] ||
           lists[TRANSFORM_SCALE];
}
