// The window that steps through the cases which differ from their goldens.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "viewer.h"
#include "window.h"

enum {
    EXPLANATION_LINES = 3,
    CAPTION_TOP = GAP + (1 + EXPLANATION_LINES) * ROW_HEIGHT + GAP / 2,
    HEADER_HEIGHT = CAPTION_TOP + BAR_HEIGHT,
    LEAST_GRID_ZOOM = 12
};

static const double flicker_interval_s = 0.5;

typedef enum {
    SIDE_GOLDEN,
    SIDE_ACTUAL,
    SIDE_DIFFERENCE,
    SIDE_COUNT,
    SHOW_ALL = SIDE_COUNT,
    SHOW_FLICKER
} Side;

static const struct {
    const char *caption, *absence;
    uint32_t color;
} sides[SIDE_COUNT] = {{"Golden", "There is no golden", COLOR_WARNING},
                       {"Actual", "There is no picture", COLOR_ACCENT},
                       {"Difference", "There is nothing to compare", COLOR_BAD}};

typedef enum {
    VERDICT_NONE,
    VERDICT_SKIPPED,
    VERDICT_ACCEPTED
} Verdict;

typedef struct {
    const Review *review;
    Verdict *verdicts;
    size_t index;
    smalti_bitmap bitmaps[SIDE_COUNT];
    smalti_image *images[SIDE_COUNT];
    smalti_region changed;
    bool has_been_seen; // The case's pictures have been in a frame.
    Side mode, flicker_side;
    double next_flicker_s;
    smalti_point pixel; // The one under the pointer; negative for none.
} Session;

static void free_pictures(Session *session) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        smalti_bitmap_free(&session->bitmaps[side]);
        smalti_image_release(session->images[side]);
        session->images[side] = NULL;
    }
}

static void open_case(Window *window, size_t index) {
    Session *session = window->context;
    const Review *review = session->review;
    const char *name = review->cases[index].name;
    free_pictures(session);
    replace_text(window, &window->error, NULL);
    ReviewPictures pictures = {0};
    smalti_error error;
    bool is_whole = review->load(review->context, index, &pictures, &error) == SMALTI_OK;
    const smalti_bitmap loaded[SIDE_COUNT] = {pictures.golden, pictures.actual,
                                              pictures.difference};
    smalti_point size = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        smalti_bitmap bitmap = session->bitmaps[side] = loaded[side];
        if (bitmap.pixels) {
            session->images[side] =
                smalti_image_create(bitmap.width, bitmap.height, bitmap.pixels, NULL, &error);
            is_whole = is_whole && session->images[side];
            size = (smalti_point){fmax(size.x, bitmap.width), fmax(size.y, bitmap.height)};
        }
    }
    if (!is_whole) {
        show_error(window, name, &error);
    }
    session->index = index;
    session->changed = pictures.changed;
    session->has_been_seen = false;
    window->camera.picture_size = size;
    window->camera.is_fitted = true;
    replace_text(
        window, &window->title,
        format_text("%s (%zu of %zu) - " PROGRAM_NAME " review", name, index + 1, review->count));
}

static void step(Window *window, int direction) {
    const Session *session = window->context;
    size_t index = direction > 0 ? session->index + 1 : session->index - 1;
    if (index < session->review->count) {
        open_case(window, index);
    }
}

// Goes on to the next case, and from the last to the first that has no verdict.
static void conclude_case(Window *window, Verdict verdict) {
    Session *session = window->context;
    size_t count = session->review->count;
    session->verdicts[session->index] = MAX(verdict, session->verdicts[session->index]);
    for (size_t i = 1; i < count; i++) {
        size_t index = (session->index + i) % count;
        if (index > session->index || session->verdicts[index] == VERDICT_NONE) {
            open_case(window, index);
            return;
        }
    }
    close_window(window, 0);
}

static void skip(Window *window, int unused) {
    (void)unused;
    conclude_case(window, VERDICT_SKIPPED);
}

// A key that is pressed twice while a case loads must not accept that case unseen.
static void accept(Window *window, int unused) {
    (void)unused;
    const Session *session = window->context;
    const Review *review = session->review;
    smalti_error error;
    if (!session->images[SIDE_ACTUAL]) {
        show_note(window, COLOR_BAD, format_text("There is no picture to accept"));
    } else if (!session->has_been_seen) {
        return;
    } else if (session->verdicts[session->index] == VERDICT_ACCEPTED ||
               review->accept(review->context, session->index, &error) == SMALTI_OK) {
        conclude_case(window, VERDICT_ACCEPTED);
    } else {
        show_error(window, review->cases[session->index].name, &error);
    }
}

static void set_mode(Window *window, int mode) {
    Session *session = window->context;
    session->mode = (Side)mode;
    window->pane_count = mode == SHOW_ALL ? SIDE_COUNT : 1;
}

static smalti_rect changed_rect(const Session *session) {
    smalti_region changed = session->changed;
    return (smalti_rect){changed.x, changed.y, changed.width, changed.height};
}

