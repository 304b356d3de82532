// The names of cases, and the words and patterns that choose among them.
#ifndef SMALTI_CLI_GOLDEN_NAMES_H
#define SMALTI_CLI_GOLDEN_NAMES_H

#include <stdbool.h>
#include <stddef.h>

// Whether the word is the name of a case, or that name less its size, or less its extension too, or
// a folder that the case is in.
bool word_names_case(const char *word, const char *name);

// The same, or a pattern with * ? and [] that matches the name with or without its size.
bool pattern_matches_case(const char *pattern, const char *name);

// The length of a case's name less any size, as in "icon.svg@32".
size_t file_name_length(const char *name);

// The length of the extension that makes a file a case, or 0 if the name has none.
size_t case_extension_length(const char *name, size_t length);

#endif
