#include "text_field.h"

#include "../app.h"
#include "../style.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define CARET_WIDTH 2.0

static size_t selection_start(const TextField *field) {
    return field->anchor < field->caret ? field->anchor : field->caret;
}

static size_t selection_end(const TextField *field) {
    return field->anchor < field->caret ? field->caret : field->anchor;
}

static void move_caret(TextField *field, size_t offset, bool extends) {
    field->caret = offset;
    field->anchor = extends ? field->anchor : offset;
}

bool text_field_insert(TextField *field, const char *text) {
    size_t start = selection_start(field);
    size_t length = strcspn(text, "\r\n");
    char edited[TEXT_CAPACITY] = "";
    if (snprintf(edited, sizeof edited, "%.*s%.*s%s", (int)start, field->text, (int)length, text,
                 field->text + selection_end(field)) >= TEXT_CAPACITY) {
        return false;
    }
    smalti_span span = {.text = edited, .style = TYPE(16, 400)};
    smalti_paragraph *paragraph = smalti_paragraph_create(field->fonts, &span, 1, NULL, NULL);
    if (!paragraph) {
        return false;
    }
    smalti_paragraph_destroy(field->paragraph);
    field->paragraph = paragraph;
    memcpy(field->text, edited, sizeof edited);
    move_caret(field, start + length, false);
    return true;
}

void text_field_type(TextField *field, uint32_t code_point) {
    static const uint32_t first_byte_marks[] = {0, 0xc0, 0xe0, 0xf0};
    int last = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    char utf8[5] = "";
    for (int i = last; i >= 0; i--, code_point >>= 6) {
        utf8[i] = (char)(i > 0 ? 0x80 | (code_point & 0x3f) : first_byte_marks[last] | code_point);
    }
    text_field_insert(field, utf8);
}

void text_field_select_all(TextField *field) {
    field->anchor = 0;
    field->caret = strlen(field->text);
}

static void press_shortcut(TextField *field, int key) {
    size_t start = selection_start(field);
    if (key == GLFW_KEY_A) {
        text_field_select_all(field);
    } else if ((key == GLFW_KEY_C || key == GLFW_KEY_X) && field->anchor != field->caret) {
        char selected[TEXT_CAPACITY] = "";
        memcpy(selected, field->text + start, selection_end(field) - start);
        glfwSetClipboardString(NULL, selected);
        if (key == GLFW_KEY_X) {
            text_field_insert(field, "");
        }
    } else if (key == GLFW_KEY_V) {
        const char *pasted = glfwGetClipboardString(NULL);
        if (pasted) {
            text_field_insert(field, pasted);
        }
    }
}

void text_field_press(TextField *field, int key, int mods) {
    bool extends = mods & GLFW_MOD_SHIFT;
    bool has_selection = field->anchor != field->caret;
    bool collapses = has_selection && !extends;
    size_t previous = smalti_paragraph_previous_offset(field->paragraph, field->caret);
    size_t next = smalti_paragraph_next_offset(field->paragraph, field->caret);
    if (mods & GLFW_MOD_CONTROL) {
        press_shortcut(field, key);
    } else if (key == GLFW_KEY_LEFT) {
        move_caret(field, collapses ? selection_start(field) : previous, extends);
    } else if (key == GLFW_KEY_RIGHT) {
        move_caret(field, collapses ? selection_end(field) : next, extends);
    } else if (key == GLFW_KEY_HOME || key == GLFW_KEY_END) {
        move_caret(field, key == GLFW_KEY_HOME ? 0 : strlen(field->text), extends);
    } else if (key == GLFW_KEY_BACKSPACE || key == GLFW_KEY_DELETE) {
        if (!has_selection) {
            move_caret(field, key == GLFW_KEY_DELETE ? next : previous, true);
        }
        text_field_insert(field, "");
    }
}

static smalti_point text_origin(const TextField *field) {
    double spare = field->box.height - smalti_paragraph_box(field->paragraph).height;
    return (smalti_point){field->box.x - field->scroll, round(field->box.y + spare / 2)};
}

void text_field_point(TextField *field, smalti_point point, bool extends) {
    smalti_point origin = text_origin(field);
    smalti_point inside = {point.x - origin.x, point.y - origin.y};
    move_caret(field, smalti_paragraph_position_at(field->paragraph, inside).offset, extends);
}

// Scrolls just far enough to show the caret, and leaves no needless gap after the text.
static void follow_caret(TextField *field, double caret_x) {
    double room = field->box.width - CARET_WIDTH;
    double most = ceil(smalti_paragraph_box(field->paragraph).width) - room;
    field->scroll = fmax(fmin(fmin(field->scroll, most), caret_x), fmax(caret_x - room, 0));
}

void text_field_draw(TextField *field, smalti_canvas *canvas, bool shows_caret) {
    smalti_rect caret =
        smalti_paragraph_caret(field->paragraph, (smalti_text_position){.offset = field->caret});
    caret = (smalti_rect){round(caret.x), caret.y, CARET_WIDTH, caret.height};
    follow_caret(field, caret.x);
    smalti_point origin = text_origin(field);
    smalti_canvas_save(canvas);
    smalti_canvas_clip_rect(canvas, field->box);
    smalti_canvas_translate(canvas, origin.x, origin.y);

    // Text of mixed directions is selected in several pieces, but never more than it has bytes.
    smalti_rect pieces[TEXT_CAPACITY];
    size_t count = smalti_paragraph_selection(field->paragraph, selection_start(field),
                                              selection_end(field), pieces, TEXT_CAPACITY);
    for (size_t i = 0; i < count; i++) {
        smalti_canvas_fill_rect(canvas, pieces[i], PLAIN(0xc7d2fe));
    }
    smalti_canvas_fill_paragraph(canvas, field->paragraph, 0, 0, PLAIN(0x111827));
    if (shows_caret) {
        smalti_canvas_fill_rect(canvas, caret, PLAIN(0x4f46e5));
    }
    smalti_canvas_restore(canvas);
}
