// What the tests need of an X window and xdotool cannot do:
//   window_tool screenshot WINDOW FILE [X,Y,W,H]
//   window_tool close WINDOW            as a window manager asks
//   window_tool drop WINDOW URI...      as a file manager does, by the XDND protocol
//   window_tool scribble WINDOW         blackens it, until its program next draws
//   window_tool resources WINDOW TEXT   sets the display's, such as "Xft.dpi: 192"
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <smalti/png.h>

typedef struct {
    Display *display;
    Window window;
    char **words; // They end with NULL.
} Request;

static Atom atom(const Request *request, const char *name) {
    return XInternAtom(request->display, name, False);
}

static void send_message(const Request *request, const char *kind, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = request->window,
                                .message_type = atom(request, kind),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(request->display, request->window, False, NoEventMask, &event);
}

static smalti_region region_of(const Request *request, char *text) {
    if (!text) {
        XWindowAttributes window;
        XGetWindowAttributes(request->display, request->window, &window);
        return (smalti_region){0, 0, (uint32_t)window.width, (uint32_t)window.height};
    }
    uint32_t parts[4];
    for (int i = 0; i < 4; i++) {
        parts[i] = (uint32_t)strtoul(text + (*text == ','), &text, 10);
    }
    return (smalti_region){parts[0], parts[1], parts[2], parts[3]};
}

static bool take_screenshot(const Request *request) {
    smalti_region region = region_of(request, request->words[1]);
    XImage *image = XGetImage(request->display, request->window, (int)region.x, (int)region.y,
                              region.width, region.height, AllPlanes, ZPixmap);
    smalti_bitmap bitmap = {region.width, region.height, (uint8_t *)image->data};
    for (size_t i = 0; i < (size_t)region.width * region.height; i++) {
        uint8_t *pixel = bitmap.pixels + 4 * i;
        const uint8_t rgba[] = {pixel[2], pixel[1], pixel[0], 255};
        memcpy(pixel, rgba, sizeof rgba);
    }
    bool written = smalti_bitmap_write_png(&bitmap, request->words[0], NULL, NULL) == SMALTI_OK;
    XDestroyImage(image);
    return written;
}

static bool ask_to_close(const Request *request) {
    send_message(request, "WM_PROTOCOLS", (long[5]){(long)atom(request, "WM_DELETE_WINDOW")});
    return true;
}

static void hand_over_uris(const Request *request, const XSelectionRequestEvent *asked) {
    for (char **uri = request->words; *uri; uri++) {
        char line[4096];
        snprintf(line, sizeof line, "%s\r\n", *uri);
        XChangeProperty(request->display, asked->requestor, asked->property, asked->target, 8,
                        uri == request->words ? PropModeReplace : PropModeAppend,
                        (unsigned char *)line, (int)strlen(line));
    }
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = asked->requestor,
                                    .selection = asked->selection,
                                    .target = asked->target,
                                    .property = asked->property,
                                    .time = asked->time}};
    XSendEvent(request->display, asked->requestor, False, NoEventMask, &answer);
}

static bool drop_uris(const Request *request) {
    const long version = 5L << 24;
    Display *display = request->display;
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom(request, "XdndSelection"), source, CurrentTime);
    send_message(request, "XdndEnter",
                 (long[5]){(long)source, version, (long)atom(request, "text/uri-list")});
    send_message(request, "XdndDrop", (long[5]){(long)source});
    XEvent event;
    do {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            hand_over_uris(request, &event.xselectionrequest);
        }
    } while (event.type != ClientMessage ||
             event.xclient.message_type != atom(request, "XdndFinished"));
    return event.xclient.data.l[1] != 0;
}

static bool scribble(const Request *request) {
    smalti_region all = region_of(request, NULL);
    XFillRectangle(request->display, request->window,
                   DefaultGC(request->display, DefaultScreen(request->display)), 0, 0, all.width,
                   all.height);
    return true;
}

static bool set_resources(const Request *request) {
    const char *text = request->words[0];
    XChangeProperty(request->display, DefaultRootWindow(request->display), XA_RESOURCE_MANAGER,
                    XA_STRING, 8, PropModeReplace, (const unsigned char *)text, (int)strlen(text));
    return true;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*run)(const Request *request);
    } actions[] = {{"screenshot", take_screenshot},
                   {"close", ask_to_close},
                   {"drop", drop_uris},
                   {"scribble", scribble},
                   {"resources", set_resources}};
    Display *display = argc >= 3 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        return 2;
    }
    Request request = {display, strtoul(argv[2], NULL, 10), argv + 3};
    bool done = false;
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        if (strcmp(argv[1], actions[i].name) == 0) {
            done = actions[i].run(&request);
        }
    }
    XCloseDisplay(display);
    return done ? 0 : 1;
}
