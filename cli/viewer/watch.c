#include "watch.h"

#include "../diagnostics.h"

static struct stat state_of(const char *path) {
    struct stat state;
    return stat(path, &state) == 0 ? state : (struct stat){0};
}

// The time of the last change of status moves with every write, and no program can put it back.
static bool is_same(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

void watch_file(Watch *watch, const char *path) {
    require_memory(
        ARRAY_PUSH(&watch->files, (WatchedFile){format_text("%s", path), state_of(path)}));
}

bool poll_watch(Watch *watch) {
    bool was_changing = watch->is_changing;
    watch->is_changing = false;
    for (size_t i = 0; i < watch->files.count; i++) {
        WatchedFile *file = &watch->files.items[i];
        struct stat state = state_of(file->path);
        watch->is_changing |= !is_same(&state, &file->state);
        file->state = state;
    }
    return was_changing && !watch->is_changing;
}

void clear_watch(Watch *watch) {
    for (size_t i = 0; i < watch->files.count; i++) {
        free(watch->files.items[i].path);
    }
    ARRAY_FREE(&watch->files);
    watch->is_changing = false;
}
