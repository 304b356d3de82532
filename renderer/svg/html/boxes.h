// The boxes that a foreignObject's HTML makes. They last for one drawing of it.
#ifndef SMALTI_SVG_HTML_BOXES_H
#define SMALTI_SVG_HTML_BOXES_H

#include <smalti/paragraph.h>

#include "svg/bytes.h"
#include "svg/html/box_style.h"
#include "svg/text/fonts.h"

typedef struct Box Box;
typedef struct Element Element;

struct Element {
    Instance instance;
    Style style;
    BoxStyle box_style;
    TextLook look;
    bool has_font;
    double rise;            // Of its baseline above the line's.
    smalti_color shade;     // Its background, if it is inline.
    const Element *shading; // The nearest inline element with a background, which may be itself.
};

// A stretch of a box's text.
typedef struct {
    const Element *element;
    size_t end;
} Run;

// A box holds other boxes, or text. One with text has its parent's element, and no edges.
struct Box {
    const Element *element;
    Box *first_child, *last_child, *next;
    Box *made_before; // For freeing.
    size_t number;    // Among the items of its list.
    double margin[EDGE_COUNT];
    double inset[EDGE_COUNT]; // Border and padding.
    double narrowest, widest; // Of its content.
    double least_height;
    smalti_rect frame; // The border box, from the corner of its parent's.

    bool holds_text;
    Bytes text;
    ARRAY(Run) runs;
    smalti_paragraph *paragraph;
};

typedef struct {
    Painter *painter;
    Arena arena;
    Box *last_made;
    size_t content_count; // Of elements and bytes of text.
} Page;

// build_boxes.c

// NULL after an error.
Box *build_boxes(Page *page, const Instance *object);
void page_free(Page *page);
double border_width_of(const Element *element);

// place_boxes.c

// Gives every box its frame, inside a root of that size.
void place_boxes(Page *page, Box *root, smalti_point size);

// lines.c

// Sets the narrowest and widest that the text can be.
void measure_lines(Page *page, Box *box);

// Wraps the text at the width of its frame, and gives its height.
double wrap_lines(Page *page, Box *box);

// The share of spare room that the element's text-align puts on the left.
double share_on_left(const Element *element);

// These draw from the corner of the box's frame.
void draw_lines(const Page *page, const Box *box, smalti_point corner);
void draw_list_marker(const Page *page, const Box *item, smalti_point corner);

#endif
