// Whole files. What gives an exit status prints why it fails.
#ifndef SMALTI_CLI_FILES_H
#define SMALTI_CLI_FILES_H

#include <smalti/png.h>

#include "diagnostics.h"
#include "paths.h"

#define ZERO_BYTE_ADVICE "a zero byte: save the file as UTF-8 text"

// Stops soon after `most` bytes, and gives false, with errno set, on failure. The caller frees
// `bytes`, which end with a zero, either way.
bool read_stream(FILE *stream, uint64_t most, char **bytes, size_t *size);

// Fills `start` with the file's first bytes and then at least one zero. False as above.
bool read_start(const char *path, char *start, size_t size);

// Keeps to the limit `input-bytes`. `bytes` are as read_stream leaves them.
smalti_status read_file(const char *path, const smalti_limits *limits, char **bytes, size_t *size,
                        smalti_error *error);

// The same, and then decode_text.
smalti_status read_text_file(const char *path, const smalti_limits *limits, char **text,
                             size_t *size, smalti_error *error);

// The same, and a zero byte is an error, since the library would stop reading there.
smalti_status read_stylesheet(const char *path, const smalti_limits *limits, char **text,
                              smalti_error *error);

// Takes off a byte order mark, and turns UTF-16 that has one into UTF-8. It may reallocate.
void decode_text(char **text, size_t *size);

// Makes the folders that a file of this name lies in.
ExitStatus make_folders_for(const char *path);

// An earlier file is replaced only once the new one is whole.
ExitStatus write_file(const char *path, const char *bytes, size_t size);

// The renderer lends its threads, and may be NULL.
ExitStatus write_picture(const char *path, const smalti_bitmap *bitmap, smalti_renderer *renderer);

ExitStatus refuse_lfs_pointer(const char *path);
ExitStatus read_picture(const char *path, const smalti_limits *limits, smalti_bitmap *bitmap);

#endif
