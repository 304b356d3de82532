#include "base/output_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

enum {
    MOST_LINKS = 40
};

smalti_status fail_to_write(const char *name, smalti_error *error) {
    smalti_status status = errno == ENOMEM ? SMALTI_ERROR_MEMORY : SMALTI_ERROR_IO;
    return FAIL(error, status, "cannot write %s: %s", name, strerror(errno));
}

// Makes `path` what `name` would mean in a link at `path`.
static bool move_to_sibling(char path[PATH_MAX], const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash + 1 - path) : 0;
    size_t size = strlen(name) + 1;
    if (kept + size > PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, name, size);
    return true;
}

// Whoever holds the descriptor would not see a file that was renamed over its own.
static bool names_a_descriptor(const char *path) {
    return strstr(path, "/proc/") == path || strstr(path, "/dev/fd/") == path;
}

// Unlike realpath, this follows a link to a file that does not exist yet.
static bool follow_links(char path[PATH_MAX]) {
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_MAX];
        ssize_t length = readlink(path, link, sizeof link - 1);
        if (length < 0 || names_a_descriptor(path)) {
            return true;
        }
        link[length] = '\0';
        if (!move_to_sibling(path, link)) {
            return false;
        }
    }
    errno = ELOOP;
    return false;
}

// Not mkstemp: its mode ignores the umask, which a library cannot read without changing it.
static FILE *open_temporary(OutputFile *file) {
    uint64_t random_bits;
    if (getentropy(&random_bits, sizeof random_bits) != 0) {
        return NULL;
    }
    char name[32];
    (void)snprintf(name, sizeof name, ".smalti-%016" PRIx64, random_bits);
    memcpy(file->temporary, file->target, sizeof file->temporary);
    return move_to_sibling(file->temporary, name) ? fopen(file->temporary, "wbxe") : NULL;
}

static FILE *open_stream(OutputFile *file) {
    if (!move_to_sibling(file->target, file->path) || !follow_links(file->target)) {
        return NULL;
    }
    struct stat earlier;
    if (stat(file->target, &earlier) != 0) {
        return errno == ENOENT ? open_temporary(file) : NULL;
    }
    if (!S_ISREG(earlier.st_mode) || names_a_descriptor(file->target)) {
        return fopen(file->target, "wbe");
    }
    FILE *stream = access(file->target, W_OK) == 0 ? open_temporary(file) : NULL;
    if (stream) {
        // Not every user or file system can keep these, and the file is wanted all the same.
        (void)!fchown(fileno(stream), earlier.st_uid, earlier.st_gid);
        (void)fchmod(fileno(stream), earlier.st_mode & ACCESSPERMS);
    }
    return stream;
}

smalti_status output_file_open(OutputFile *file, const char *path, smalti_error *error) {
    if (!path || !path[0]) {
        return FAIL(error, SMALTI_ERROR_ARGUMENT, "the file to write has no name");
    }
    *file = (OutputFile){.path = path};
    file->stream = open_stream(file);
    return file->stream ? SMALTI_OK : fail_to_write(path, error);
}

bool output_file_write(void *context, const void *bytes, size_t size) {
    const OutputFile *file = context;
    return fwrite(bytes, 1, size, file->stream) == size;
}

smalti_status output_file_close(OutputFile *file, smalti_status status, smalti_error *error) {
    if (fclose(file->stream) != 0 && status == SMALTI_OK) {
        status = fail_to_write(file->path, error);
    }
    if (!file->temporary[0]) {
        return status;
    }
    if (status == SMALTI_OK && rename(file->temporary, file->target) != 0) {
        status = fail_to_write(file->path, error);
    }
    if (status != SMALTI_OK) {
        unlink(file->temporary);
    }
    return status;
}

smalti_status write_whole_file(const char *path, const void *bytes, size_t size,
                               smalti_error *error) {
    OutputFile file;
    TRY(output_file_open(&file, path, error));
    bool is_written = output_file_write(&file, bytes, size);
    return output_file_close(&file, is_written ? SMALTI_OK : fail_to_write(path, error), error);
}
