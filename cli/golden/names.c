#include "names.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "../diagnostics.h"
#include "../paths.h"

size_t file_name_length(const char *name) {
    const char *at = strrchr(name, '@');
    bool is_size = at && at[1] && at[1 + strspn(at + 1, "0123456789")] == '\0';
    return is_size ? (size_t)(at - name) : strlen(name);
}

size_t case_extension_length(const char *name, size_t length) {
    const char *dot = memrchr(name, '.', length);
    char extension[16] = "";
    if (dot) {
        snprintf(extension, sizeof extension, "%.*s", (int)(name + length - dot), dot);
    }
    return names_a_drawing(extension) || ends_in_extension(extension, ".png") ? strlen(extension)
                                                                              : 0;
}

bool word_names_case(const char *word, const char *name) {
    size_t length = strlen(word);
    if (length == 0 || strncmp(word, name, length) != 0) {
        return false;
    }
    size_t file_length = file_name_length(name);
    size_t stem_length = file_length - case_extension_length(name, file_length);
    // The name of the case a.svg must not take a.svg.png with it.
    bool is_stem = length == stem_length && !case_extension_length(word, file_name_length(word));
    return name[length] == '\0' || length == file_length || is_stem || name[length] == '/' ||
           word[length - 1] == '/';
}

bool pattern_matches_case(const char *pattern, const char *name) {
    if (word_names_case(pattern, name)) {
        return true;
    }
    if (!strpbrk(pattern, "*?[")) {
        return false;
    }
    char *file = format_text("%.*s", (int)file_name_length(name), name);
    bool matches = fnmatch(pattern, name, 0) == 0 || fnmatch(pattern, file, 0) == 0;
    free(file);
    return matches;
}
