// What `view` and `golden review` share: a window with panes that follow one camera, a table of
// keys, and a loop that draws only when something has changed.
#ifndef SMALTI_CLI_VIEWER_WINDOW_H
#define SMALTI_CLI_VIEWER_WINDOW_H

#include "../cli.h"
#include "camera.h"
#include "presenter.h"
#include "widgets.h"

typedef struct Window Window;

typedef struct {
    const char *characters; // Any of these is typed, whatever the keyboard's layout,
    int keys[3];            // or any of these GLFW keys is pressed.
    void (*act)(Window *window, int argument);
    int argument;
    bool repeats;             // It acts again while the key is held.
    const char *label, *help; // A row without them is explained by the one before.
} Binding;

// Two rows, which call `step` with 1 and -1.
#define STEP_BINDINGS(step, next_characters, item)                                                 \
    {next_characters, {GLFW_KEY_RIGHT, GLFW_KEY_PAGE_DOWN}, step, 1, true, "\u2192  N",            \
     "Next " item},                                                                                \
    {                                                                                              \
        "p", {GLFW_KEY_LEFT, GLFW_KEY_PAGE_UP, GLFW_KEY_BACKSPACE}, step, -1, true, "\u2190  P",   \
            "Previous " item                                                                       \
    }

// What one kind of window adds.
typedef struct {
    const Binding *bindings; // They end with a NULL action.
    // Runs after each batch of events. Returns the seconds until it must run again, or HUGE_VAL.
    double (*update)(Window *window);
    // Zero for a pane that is empty.
    smalti_point (*picture_size)(const Window *window, size_t pane);
    // Draws the picture alone, in its own coordinates.
    void (*draw_picture)(Window *window, smalti_canvas *canvas, size_t pane);
    // Draws all that lies over the panes, and the bar.
    void (*draw_overlay)(Window *window, const Frame *frame);
    void (*drop)(Window *window, const char **paths, size_t count); // May be NULL.
} Screen;

typedef enum {
    BACKDROP_CHECKERBOARD,
    BACKDROP_WHITE,
    BACKDROP_BLACK,
    BACKDROP_COUNT
} Backdrop;

struct Window {
    // The screen sets these.
    const Screen *screen;
    void *context;
    const Settings *settings;
    Camera camera;              // With no picture, its picture size is zero.
    size_t pane_count;          // Side by side.
    double header_height;       // In points, above the panes.
    bool is_stale;              // A frame is wanted.
    char *title, *error, *note; // Set with replace_text. The next key clears the note.
    uint32_t note_color;

    GLFWwindow *native;
    Presenter presenter;
    smalti_font_set *fonts;
    smalti_image *checkerboard;
    smalti_point size_px;
    double scale; // Pixels for each point.
    smalti_point pointer_px;
    bool has_pointer, is_dragging, is_key_repeating;
    bool shows_help;
    Backdrop backdrop;
};

// Opens the window, and runs it until it is closed. Prints why it fails.
ExitStatus run_window(Window *window);
void close_window(Window *window, int unused);

// Takes over `text`, which may be NULL, and asks for a frame.
void replace_text(Window *window, char **place, char *text);
void show_note(Window *window, uint32_t color, char *text);

// Shows the error, as it would be printed for `file`.
void show_error(Window *window, const char *file, const smalti_error *error);

// Reads the window's size, and settles the camera in the panes.
void lay_out_window(Window *window);

static inline bool has_picture(const Window *window) {
    return window->camera.picture_size.x > 0;
}

// In pixels.
smalti_rect pane_rect(const Window *window, size_t pane);

// Where the pointer is in whichever pane holds it. Returns false, and the middle, if none does.
bool pointer_in_pane(const Window *window, smalti_point *point);

// Draws a pane's picture as the camera has it, from the pane's corner and unclipped.
void draw_pane_picture(Window *window, smalti_canvas *canvas, size_t pane);

// Adds the zoom, the backend and the hint of help to the screen's own two facts.
void draw_window_bar(const Window *window, const Frame *frame, const char *name,
                     const Label facts[2]);

#endif
