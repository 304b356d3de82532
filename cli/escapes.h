// Names of any bytes, as text that is safe to show. The caller frees each result.
#ifndef SMALTI_CLI_ESCAPES_H
#define SMALTI_CLI_ESCAPES_H

#include <stdio.h>

// Spells control characters, and bytes that are not UTF-8, as \xNN.
char *readable_line(const char *text);

// The same, but newlines stay, less any at the end.
char *readable_lines(const char *text);

// Writes a space, and then readable text that any POSIX shell takes as this one word.
void write_shell_word(FILE *stream, const char *word);

#endif
