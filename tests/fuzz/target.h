// What each fuzz target defines, and what they share. A target aborts when a promise is broken.
#ifndef SMALTI_TESTS_FUZZ_TARGET_H
#define SMALTI_TESTS_FUZZ_TARGET_H

#include <smalti/smalti.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define REQUIRE(claim) require(claim, #claim)
void require(bool holds, const char *claim);

// A failure must be the input's fault, and have a message.
void require_refusal(const smalti_error *error);

// The caller frees the text.
char *text_around(const char *before, const uint8_t *bytes, size_t size, const char *after);

// Draws the scene small, and a region of that. They must agree, or be refused. Releases the scene,
// which may be NULL.
void check_scene(smalti_scene *scene, const smalti_error *error);

// Loads an SVG document, and checks its scene.
void check_document(const void *bytes, size_t size);

#endif
