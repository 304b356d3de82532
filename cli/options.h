// The table of options, which both the parser and the help are made from.
#ifndef SMALTI_CLI_OPTIONS_H
#define SMALTI_CLI_OPTIONS_H

#include "cli.h"
#include "values.h"

typedef struct {
    OptionGroup group;
    char letter; // 0 for none.
    const char *name;
    const ValueKind *kind;
    size_t field_offset; // In Settings.
    const char *help;
} Option;

extern const Option options[];
extern const size_t option_count;

// `words` start with the command's name. The caller frees the settings whatever the outcome.
ExitStatus parse_settings(const Command *command, int word_count, char **words, Settings *settings);
void free_settings(Settings *settings);

// Makes the library's option structs point to the values that were parsed beside them.
void link_settings(Settings *settings);

#endif
