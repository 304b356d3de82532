// Reading JSON whose shape the caller knows. The first fault sticks, and ends every loop.
#ifndef SMALTI_CLI_GOLDEN_JSON_READER_H
#define SMALTI_CLI_GOLDEN_JSON_READER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *at;    // In a text that ends with a zero.
    const char *fault; // What was expected at `at`, or NULL.
} JsonReader;

void json_fail(JsonReader *reader, const char *expected);

// Moves to each item of an array or an object in turn, and is false after the last. `brackets` is
// "[]" or "{}", and `index` counts the items before this one.
bool json_next(JsonReader *reader, const char *brackets, uint64_t index);

// The caller frees these two. A key is read with its colon.
char *json_string(JsonReader *reader) __attribute__((returns_nonnull));
char *json_key(JsonReader *reader) __attribute__((returns_nonnull));

uint64_t json_whole_number(JsonReader *reader);
void json_skip_value(JsonReader *reader);

// Moves past spaces, and gives the character after them.
char json_peek(JsonReader *reader);

#endif