static void zoom_to_change(Window *window, int unused) {
    (void)unused;
    const Session *session = window->context;
    if (has_picture(window) && session->changed.width > 0) {
        camera_frame(&window->camera, changed_rect(session));
    }
}

static smalti_point pixel_under_pointer(const Window *window) {
    smalti_point point;
    if (has_picture(window) && pointer_in_pane(window, &point)) {
        point = camera_picture_point(&window->camera, point);
        smalti_point size = window->camera.picture_size;
        if (point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y) {
            return (smalti_point){floor(point.x), floor(point.y)};
        }
    }
    return (smalti_point){-1, -1};
}

static double update(Window *window) {
    Session *session = window->context;
    smalti_point pixel = pixel_under_pointer(window);
    window->is_stale |= pixel.x != session->pixel.x || pixel.y != session->pixel.y;
    session->pixel = pixel;
    if (session->mode != SHOW_FLICKER) {
        return HUGE_VAL;
    }
    double now_s = glfw.GetTime();
    if (now_s >= session->next_flicker_s) {
        session->flicker_side = session->flicker_side == SIDE_GOLDEN ? SIDE_ACTUAL : SIDE_GOLDEN;
        session->next_flicker_s = now_s + flicker_interval_s;
        window->is_stale = true;
    }
    return session->next_flicker_s - now_s;
}

static Side side_in_pane(const Session *session, size_t pane) {
    if (session->mode == SHOW_ALL) {
        return (Side)pane;
    }
    return session->mode == SHOW_FLICKER ? session->flicker_side : session->mode;
}

static void draw_pixel_grid(const Camera *camera, smalti_canvas *canvas) {
    smalti_point first = camera_picture_point(camera, (smalti_point){0});
    smalti_point last = camera_picture_point(camera, camera->pane_size);
    double line = 1 / camera->zoom;
    smalti_path *grid = smalti_path_create();
    for (long x = lround(first.x); x <= lround(last.x); x++) {
        smalti_path_rect(grid, (smalti_rect){(double)x, first.y, line, last.y - first.y});
    }
    for (long y = lround(first.y); y <= lround(last.y); y++) {
        smalti_path_rect(grid, (smalti_rect){first.x, (double)y, last.x - first.x, line});
    }
    smalti_canvas_fill(canvas, grid, &(smalti_paint){.color = smalti_rgba(0x808080, 0.25f)});
    smalti_path_destroy(grid);
}

// A change of one pixel would be lost in a picture that is shrunk.
static void ring_change(const Window *window, smalti_canvas *canvas) {
    smalti_rect changed = changed_rect(window->context);
    double point = window->scale / window->camera.zoom;
    double gap = 5 * point;
    smalti_path *ring = smalti_path_create();
    smalti_path_round_rect(ring,
                           (smalti_rect){changed.x - gap, changed.y - gap, changed.width + 2 * gap,
                                         changed.height + 2 * gap},
                           gap);
    smalti_canvas_stroke(canvas, ring, 2 * point, NULL,
                         &(smalti_paint){.color = smalti_rgb(0x1f7ae0)});
    smalti_path_destroy(ring);
}

static void draw_picture(Window *window, smalti_canvas *canvas, size_t pane) {
    Session *session = window->context;
    Side side = side_in_pane(session, pane);
    double zoom = window->camera.zoom;
    smalti_image_paint paint = {session->images[side], .sampling = zoom < 1
                                                                       ? SMALTI_SAMPLING_BILINEAR
                                                                       : SMALTI_SAMPLING_NEAREST};
    smalti_bitmap bitmap = session->bitmaps[side];
    smalti_canvas_draw_image(canvas, &paint, (smalti_rect){0, 0, bitmap.width, bitmap.height});
    if (zoom >= LEAST_GRID_ZOOM) {
        draw_pixel_grid(&window->camera, canvas);
    }
    if (side == SIDE_DIFFERENCE && session->changed.width > 0) {
        ring_change(window, canvas);
    }
    session->has_been_seen = true;
}

static smalti_point picture_size(const Window *window, size_t pane) {
    const Session *session = window->context;
    Side side = side_in_pane(session, pane);
    smalti_bitmap bitmap = session->bitmaps[side];
    return session->images[side] ? (smalti_point){bitmap.width, bitmap.height} : (smalti_point){0};
}

// The picture's size or, for a pixel under the pointer, its channels.
static char *describe_side(const Session *session, Side side) {
    smalti_bitmap bitmap = session->bitmaps[side];
    smalti_point at = session->pixel;
    if (side == SIDE_DIFFERENCE || at.x < 0 || at.x >= bitmap.width || at.y >= bitmap.height) {
        return format_text("%u \u00d7 %u", bitmap.width, bitmap.height);
    }
    const uint8_t *pixel = bitmap.pixels + 4 * ((size_t)at.y * bitmap.width + (size_t)at.x);
    return format_text("rgba  %u  %u  %u  %u", pixel[0], pixel[1], pixel[2], pixel[3]);
}

