// The picture of one input: loading it to keep, and saving it.
#ifndef SMALTI_CLI_VIEWER_PICTURE_H
#define SMALTI_CLI_VIEWER_PICTURE_H

#include "../cli.h"
#include "watch.h"

typedef struct {
    smalti_scene *scene; // What `smalti render` would draw, less the background; NULL for none.
    double load_us, encode_us;
} Picture;

// Holds back the messages that follow, so that the window can show one too.
void start_messages(TextStream *messages);

// Prints them. Gives the last, which the caller frees, or NULL if there is none.
char *end_messages(TextStream *messages);

// Prints its warnings, or why it gives no scene. `watch` is set to the input and the files that it
// links to.
Picture load_picture(const Settings *settings, const char *input, Watch *watch);

// Writes a new file beside the input, and never replaces one. Gives its name, which the caller
// frees, or prints why it gives NULL.
char *save_picture(const Picture *picture, const char *input, const smalti_png_options *options);

#endif
