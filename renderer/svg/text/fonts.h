// A document's fonts, and the library's text style for an element.
#ifndef SMALTI_SVG_TEXT_FONTS_H
#define SMALTI_SVG_TEXT_FONTS_H

#include "svg/text/draw_text.h"

typedef struct FontFace FontFace;

struct DocumentFonts {
    DocumentFonts *next;
    FontFace *unread; // The latest first, as it overrides those before it.
    smalti_font_set *set;
};

// A text element that is being drawn. Its paints and effects ask for its bounds many times.
typedef struct {
    const Node *node;
    const Instance *parent;
    smalti_rect bounds;
} KnownBounds;

struct TextState {
    smalti_font_set *system;  // If the caller gave no fonts.
    DocumentFonts *documents; // A list.
    DocumentFonts *plain;     // For documents with no @font-face rule.
    Place place;              // Of the element that the sets warn about.
    ARRAY(smalti_font *) matched;
    Table font_settings, shaping_settings;
    size_t face_count; // Of @font-face rules.
    KnownBounds drawing;
};

// The style points into this, so it is filled in place.
typedef struct {
    smalti_font_set *fonts;
    smalti_text_style style; // Its size is 0 for text that has no size, and must be left out.
    const smalti_font *font;
    const smalti_font_metrics *metrics;
    char features[256];
} TextLook;

// NULL after an error.
DocumentFonts *add_document_fonts(smalti_svg *svg);

// Adds to the set the fonts of the unread rules whose families the list mentions.
void read_named_faces(smalti_svg *svg, DocumentFonts *fonts, const char *families);

// Returns false, after a warning or an error, if there is no font.
bool text_look_for(smalti_svg *svg, const Instance *instance, TextLook *look);

// Turns a failure of the library's text calls into an error, or a warning if it is for want of any
// font or for a value out of range.
void report_text_failure(smalti_svg *svg, const Node *node, const smalti_error *error);

#endif
