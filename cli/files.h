// Paths, and whole files. What gives an exit status prints why it fails.
#ifndef SMALTI_CLI_FILES_H
#define SMALTI_CLI_FILES_H

#include <smalti/png.h>
#include <string.h>

#include "diagnostics.h"

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool is_same_file(const char *first_path, const char *second_path);

// Whether the path is the folder or is under it, by whatever links. Both must exist.
bool lies_within(const char *path, const char *folder);

// The caller frees the path.
char *join_path(const char *folder, const char *name) __attribute__((returns_nonnull));

// False, with errno set, on failure. The caller frees `bytes`, which end with a zero, either way.
bool read_file(const char *path, char **bytes, size_t *size);

// The same, and it stops soon after `most` bytes.
bool read_stream(FILE *stream, uint64_t most, char **bytes, size_t *size);

// Fills `start` with the file's first bytes and then at least one zero. False as above.
bool read_start(const char *path, char *start, size_t size);

// The same as read_file, and then decode_text.
bool read_text_file(const char *path, char **text, size_t *size);

// Takes off a byte order mark, and turns UTF-16 that has one into UTF-8. It may reallocate.
void decode_text(char **text, size_t *size);

// An earlier file is replaced only once the new one is whole.
ExitStatus write_file(const char *path, const char *bytes, size_t size);
ExitStatus read_picture(const char *path, const smalti_limits *limits, smalti_bitmap *bitmap);

#endif
