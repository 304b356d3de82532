#include "golden/lfs.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define LFS_POINTER_START "version https://git-lfs"

bool is_lfs_pointer(const char *path) {
    struct stat state;
    FILE *file = stat(path, &state) == 0 && S_ISREG(state.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file) {
        return false;
    }
    char found[sizeof LFS_POINTER_START] = "";
    bool is_pointer = fgets(found, sizeof found, file) && strcmp(found, LFS_POINTER_START) == 0;
    (void)fclose(file);
    return is_pointer;
}
