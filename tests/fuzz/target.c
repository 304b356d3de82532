#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL_SIDE = 24,
    BLANK_BYTE = 0x55
};

const smalti_limits fuzz_limits = {.inflated_bytes = 1 << 20,
                                   .entity_bytes = 1 << 16,
                                   .variable_bytes = 1 << 16,
                                   .expansion = 2000,
                                   .style_steps = 1 << 20,
                                   .image_pixels = 1 << 18,
                                   .filter_work = 1 << 21,
                                   .dashes = 3000,
                                   .edges = 100000};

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

smalti_font_set *fuzz_fonts(void) {
    static smalti_font_set *set;
    if (!set) {
        set = smalti_font_set_create(&(smalti_font_set_options){.no_system_fonts = true}, NULL);
        REQUIRE(smalti_font_set_add_path(set, FONT_FILE, NULL) == SMALTI_OK);
    }
    return set;
}

static smalti_renderer *renderer_with(smalti_instruction_set instructions) {
    static smalti_renderer *renderers[SMALTI_INSTRUCTIONS_BASELINE + 1];
    if (!renderers[instructions]) {
        smalti_renderer_options options = {
            .backend = SMALTI_BACKEND_CPU, .threads = 1, .instruction_set = instructions};
        renderers[instructions] = smalti_renderer_create(&options, NULL);
    }
    return renderers[instructions];
}

static bool write_to_stream(void *stream, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size;
}

static smalti_scene *save_and_load(const smalti_scene *scene) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    smalti_error error;
    require(smalti_scene_stream_file(scene, write_to_stream, stream, &error) == SMALTI_OK,
            error.message);
    REQUIRE(fclose(stream) == 0);
    smalti_scene *loaded = smalti_scene_load(bytes, size, NULL, &error);
    require(loaded != NULL, error.message);
    free(bytes);
    return loaded;
}

uint8_t *blank_picture(const smalti_render_options *options) {
    size_t size = (size_t)options->width * options->height * 4;
    uint8_t *pixels = malloc(size);
    REQUIRE(pixels != NULL);
    return memset(pixels, BLANK_BYTE, size);
}

static void check_region(const smalti_scene *scene, smalti_render_options options,
                         smalti_pixel_layout layout, const uint8_t *whole) {
    smalti_region region = {options.width / 2 + 1, options.height / 2 - 1, options.width / 3, 7};
    options.region = region;
    layout.stride = 4 * (size_t)options.width;
    size_t corner = region.y * layout.stride + 4 * (size_t)region.x;
    uint8_t *part = blank_picture(&options);
    smalti_error error;
    if (smalti_render(renderer_with(SMALTI_INSTRUCTIONS_BASELINE), scene, &options, part + corner,
                      &layout, &error) == SMALTI_OK) {
        for (size_t row = 0, at = corner; row < region.height; row++, at += layout.stride) {
            REQUIRE(memcmp(whole + at, part + at, 4 * (size_t)region.width) == 0);
        }
    } else {
        require(error.status == SMALTI_ERROR_LIMIT, error.message);
    }
    free(part);
}

uint8_t *check_render(const smalti_scene *scene, smalti_render_options options,
                      smalti_pixel_layout layout) {
    options.limits = &fuzz_limits;
    uint8_t *whole = blank_picture(&options);
    smalti_error error;
    if (smalti_render(renderer_with(SMALTI_INSTRUCTIONS_BEST), scene, &options, whole, &layout,
                      &error) != SMALTI_OK) {
        require_refusal(&error);
        free(whole);
        return NULL;
    }
    smalti_scene *loaded = save_and_load(scene);
    check_region(loaded, options, layout, whole);
    smalti_scene_release(loaded);
    return whole;
}

void check_scene(smalti_scene *scene, const smalti_error *error) {
    if (!scene) {
        require_refusal(error);
        return;
    }
    smalti_transform view = smalti_transform_scaling(SMALL_SIDE / smalti_scene_width(scene),
                                                     SMALL_SIDE / smalti_scene_height(scene));
    smalti_render_options options = {.width = SMALL_SIDE, .height = SMALL_SIDE, .view = &view};
    free(check_render(scene, options, (smalti_pixel_layout){0}));
    smalti_scene_release(scene);
}
