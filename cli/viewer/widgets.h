// The text, panels and colours of both windows. Lengths are in points: pixels at a scale of 1.
#ifndef SMALTI_CLI_VIEWER_WIDGETS_H
#define SMALTI_CLI_VIEWER_WIDGETS_H

#include <smalti/smalti.h>

enum {
    COLOR_DESK = 0x1b1d23,
    COLOR_PANEL = 0x282b33,
    COLOR_RULE = 0x3c404b,
    COLOR_TEXT = 0xe9ebf0,
    COLOR_QUIET = 0x9ba1b0,
    COLOR_ACCENT = 0x6cb4ff,
    COLOR_GOOD = 0x6fd69a,
    COLOR_WARNING = 0xf2c464,
    COLOR_BAD = 0xff8078
};

enum {
    GAP = 12,
    PANE_GAP = 2,
    ROW_HEIGHT = 20,
    BAR_HEIGHT = 32
};

// A frame that is being recorded.
typedef struct {
    smalti_canvas *canvas;
    smalti_font_set *fonts;
    double width, height;
} Frame;

typedef struct {
    uint32_t color;
    bool is_bold;
    smalti_align align;
    uint32_t most_lines; // 0 for 1. What does not fit ends in an ellipsis.
} TextLook;

// The font that is built in, and the system's for the characters that it lacks.
smalti_font_set *create_widget_fonts(smalti_error *error);

// Each line is a row high. Gives the box that the text fills.
smalti_rect measure_text(const Frame *frame, const char *text, double width, TextLook look);
smalti_rect draw_text(const Frame *frame, const char *text, double x, double y, double width,
                      TextLook look);

void draw_box(const Frame *frame, smalti_rect box, double radius, smalti_color color);

// A raised box, with a shadow.
void draw_panel(const Frame *frame, smalti_rect box);

// One of the bar's texts at the foot of the window.
typedef struct {
    const char *text; // NULL for none.
    uint32_t color;
} Label;

// The facts stand at the right, and the name and the note share what room is left.
void draw_bar(const Frame *frame, const char *name, Label note, const Label *facts, size_t count);

// A panel just above the bar.
void draw_error(const Frame *frame, const char *message);

#endif
