// The computed values of an element's properties.
#ifndef SMALTI_SVG_STYLE_H
#define SMALTI_SVG_STYLE_H

#include "svg/filter/filter_properties.h"
#include "svg/ink.h"
#include "svg/text/text_properties.h"
#include "svg/values.h"

typedef struct {
    const Length *lengths;
    size_t count;
} DashList;

// The value of clip-path: at most one of these.
typedef struct {
    Node *element;
    Span shape;
} ClipSource;

typedef enum {
    PART_FILL,
    PART_STROKE,
    PART_MARKERS,
    PART_COUNT
} ShapePart;

typedef enum {
    MARKER_START,
    MARKER_MID,
    MARKER_END,
    MARKER_POSITION_COUNT
} MarkerPosition;

typedef enum {
    BOX_VIEW,
    BOX_FILL,
    BOX_STROKE
} ReferenceBox;

typedef enum {
    DISPLAY_NONE,
    DISPLAY_INLINE,
    DISPLAY_INLINE_BLOCK,
    DISPLAY_BLOCK,
    DISPLAY_LIST_ITEM,
    DISPLAY_FLEX,
    DISPLAY_TABLE,
    DISPLAY_TABLE_CELL,
    DISPLAY_OTHER
} Display;

// A list with relative lengths is kept as text, and read for each instance.
typedef struct {
    smalti_transform matrix;
    Span relative;
} TransformList;

// The properties translate, rotate, scale and transform, from the outermost.
typedef enum {
    TRANSFORM_TRANSLATE,
    TRANSFORM_ROTATE,
    TRANSFORM_SCALE,
    TRANSFORM_LIST,
    TRANSFORM_COUNT
} TransformProperty;

typedef enum {
    GEOMETRY_X,
    GEOMETRY_Y,
    GEOMETRY_WIDTH,
    GEOMETRY_HEIGHT,
    GEOMETRY_CX,
    GEOMETRY_CY,
    GEOMETRY_R,
    GEOMETRY_RX,
    GEOMETRY_RY,
    GEOMETRY_D,
    GEOMETRY_COUNT
} Geometry;

typedef struct Scope Scope;

struct Style {
    const Scope *variables;
    // In elements of expansion: its longest inherited value, and all that it declares itself.
    uint32_t inherited_weight, own_weight;
    Ink fill, stroke, color;
    Length font_size; // In pixels once computed.
    Length stroke_width, dash_offset;
    DashList dashes;
    Node *markers[MARKER_POSITION_COUNT];
    double fill_opacity, stroke_opacity, miter_limit;
    uint8_t paint_order[PART_COUNT];
    uint8_t fill_rule, clip_rule, cap, join;
    uint8_t visible, antialias, sampling, color_space, is_dark, text_align, list_style,
        breaks_words;
    TextStyle text;
    InheritedFilterStyle inherited_filter;

    // Properties from here on are not inherited.
    const TransformList *transforms[TRANSFORM_COUNT];
    const Span *geometry[GEOMETRY_COUNT]; // As its attribute would say it.
    const Span *clip;                     // The arguments of rect().
    Position transform_origin;
    ClipSource clip_path;
    Node *mask;
    Ink stop_color;
    double opacity, stop_opacity;
    uint8_t display, overflows, isolated, has_offset_path, has_backdrop_filter;
    uint8_t blend, mask_type, stroke_units, transform_box;
    OwnTextStyle own_text;
    FilterStyle filter;
};

#define INHERITED_STYLE_SIZE offsetof(Style, transforms)

extern const Style initial_style;
extern const Keyword blend_modes[];
extern const Keyword color_spaces[];
extern const Keyword fill_rules[];
extern const Keyword reference_boxes[];

// The style of `node` as a child of an element whose style is `parent`.
void compute_style(const Document *document, const Node *node, const Style *parent, Style *style);

// The style that an element has where it stands in the document, as opposed to under a use
// element. It is computed once and shared. After an error it is the initial style.
const Style *tree_style(smalti_svg *svg, const Document *document, Node *node);

// The text of an attribute, or of the CSS property that overrides it.
Span styled_attribute(const Node *node, const Style *style, AttributeName name);

bool has_transform(const Style *style);

// What using the style counts as, besides its element.
static inline size_t style_weight(const Style *style) {
    return (size_t)style->inherited_weight + style->own_weight;
}

double line_height_of(const Style *style, double normal);

// `whole` is what a percentage refers to.
double length_in_pixels(const Document *document, const Style *style, Length length, double whole);

// Of an ink that is a colour or currentColor.
smalti_color ink_color(const Style *style, const Ink *ink);

#endif
