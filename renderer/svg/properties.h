// Declarations, and the table of properties that reads and applies them.
#ifndef SMALTI_SVG_PROPERTIES_H
#define SMALTI_SVG_PROPERTIES_H

#include "svg/loader.h"
#include "svg/style.h"

// The text of a custom property, or of a value that mentions one.
typedef struct {
    Span text;
    uint32_t name; // The number of the custom property, or of the property it was written for.
    bool is_attribute;
} PendingValue;

// Each member has the type of a field of Style.
typedef union {
    uint8_t keyword;
    uint8_t order[PART_COUNT];
    double number;
    Length length;
    Position position;
    Ink ink;
    DashList dashes;
    ClipSource clip;
    Node *elements[MARKER_POSITION_COUNT];
    const TransformList *transform;
    const Span *span;
    const Length *optional_length;
    PendingValue pending;
    TextValue text;
    FilterValue filter;
} Value;

typedef enum {
    SOURCE_VALUE,
    SOURCE_PARENT,
    SOURCE_INITIAL,
    SOURCE_VARIABLES
} ValueSource;

struct Declaration {
    Value value;
    uint8_t property;
    uint8_t source; // A ValueSource.
    bool important;
    uint32_t weight; // See value_weight().
};

typedef ARRAY(Declaration) Declarations;

// Important declarations come last, so applying them in order gives the right values.
typedef struct {
    const Declaration *items;
    size_t count;
} Block;

enum {
    PROPERTY_CUSTOM = UINT8_MAX,
    MOST_LONGHANDS = 16
};

// `value` starts as zeros. The text outlives the document.
typedef bool TakeValue(Loader *loader, Span *span, Value *value);

// Gives each longhand its piece of a shorthand's value. One left empty takes its initial value.
typedef bool SplitShorthand(Loader *loader, Span text, Span parts[MOST_LONGHANDS]);

// A property is read by its function, or is one of its keywords. It is inherited if its field is.
typedef struct {
    const char *name;
    size_t offset, size;
    TakeValue *take;
    const Keyword *keywords;
    bool css_only; // No attribute declares it.

    // A shorthand has these in place of a field. The names end with NULL.
    SplitShorthand *split;
    const char *const *longhands;
} Property;

#define FIELD(field) offsetof(Style, field), sizeof(__typeof__(initial_style.field))

typedef struct {
    const Property *rows;
    size_t count;
} PropertyList;

// Properties are numbered through these in turn.
extern const PropertyList drawing_properties, text_properties, filter_properties,
    geometry_properties, box_properties;

TakeValue take_color_value, take_ink;             // An Ink.
TakeValue take_presence;                          // Whether a property that is not supported is on.
TakeValue take_opacity;                           // A number.
TakeValue take_offset, take_size, take_font_size; // A Length.

const Property *property_row(size_t property);
bool find_exact_property(Span name, size_t *property);
bool find_property(Loader *loader, Span name, size_t *property); // In any case.

// Appends a declaration, or one for each longhand. False if `text` is not a value of the property.
bool parse_declaration(Loader *loader, size_t property, Span text, Declarations *list);

// The same for `name: value`, with or without `!important`.
bool parse_css_declaration(Loader *loader, Span text, Declarations *list);

bool is_geometry(const Property *property);

// Passes over the properties of boxes, which are not part of Style.
void apply_declaration(const Declaration *declaration, const Style *parent, Style *style);

#endif
