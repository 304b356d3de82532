// What each fuzz target defines, and what they share. A target aborts when a promise is broken.
#ifndef SMALTI_TESTS_FUZZ_TARGET_H
#define SMALTI_TESTS_FUZZ_TARGET_H

#include <smalti/smalti.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// So low that no input should take long. One that does has found work that no limit counts.
extern const smalti_limits fuzz_limits;

#define REQUIRE(claim) require(claim, #claim)
void require(bool holds, const char *claim);

// A failure must be the input's fault, and have a message.
void require_refusal(const smalti_error *error);

// The caller frees the text.
char *text_around(const char *before, const uint8_t *bytes, size_t size, const char *after);

// One of the project's own fonts, and none of the system's.
smalti_font_set *fuzz_fonts(void);

// Draws the scene on the CPU. A region of it, drawn from its scene file by the baseline
// instructions, must be the same. Gives the pixels for the caller to free, or NULL for a refusal.
uint8_t *check_render(const smalti_scene *scene, smalti_render_options options,
                      smalti_pixel_layout layout);

// What a picture holds before it is drawn. The caller frees it.
uint8_t *blank_picture(const smalti_render_options *options);

// The same check in a small picture. Releases the scene, which may be NULL.
void check_scene(smalti_scene *scene, const smalti_error *error);

// Loads an SVG document, and checks its scene.
void check_document(const void *bytes, size_t size);

#endif
