#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 40,
    STRIDE = 4 * SIDE
};

void require(bool holds, const char *claim) {
    if (!holds) {
        (void)fprintf(stderr, "does not hold: %s\n", claim);
        abort();
    }
}

void require_refusal(const smalti_error *error) {
    REQUIRE(error->message[0] != '\0');
    require(error->status == SMALTI_ERROR_INPUT || error->status == SMALTI_ERROR_LIMIT ||
                error->status == SMALTI_ERROR_ARGUMENT,
            error->message);
}

char *text_around(const char *before, const uint8_t *bytes, size_t size, const char *after) {
    char *text = NULL;
    REQUIRE(asprintf(&text, "%s%.*s%s", before, (int)size, (const char *)bytes, after) >= 0);
    return text;
}

static bool draw_region(const smalti_scene *scene, smalti_region region, uint8_t *picture) {
    static smalti_renderer *renderer;
    if (!renderer) {
        renderer = smalti_renderer_create(
            &(smalti_renderer_options){.backend = SMALTI_BACKEND_CPU, .threads = 1}, NULL);
    }
    smalti_transform view = smalti_transform_scaling(SIDE / smalti_scene_width(scene),
                                                     SIDE / smalti_scene_height(scene));
    smalti_render_options options = {SIDE, SIDE, &view, .region = region};
    uint8_t *corner = picture + (size_t)region.y * STRIDE + 4 * (size_t)region.x;
    smalti_error error;
    if (smalti_render(renderer, scene, &options, corner, &(smalti_pixel_layout){.stride = STRIDE},
                      &error) != SMALTI_OK) {
        require_refusal(&error);
        return false;
    }
    return true;
}

void check_scene(smalti_scene *scene, const smalti_error *error) {
    if (!scene) {
        require_refusal(error);
        return;
    }
    uint8_t whole[SIDE * STRIDE];
    uint8_t redrawn[sizeof whole];
    if (draw_region(scene, (smalti_region){0, 0, SIDE, SIDE}, whole)) {
        memcpy(redrawn, whole, sizeof whole);
        draw_region(scene, (smalti_region){17, 13, 20, 9}, redrawn);
        REQUIRE(memcmp(whole, redrawn, sizeof whole) == 0);
    }
    smalti_scene_release(scene);
}
