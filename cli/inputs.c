#include "inputs.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zlib.h>

bool is_in_shard(Shard shard, const char *name, size_t length) {
    return shard.count == 0 ||
           crc32_z(0, (const Bytef *)name, length) % shard.count == shard.number - 1;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

typedef struct {
    EntryTest *wants;
    const void *context;
    Inputs *inputs;
    size_t name_start;
} Walk;

static ExitStatus add_folder(const Walk *walk, const char *folder);

// Links to folders are not followed, since they can go round.
static ExitStatus add_entry(const Walk *walk, char *path) {
    struct stat file;
    bool is_subfolder = lstat(path, &file) == 0 && S_ISDIR(file.st_mode);
    bool is_wanted = walk->wants(walk->context, path, is_subfolder);
    if (is_wanted && !is_subfolder) {
        require_memory(ARRAY_PUSH(walk->inputs, (Input){path, walk->name_start}));
        return STATUS_SUCCESS;
    }
    ExitStatus status = is_wanted ? add_folder(walk, path) : STATUS_SUCCESS;
    free(path);
    return status;
}

static ExitStatus add_folder(const Walk *walk, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    ExitStatus status = count < 0 ? system_error(folder, "read the folder") : STATUS_SUCCESS;
    for (int i = 0; i < count; i++) {
        status = worse_status(status, add_entry(walk, join_path(folder, entries[i]->d_name)));
        free(entries[i]);
    }
    free(entries);
    return status;
}

ExitStatus list_folder(const char *folder, EntryTest *wants, const void *context, Inputs *inputs) {
    Walk walk = {wants, context, inputs, strlen(folder) + !ends_in_slash(folder)};
    return add_folder(&walk, folder);
}

static bool is_drawing_or_folder(const void *context, const char *path, bool is_subfolder) {
    (void)context;
    return is_subfolder || names_a_drawing(path);
}

// The extension is left out, so that two inputs that would write one file meet, and are refused.
static void keep_shard(Shard shard, Inputs *inputs) {
    size_t kept = 0;
    for (size_t i = 0; i < inputs->count; i++) {
        Input input = inputs->items[i];
        const char *name = input.path + input.name_start;
        Stem stem = stem_of(name);
        if (is_in_shard(shard, name, (size_t)(stem.start + stem.length - name))) {
            inputs->items[kept++] = input;
        } else {
            free(input.path);
        }
    }
    inputs->count = kept;
}

ExitStatus list_inputs(const Settings *settings, Inputs *inputs) {
    ExitStatus status = STATUS_SUCCESS;
    for (size_t i = 0; i < settings->input_count; i++) {
        const char *path = settings->inputs[i];
        size_t count = inputs->count;
        if (!is_folder(path)) {
            Input input = {format_text("%s", path), (size_t)(stem_of(path).start - path)};
            require_memory(ARRAY_PUSH(inputs, input));
        } else if (list_folder(path, is_drawing_or_folder, NULL, inputs) != STATUS_SUCCESS) {
            status = STATUS_FAILURE;
        } else if (inputs->count == count) {
            status = input_error(path, "the folder holds no .svg, .svgz or .smalti file");
        }
    }
    keep_shard(settings->shard, inputs);
    return status;
}

void free_inputs(Inputs *inputs) {
    for (size_t i = 0; i < inputs->count; i++) {
        free(inputs->items[i].path);
    }
    ARRAY_FREE(inputs);
}
