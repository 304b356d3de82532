// What the rest of the SVG code asks of text.
#ifndef SMALTI_SVG_TEXT_DRAW_TEXT_H
#define SMALTI_SVG_TEXT_DRAW_TEXT_H

#include "svg/loader.h"
#include "svg/painter.h"

// Draws a text element. In a clipPath, fills its glyphs with opaque paint.
void draw_text_element(Painter *painter, const Instance *text);

// The object bounding box, in the element's user space. False if it has no glyphs.
bool text_bounds(Painter *painter, const Instance *text, smalti_rect *bounds);

// Counts more text for a text element or foreignObject that holds that many bytes and elements.
// Returns false once the walk has failed.
bool spend_on_text(Painter *painter, const Instance *owner, size_t held, size_t length);

// The length in pixels of 1ex or 1ch.
double font_unit_in_pixels(const Document *document, const Style *style, Unit unit);

// Takes the body of a @font-face rule, whose links start at `folder`. Both outlive the document.
void add_font_face(Loader *loader, Span body, const char *folder);

void free_text_state(smalti_svg *svg);

#endif
