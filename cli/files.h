// Paths, and whole files. What gives an exit status prints why it fails.
#ifndef SMALTI_CLI_FILES_H
#define SMALTI_CLI_FILES_H

#include <smalti/png.h>

#include "diagnostics.h"

bool is_same_file(const char *first_path, const char *second_path);

// The caller frees the path.
char *join_path(const char *folder, const char *name) __attribute__((returns_nonnull));

// False, with errno set, on failure. The caller frees `bytes`, which end with a zero, either way.
bool read_file(const char *path, char **bytes, size_t *size);
ExitStatus write_file(const char *path, const char *bytes, size_t size);
ExitStatus read_picture(const char *path, smalti_bitmap *bitmap);

#endif
