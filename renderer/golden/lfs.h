// What a checkout without Git LFS leaves in the place of a large file.
#ifndef SMALTI_GOLDEN_LFS_H
#define SMALTI_GOLDEN_LFS_H

#include <stdbool.h>

#define LFS_POINTER_ADVICE "this is a Git LFS pointer; run 'git lfs pull'"

// False for a pipe, which is not opened.
bool is_lfs_pointer(const char *path);

#endif
