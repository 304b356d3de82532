// Prints a hash of the CPU renderer's picture of each generated scene.
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "equality/random_scene.h"
#include "support/picture.h"

enum {
    SEED_COUNT = 30
};

int main(void) {
    for (uint64_t seed = 0; seed < SEED_COUNT; seed++) {
        RandomScene scene;
        random_scene_create(seed, &scene);
        Picture picture =
            render_picture(cpu_renderer(), scene.scene, &scene.options, &scene.layout);
        printf("seed %" PRIu64 ": %016" PRIx64 "\n", seed,
               hash_bytes(picture.pixels, picture_size(picture)));
        picture_free(picture);
        random_scene_destroy(&scene);
    }
    return 0;
}
