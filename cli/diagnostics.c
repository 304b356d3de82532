#include "diagnostics.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static _Thread_local FILE *captured_messages;

void capture_messages(FILE *stream) {
    captured_messages = stream;
}

static FILE *message_stream(void) {
    return captured_messages ? captured_messages : stderr;
}

void print_line(const char *message) {
    fprintf(message_stream(), "%s\n", message);
}

void print_message(const char *file, uint32_t line, uint32_t column, const char *kind,
                   const char *message) {
    FILE *stream = message_stream();
    if (line > 0) {
        fprintf(stream, "%s:%u:%u: %s%s\n", file, line, column, kind, message);
    } else {
        fprintf(stream, "%s: %s%s\n", file, kind, message);
    }
}

static char *format_arguments(const char *format, va_list arguments) {
    char *text = NULL;
    require_memory(vasprintf(&text, format, arguments) >= 0);
    return text;
}

static void print_formatted(const char *file, const char *format, va_list arguments) {
    char *message = format_arguments(format, arguments);
    print_message(file, 0, 0, "", message);
    free(message);
}

ExitStatus usage_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_formatted(PROGRAM_NAME, format, arguments);
    va_end(arguments);
    fputs("Try '" PROGRAM_NAME " --help'.\n", stderr);
    return STATUS_USAGE;
}

ExitStatus input_error(const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_formatted(file, format, arguments);
    va_end(arguments);
    return STATUS_FAILURE;
}

ExitStatus library_error(const char *file, const smalti_error *error) {
    print_message(file, error->line, error->column, "", error->message);
    return STATUS_FAILURE;
}

ExitStatus system_error(const char *file, const char *action) {
    char message[200];
    snprintf(message, sizeof message, "cannot %s: %s", action, strerror(errno));
    print_message(file, 0, 0, "", message);
    return STATUS_FAILURE;
}

void require_memory(bool allocated) {
    if (!allocated) {
        capture_messages(NULL);
        exit((int)system_error(PROGRAM_NAME, "allocate memory"));
    }
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_arguments(format, arguments);
    va_end(arguments);
    return text;
}

void *allocate_zeroed(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    require_memory(memory != NULL);
    return memory;
}

// Not open_memstream, which drops what it has no memory for and says nothing.
static ssize_t append_text(void *context, const char *bytes, size_t size) {
    TextStream *text = context;
    size_t needed = text->size + size + 1;
    if (needed > text->capacity) {
        text->bytes = array_grow(text->bytes, &text->capacity, needed, 1);
    }
    require_memory(needed <= text->capacity);
    memcpy(text->bytes + text->size, bytes, size);
    text->size += size;
    text->bytes[text->size] = '\0';
    return (ssize_t)size;
}

void open_text(TextStream *text) {
    *text = (TextStream){0};
    append_text(text, "", 0);
    text->stream = fopencookie(text, "w", (cookie_io_functions_t){.write = append_text});
    require_memory(text->stream != NULL);
    // An exit for want of memory must not flush into the text again.
    setbuf(text->stream, NULL);
}

char *close_text(TextStream *text) {
    fclose(text->stream);
    return text->bytes;
}
