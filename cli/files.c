#include "files.h"

#include <sys/stat.h>

#include "drawing.h"
#include "outputs.h"

char *join_path(const char *folder, const char *name) {
    return format_text("%s%s%s", folder, ends_in_slash(folder) ? "" : "/", name);
}

bool is_same_file(const char *first_path, const char *second_path) {
    struct stat first;
    struct stat second;
    return stat(first_path, &first) == 0 && stat(second_path, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool read_file(const char *path, char **bytes, size_t *size) {
    *bytes = NULL;
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    bool is_read = read_stream(file, bytes, size);
    fclose(file);
    return is_read;
}

ExitStatus write_file(const char *path, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wbe");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    is_written = file && fclose(file) == 0 && is_written;
    return is_written ? STATUS_SUCCESS : system_error(path, "write it");
}

ExitStatus read_picture(const char *path, smalti_bitmap *bitmap) {
    smalti_error error;
    bool is_read = smalti_bitmap_read_png(path, bitmap, &error) == SMALTI_OK;
    return is_read ? STATUS_SUCCESS : library_error(path, &error);
}
