// --limit NAME=VALUE.
#ifndef SMALTI_CLI_LIMIT_OPTION_H
#define SMALTI_CLI_LIMIT_OPTION_H

#include <smalti/limits.h>
#include <stdio.h>

#include "values.h"

extern const ValueKind limit_setting_value; // smalti_limits

// With commas between. The caller frees the text.
char *list_limit_names(void);

// Writes an option, with a space before it, for each limit that is set.
void write_limit_options(FILE *stream, const smalti_limits *limits);

// The value that is in force.
uint64_t most_input_bytes(const smalti_limits *limits);

#endif
