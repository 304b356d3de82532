// Scene files in memory. A call that cannot do its job fails the test.
#ifndef SMALTI_TESTS_SCENE_FILE_FILES_H
#define SMALTI_TESTS_SCENE_FILE_FILES_H

#include <smalti/smalti.h>

#include "support/picture.h"

// The caller frees the bytes.
typedef struct {
    uint8_t *bytes;
    size_t size;
} File;

// Its context is a File. It allocates with the test's own allocator.
smalti_write_function append_to_file;

File save(const smalti_scene *scene);
smalti_scene *load(File file);
void file_free(File file);

// Compares them at their own size, and under a view that enlarges and turns them.
bool scenes_draw_the_same(const smalti_scene *expected, const smalti_scene *actual,
                          const char *label);

#endif
