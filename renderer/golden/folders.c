#include "golden/folders.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

smalti_status make_parent_folders(const char *path, smalti_error *error) {
    char folder[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        (void)snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST) {
            return FAIL(error, SMALTI_ERROR_IO, "%s: cannot make the folder: %s", folder,
                        strerror(errno));
        }
    }
    return SMALTI_OK;
}
