#include "results.h"

#include <string.h>

const char *const outcome_names[] = {"passed", "changed", "new", "missing", "failed"};
const char *const image_names[] = {"golden", "actual", "difference"};

enum {
    NAME_COLUMN = 9
};

static const char accepted_word[] = "accepted";

size_t count_outcome(const Results *results, Outcome outcome) {
    size_t count = 0;
    for (size_t i = 0; i < results->cases.count; i++) {
        const Result *result = &results->cases.items[i];
        count += result->outcome == outcome && !result->is_accepted;
    }
    return count;
}

static void print_result(const Result *result) {
    printf("%-*s%s", NAME_COLUMN,
           result->is_accepted ? accepted_word : outcome_names[result->outcome], result->name);
    // The word says all of a new case, and the messages say why one failed.
    bool has_more = result->outcome != OUTCOME_NEW && result->outcome != OUTCOME_FAILED;
    printf("%s%s\n", has_more ? ": " : "", has_more ? result->summary : "");
    for (const char *line = result->causes; line && *line;) {
        int length = (int)strcspn(line, "\n");
        printf("%*s%.*s\n", NAME_COLUMN, "", length, line);
        line += length + (line[length] == '\n');
    }
}

static void print_totals(const Results *results) {
    size_t accepted = results->cases.count;
    printf("%zu case%s:", results->cases.count, results->cases.count == 1 ? "" : "s");
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        size_t count = count_outcome(results, outcome);
        if (count > 0 || outcome == OUTCOME_PASSED) {
            printf("%s %zu %s", outcome == OUTCOME_PASSED ? "" : ",", count,
                   outcome_names[outcome]);
        }
        accepted -= count;
    }
    if (accepted > 0) {
        printf(", %zu %s", accepted, accepted_word);
    }
    putchar('\n');
}

ExitStatus print_results(const Results *results) {
    ExitStatus status = STATUS_SUCCESS;
    const char *last_messages = "";
    for (size_t i = 0; i < results->cases.count; i++) {
        const Result *result = &results->cases.items[i];
        // The sizes of one file have the same warnings.
        if (result->messages && strcmp(result->messages, last_messages) != 0) {
            fflush(stdout);
            fprintf(stderr, "%s\n", result->messages);
            last_messages = result->messages;
        }
        if (result->outcome != OUTCOME_PASSED) {
            print_result(result);
        }
        if (result->outcome != OUTCOME_PASSED && !result->is_accepted) {
            status = worse_status(status, result->outcome == OUTCOME_FAILED ? STATUS_FAILURE
                                                                            : STATUS_DIFFERENT);
        }
    }
    print_totals(results);
    return status;
}

static void free_result(Result *result) {
    free(result->name);
    free(result->summary);
    free(result->causes);
    free(result->messages);
    free(result->command);
    for (ImageKind kind = 0; kind < IMAGE_COUNT; kind++) {
        free(result->images[kind]);
    }
    *result = (Result){0};
}

void free_results(Results *results) {
    for (size_t i = 0; i < results->cases.count; i++) {
        free_result(&results->cases.items[i]);
    }
    ARRAY_FREE(&results->cases);
    free(results->suite);
    free(results->program_version);
    free(results->chosen_checksum);
}
