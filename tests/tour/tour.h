// A tour of the public calls that need no GPU. Each stop makes one family of calls and sums up all
// that they give, so a test can ask whether some circumstance changes any answer. A stop does no
// floating-point arithmetic of its own, and asserts nothing, so any thread may visit it.
#ifndef SMALTI_TESTS_TOUR_H
#define SMALTI_TESTS_TOUR_H

#include <smalti/smalti.h>

#include "base/error.h"
#include "support/picture.h"

#define TEST_FONT(name) PROJECT_FOLDER "/tests/text/fonts/" name

// A stop leaves what it makes here, and so may return at any point.
typedef struct {
    uint64_t digest;
    smalti_error *error;
    const char *file; // One that the stop may write.
    smalti_renderer *renderer;
    smalti_canvas *canvas;
    smalti_path *path, *other_path;
    smalti_scene *scene;
    smalti_image *image;
    smalti_outline *outline;
    smalti_ruler *ruler;
    smalti_bitmap bitmap, marked;
    smalti_font *font;
    smalti_font_set *fonts;
    smalti_paragraph *paragraph;
    smalti_svg *svg;
} Visit;

typedef smalti_status StopFunction(Visit *visit);

typedef struct {
    const char *name;
    StopFunction *function;
} Stop;

extern const Stop stops[];
extern const size_t stop_count;

typedef struct {
    uint64_t digest;
    smalti_error error;
} Outcome;

// Frees all that it holds.
void end_visit(Visit *visit);

// `file` names one in the working folder that nothing else uses. None is left behind.
Outcome visit_stop(const Stop *stop, const char *file);

// Fails the test if the visit fails.
uint64_t usual_digest(const Stop *stop);

// Its context is a digest.
smalti_write_function add_to_digest;

// Overlapping discs under a blur, for a canvas of CROWD_SIDE. A few hundred of them are work for
// several threads in every stage.
enum {
    CROWD_SIDE = 256
};
void draw_crowd(smalti_canvas *canvas, int count);

// The rest is for the stops.

// Returns from a stop if a call that gives a pointer or a truth value has failed.
#define NEED(result) TRY((result) ? SMALTI_OK : visit->error->status)

// For a value with no padding.
#define NOTE(value) add_to_digest(&visit->digest, (__typeof__(value)[]){value}, sizeof(value))

// Each finishes the canvas first. A picture is at most 96 pixels on a side.
smalti_status keep_scene(Visit *visit);
smalti_status note_picture(Visit *visit);

smalti_status open_visit_fonts(Visit *visit);

StopFunction visit_geometry, visit_path_queries, visit_canvas, visit_effects, visit_damage;
StopFunction visit_png_stream, visit_png_file, visit_image_file, visit_scene_file;
StopFunction visit_font, visit_strings, visit_paragraph;
StopFunction visit_svg, visit_svg_file, visit_svg_text;

#endif
