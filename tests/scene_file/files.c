#include "files.h"

#include <string.h>

bool append_to_file(void *context, const void *bytes, size_t size) {
    File *file = context;
    file->bytes = test_realloc(file->bytes, file->size + size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return true;
}

File save(const smalti_scene *scene) {
    File file = {0};
    smalti_error error;
    if (smalti_scene_stream_file(scene, append_to_file, &file, &error) != SMALTI_OK) {
        fail_msg("not saved: %s", error.message);
    }
    return file;
}

smalti_scene *load(File file) {
    smalti_error error;
    smalti_scene *scene = smalti_scene_load(file.bytes, file.size, NULL, &error);
    if (!scene) {
        fail_msg("not loaded: %s", error.message);
    }
    return scene;
}

void file_free(File file) {
    test_free(file.bytes);
}

bool scenes_draw_the_same(const smalti_scene *expected, const smalti_scene *actual,
                          const char *label) {
    const smalti_transform view = {1.7, 0.4, -0.3, 1.9, 9.3, -7.1};
    const smalti_render_options options[] = {{0}, {120, 110, .view = &view}};
    bool are_same = true;
    for (size_t i = 0; i < LENGTH(options); i++) {
        Picture first = render_picture(cpu_renderer(), expected, &options[i], NULL);
        Picture second = render_picture(cpu_renderer(), actual, &options[i], NULL);
        are_same &= pictures_equal(first, second, label);
        picture_free(first);
        picture_free(second);
    }
    return are_same;
}
