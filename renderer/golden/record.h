// What a golden records of how it was made: lines of a name, a tab and a value.
#ifndef SMALTI_GOLDEN_RECORD_H
#define SMALTI_GOLDEN_RECORD_H

#include <smalti/golden.h>

#define RECORD_KEYWORD "smalti-golden"

typedef struct {
    char text[16384];
} Record;

smalti_status make_record(const smalti_golden_options *options, Record *record,
                          smalti_error *error);

// Writes one or more lines, cut to fit, with no newline after the last.
void describe_changes(const Record *before, const Record *after, char *causes, size_t capacity);

#endif
