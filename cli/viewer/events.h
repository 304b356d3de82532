// Keys, the pointer and dropped files.
#ifndef SMALTI_CLI_VIEWER_EVENTS_H
#define SMALTI_CLI_VIEWER_EVENTS_H

#include "window.h"

void listen_to_events(Window *window);

// A panel that lists the screen's keys and those of every window.
void draw_help(const Window *window, const Frame *frame);

#endif
