// The windows of the command line. SMALTI_HAS_VIEWER is defined in a build that has them.
#ifndef SMALTI_CLI_VIEWER_VIEWER_H
#define SMALTI_CLI_VIEWER_VIEWER_H

#include <smalti/png.h>

#include "../cli.h"

// One case that differs from its golden. Both texts last as long as the review.
typedef struct {
    const char *name;
    const char *explanation; // One or more lines.
} ReviewCase;

// A picture that does not exist, such as a new case's golden, has no pixels. The window frees each
// with smalti_bitmap_free, whatever the outcome.
typedef struct {
    smalti_bitmap golden, actual;
    smalti_bitmap difference; // As the case's tolerance has it.
    smalti_region changed;    // The bounds of the pixels that differ; zero if there are none.
} ReviewPictures;

// The functions are called on the calling thread. If one fails, the window shows its error and
// stays open.
typedef struct {
    const ReviewCase *cases;
    size_t count; // At least 1.
    smalti_status (*load)(void *context, size_t index, ReviewPictures *pictures,
                          smalti_error *error);
    // At most one call for a case succeeds. A case with no actual picture is never accepted.
    smalti_status (*accept)(void *context, size_t index, smalti_error *error);
    void *context;
} Review;

#ifdef SMALTI_HAS_VIEWER

CommandFunction run_view;

// Returns once each case has been accepted or skipped, or the window is closed. It fails, and
// prints why, only if the window does. Of the settings it reads `renderer`.
ExitStatus run_review(const Settings *settings, const Review *review);

#else

static inline ExitStatus run_view(const Settings *settings) {
    (void)settings;
    return input_error(PROGRAM_NAME, "this program was built without the viewer");
}

static inline ExitStatus run_review(const Settings *settings, const Review *review) {
    (void)review;
    return run_view(settings);
}

#endif

#endif