static void draw_caption(const Window *window, const Frame *frame, size_t pane) {
    const Session *session = window->context;
    Side side = side_in_pane(session, pane);
    smalti_rect place = smalti_transform_rect(
        smalti_transform_scaling(1 / window->scale, 1 / window->scale), pane_rect(window, pane));
    double x = place.x + GAP;
    double y = CAPTION_TOP + (BAR_HEIGHT - ROW_HEIGHT) / 2.0;
    double width = place.width - 2 * GAP;
    if (pane > 0) {
        draw_box(
            frame,
            (smalti_rect){place.x - PANE_GAP, CAPTION_TOP, PANE_GAP, BAR_HEIGHT + place.height}, 0,
            smalti_rgb(COLOR_RULE));
    }
    double taken = GAP + draw_text(frame, sides[side].caption, x, y, width,
                                   (TextLook){sides[side].color, .is_bold = true})
                             .width;
    if (session->images[side]) {
        char *description = describe_side(session, side);
        draw_text(frame, description, x + taken, y, width - taken,
                  (TextLook){COLOR_QUIET, .align = SMALTI_ALIGN_RIGHT});
        free(description);
    } else {
        draw_text(frame, sides[side].absence, x, place.y + (place.height - ROW_HEIGHT) / 2, width,
                  (TextLook){COLOR_QUIET, .align = SMALTI_ALIGN_CENTER});
    }
}

static void draw_header(const Session *session, const Frame *frame) {
    static const Label verdicts[] = {[VERDICT_NONE] = {"A accepts, S skips", COLOR_QUIET},
                                     [VERDICT_SKIPPED] = {"Skipped", COLOR_WARNING},
                                     [VERDICT_ACCEPTED] = {"Accepted", COLOR_GOOD}};
    const ReviewCase *shown = &session->review->cases[session->index];
    Label verdict = verdicts[session->verdicts[session->index]];
    double width = frame->width - 2 * GAP;
    draw_box(frame, (smalti_rect){0, 0, frame->width, HEADER_HEIGHT}, 0, smalti_rgb(COLOR_PANEL));
    draw_box(frame, (smalti_rect){0, CAPTION_TOP, frame->width, 1}, 0, smalti_rgb(COLOR_RULE));
    double taken = GAP + draw_text(frame, verdict.text, GAP, GAP, width,
                                   (TextLook){verdict.color, .align = SMALTI_ALIGN_RIGHT})
                             .width;
    draw_text(frame, shown->name, GAP, GAP, width - taken, (TextLook){COLOR_TEXT, .is_bold = true});
    draw_text(frame, shown->explanation, GAP, GAP + ROW_HEIGHT, width,
              (TextLook){COLOR_QUIET, .most_lines = EXPLANATION_LINES});
}

static void draw_overlay(Window *window, const Frame *frame) {
    const Session *session = window->context;
    size_t count = session->review->count;
    draw_header(session, frame);
    for (size_t pane = 0; pane < window->pane_count; pane++) {
        draw_caption(window, frame, pane);
    }
    size_t totals[VERDICT_ACCEPTED + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        totals[session->verdicts[i]]++;
    }
    char place[64];
    char pixel[64];
    char progress[64];
    snprintf(place, sizeof place, "Case %zu of %zu", session->index + 1, count);
    snprintf(pixel, sizeof pixel, "x %.0f  y %.0f", session->pixel.x, session->pixel.y);
    snprintf(progress, sizeof progress, "%zu accepted, %zu skipped", totals[VERDICT_ACCEPTED],
             totals[VERDICT_SKIPPED]);
    const Label facts[2] = {{session->pixel.x >= 0 ? pixel : NULL, COLOR_TEXT},
                            {progress, COLOR_QUIET}};
    draw_window_bar(window, frame, place, facts);
}

static const Binding bindings[] = {
    {"a", {0}, accept, .label = "A", .help = "Accept the actual picture as the golden"},
    {"s ", {0}, skip, .label = "S  Space", .help = "Skip, and keep the golden"},
    STEP_BINDINGS(step, "n", "case"),
    {"v", {0}, set_mode, SHOW_ALL, .label = "V", .help = "Side by side"},
    {"x", {0}, set_mode, SHOW_FLICKER, .label = "X", .help = "Flicker between golden and actual"},
    {"g",
     {0},
     set_mode,
     SIDE_GOLDEN,
     .label = "G  T  D",
     .help = "Golden, actual or difference alone"},
    {"t", {0}, set_mode, .argument = SIDE_ACTUAL},
    {"d", {0}, set_mode, .argument = SIDE_DIFFERENCE},
    {"z", {0}, zoom_to_change, .label = "Z", .help = "Zoom to the change"},
    {0},
};

static const Screen screen = {bindings, update, picture_size, draw_picture,
                              .draw_overlay = draw_overlay};

ExitStatus run_review(const Settings *settings, const Review *review) {
    Session session = {review, .verdicts = allocate_zeroed(review->count, sizeof(Verdict))};
    Window window = {&screen, &session, settings, .camera.is_pixelated = true,
                     .header_height = HEADER_HEIGHT};
    set_mode(&window, SHOW_ALL);
    open_case(&window, 0);
    ExitStatus status = run_window(&window);
    free_pictures(&session);
    free(session.verdicts);
    return status;
}
