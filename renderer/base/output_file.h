// Files that replace an earlier one only once they are whole.
#ifndef SMALTI_BASE_OUTPUT_FILE_H
#define SMALTI_BASE_OUTPUT_FILE_H

#include <limits.h>
#include <smalti/core.h>
#include <stdio.h>

typedef struct {
    const char *path;
    FILE *stream;
    char target[PATH_MAX];    // Where the path's symbolic links lead.
    char temporary[PATH_MAX]; // Empty for a pipe, a device or a descriptor: those are written to.
} OutputFile;

smalti_status output_file_open(OutputFile *file, const char *path, smalti_error *error);

// A smalti_write_function whose context is the OutputFile.
bool output_file_write(void *context, const void *bytes, size_t size);

// Puts the file in place if `status` is success, and discards it if not. Returns the outcome.
smalti_status output_file_close(OutputFile *file, smalti_status status, smalti_error *error);

// All three steps at once.
smalti_status write_whole_file(const char *path, const void *bytes, size_t size,
                               smalti_error *error);

// Describes the failure that errno holds.
smalti_status fail_to_write(const char *name, smalti_error *error);

#endif
