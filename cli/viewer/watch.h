// Noticing that files have changed. It asks by path, so it follows a file that an editor replaces,
// removes for a while, or reaches through a link or a network file system.
#ifndef SMALTI_CLI_VIEWER_WATCH_H
#define SMALTI_CLI_VIEWER_WATCH_H

#include <sys/stat.h>

#include "base/array.h"

typedef struct {
    char *path;
    struct stat state; // Zeros while there is no such file.
} WatchedFile;

typedef struct {
    ARRAY(WatchedFile) files;
    bool is_changing;
} Watch;

// Called before the file is read, so that no change is missed.
void watch_file(Watch *watch, const char *path);

// True once files have changed and then stayed the same from one call to the next, so that one
// which is still being written is not read.
bool poll_watch(Watch *watch);

void clear_watch(Watch *watch);

#endif
