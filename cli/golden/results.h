// What a check found. Every text is readable UTF-8, or NULL where there is none.
#ifndef SMALTI_CLI_GOLDEN_RESULTS_H
#define SMALTI_CLI_GOLDEN_RESULTS_H

#include "../cli.h"

typedef enum {
    OUTCOME_PASSED,
    OUTCOME_CHANGED,
    OUTCOME_NEW,     // The case has no golden.
    OUTCOME_MISSING, // The golden has no case.
    OUTCOME_FAILED,  // The case could not be drawn, or its golden could not be read or written.
    OUTCOME_COUNT
} Outcome;

extern const char *const outcome_names[OUTCOME_COUNT];

typedef enum {
    IMAGE_GOLDEN,
    IMAGE_ACTUAL,
    IMAGE_DIFFERENCE,
    IMAGE_COUNT
} ImageKind;

extern const char *const image_names[IMAGE_COUNT];

typedef struct {
    char *name;
    uint64_t index;
    Outcome outcome;
    bool is_accepted;
    char *summary;
    char *causes, *messages; // Lines.
    char *command;           // That accepts the outcome.
    uint64_t width, height, golden_width, golden_height;
    uint64_t pixel_count, largest_error;
    uint64_t bounds[4];
    char *images[IMAGE_COUNT]; // Relative to the report.
} Result;

typedef struct {
    char *suite, *program_version;
    uint64_t pixel_revision;
    uint64_t chosen_count; // In all shards.
    char *chosen_checksum; // Their fingerprint.
    uint64_t shard[2];     // Its number and the count; zeros for a whole run.
    ARRAY(Result) cases;
} Results;

// results.c

size_t count_outcome(const Results *results, Outcome outcome);

// Prints each case that did not pass, and the totals. Gives the exit status that they call for.
ExitStatus print_results(const Results *results);

void free_results(Results *results);

// results_json.c

void write_results_json(FILE *stream, const Results *results);

// The caller frees the results whatever the outcome.
ExitStatus read_results_json(const char *path, const smalti_limits *limits, Results *results);

// junit.c

void write_results_junit(FILE *stream, const Results *results);

#endif
