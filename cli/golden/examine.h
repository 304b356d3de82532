// Drawing a case, and comparing it with its golden.
#ifndef SMALTI_CLI_GOLDEN_EXAMINE_H
#define SMALTI_CLI_GOLDEN_EXAMINE_H

#include "../easels.h"
#include "results.h"
#include "suite.h"

// A case with its pictures. It points into itself, so it must not be copied.
typedef struct {
    Easel easel;
    Settings settings;
    Facts facts;
    ARRAY(struct smalti_font *) fonts;
    bool lacks_fonts;
    char *source_fingerprint;
    char *golden_path;
    smalti_golden_options options;
    smalti_bitmap actual;
    smalti_golden_mismatch mismatch;
    smalti_error verdict;
    Outcome outcome;
} Examination;

// Prints the case's warnings, and why it fails. The caller frees the examination.
void examine_case(const Suite *suite, const Case *test_case, Easel easel, Examination *examination);
void free_examination(Examination *examination);

// Makes the actual picture the golden.
smalti_status accept_case(const Examination *examination, smalti_error *error);

// run.c

// Examines every case in parallel, and writes the report's pictures. The caller frees the results
// whatever the outcome.
ExitStatus examine_suite(const Suite *suite, bool accepts, Results *results);

// review.c

// Shows each changed and new case in a window, and marks those that the user accepts.
ExitStatus review_results(const Suite *suite, Results *results);

#endif
