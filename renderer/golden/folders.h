// Making the folders for a file.
#ifndef SMALTI_GOLDEN_FOLDERS_H
#define SMALTI_GOLDEN_FOLDERS_H

#include <smalti/core.h>

// Makes those that the path goes through. It must not be empty.
smalti_status make_parent_folders(const char *path, smalti_error *error);

#endif
