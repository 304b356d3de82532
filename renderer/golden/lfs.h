// What a checkout without Git LFS leaves in the place of a large file.
#ifndef SMALTI_GOLDEN_LFS_H
#define SMALTI_GOLDEN_LFS_H

#define LFS_POINTER_START "version https://git-lfs"
#define LFS_POINTER_ADVICE "this is a Git LFS pointer; run 'git lfs pull'"

#endif
