// Text as a JSON string.
#ifndef SMALTI_CLI_JSON_H
#define SMALTI_CLI_JSON_H

#include <stdio.h>
#include <string.h>

static inline void write_json_string(FILE *stream, const char *text) {
    fputc('"', stream);
    for (; *text; text++) {
        if (*text == '\n') {
            fputs("\\n", stream);
        } else if ((unsigned char)*text < ' ') {
            fprintf(stream, "\\u%04x", (unsigned)*text);
        } else {
            fprintf(stream, "%s%c", strchr("\"\\", *text) ? "\\" : "", *text);
        }
    }
    fputc('"', stream);
}

static inline void print_json_string(const char *text) {
    write_json_string(stdout, text);
}

#endif
