#include "paths.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

#include "diagnostics.h"

Stem stem_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *start = slash ? slash + 1 : path;
    const char *dot = strrchr(start, '.');
    return (Stem){start, (int)(dot && dot != start ? (size_t)(dot - start) : strlen(start))};
}

bool ends_in_slash(const char *path) {
    return path[strlen(path) - 1] == '/';
}

bool ends_in_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

bool names_a_drawing(const char *name) {
    return ends_in_extension(name, ".svg") || ends_in_extension(name, ".svgz") ||
           is_scene_path(name);
}

char *join_path(const char *folder, const char *name) {
    return format_text("%s%s%s", folder, ends_in_slash(folder) ? "" : "/", name);
}

bool is_folder(const char *path) {
    struct stat file;
    return !is_standard_stream(path) && stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

bool is_same_file(const char *first_path, const char *second_path) {
    struct stat first;
    struct stat second;
    return stat(first_path, &first) == 0 && stat(second_path, &second) == 0 &&
           (S_ISREG(first.st_mode) || S_ISDIR(first.st_mode)) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool lies_within(const char *path, const char *folder) {
    char *inner = realpath(path, NULL);
    char *outer = realpath(folder, NULL);
    bool is_within = inner && outer && starts_with(inner, outer) &&
                     (ends_in_slash(outer) || strchr("/", inner[strlen(outer)]));
    free(outer);
    free(inner);
    return is_within;
}
