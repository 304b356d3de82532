// The parts of a path, and what it leads to.
#ifndef SMALTI_CLI_PATHS_H
#define SMALTI_CLI_PATHS_H

#include <stdbool.h>
#include <string.h>

// A path's last part, less its extension.
typedef struct {
    const char *start;
    int length;
} Stem;

Stem stem_of(const char *path);
bool ends_in_slash(const char *path);

// In either case of letter. The extension starts with its dot.
bool ends_in_extension(const char *path, const char *extension);

// Whether the name ends as that of an SVG file or a scene file does.
bool names_a_drawing(const char *name);

// The caller frees the path.
char *join_path(const char *folder, const char *name) __attribute__((returns_nonnull));

bool is_folder(const char *path);

// Whether both lead to one file or folder. A device or a socket is never the same, since writing to
// it replaces nothing.
bool is_same_file(const char *first_path, const char *second_path);

// Whether the path is the folder or is under it, by whatever links. Both must exist.
bool lies_within(const char *path, const char *folder);

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

static inline bool is_scene_path(const char *path) {
    return ends_in_extension(path, ".smalti");
}

#endif
