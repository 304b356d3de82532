// Messages on standard error, and the exit status that goes with each.
#ifndef SMALTI_CLI_DIAGNOSTICS_H
#define SMALTI_CLI_DIAGNOSTICS_H

#include <smalti/core.h>
#include <stdio.h>

#define PROGRAM_NAME "smalti"

// A worse outcome has a higher number.
typedef enum {
    STATUS_SUCCESS = 0,
    STATUS_DIFFERENT = 1,
    STATUS_USAGE = 2,
    STATUS_FAILURE = 3
} ExitStatus;

static inline ExitStatus worse_status(ExitStatus a, ExitStatus b) {
    return a > b ? a : b;
}

// Prints "file:line:column: ", or "file: " where the line is 0, and the message as one whole line.
void print_message(const char *file, uint32_t line, uint32_t column, const char *kind,
                   const char *message);

// For a message that names its file itself.
void print_line(const char *message);

// Sends the calling thread's messages to the stream, or to standard error again for NULL.
void capture_messages(FILE *stream);

ExitStatus usage_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
ExitStatus input_error(const char *file, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
ExitStatus library_error(const char *file, const smalti_error *error);

// Gives errno as the cause.
ExitStatus system_error(const char *file, const char *action);

// These end the program if memory has run out.
void require_memory(bool allocated);
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
void *allocate_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));

// A stream that writes to memory. It must not move while it is open.
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size, capacity;
} TextStream;

void open_text(TextStream *text);

// Gives what was written, which the caller frees.
char *close_text(TextStream *text) __attribute__((returns_nonnull));

#endif
