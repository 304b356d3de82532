// One line of editable text. The paragraph knows about graphemes, carets and selections.
#ifndef EXAMPLES_TEXT_FIELD_H
#define EXAMPLES_TEXT_FIELD_H

#include <smalti/smalti.h>

enum {
    TEXT_CAPACITY = 200
};

typedef struct {
    smalti_font_set *fonts;
    smalti_rect box; // Of the text, which is clipped to it.
    char text[TEXT_CAPACITY];
    smalti_paragraph *paragraph;
    size_t anchor, caret; // The ends of the selection, in bytes.
    double scroll;
} TextField;

// Replaces the selection with the first line of `text`. If that does not fit, or cannot be laid
// out, nothing changes. Call it once before anything else.
bool text_field_insert(TextField *field, const char *text);
void text_field_type(TextField *field, uint32_t code_point);

// Takes GLFW's key and modifiers.
void text_field_press(TextField *field, int key, int mods);
void text_field_point(TextField *field, smalti_point point, bool extends);
void text_field_select_all(TextField *field);

void text_field_draw(TextField *field, smalti_canvas *canvas, bool shows_caret);

#endif
