#include "scene/scene.h"

#include "base/float_mode.h"
#include "scene/scene_pool.h"

double smalti_scene_width(const smalti_scene *scene) {
    return scene->width;
}

double smalti_scene_height(const smalti_scene *scene) {
    return scene->height;
}

size_t smalti_scene_byte_count(const smalti_scene *scene) {
    return scene->words.count * sizeof(uint32_t) + scene->draws.count * sizeof(Draw);
}

bool smalti_scene_bounds(const smalti_scene *scene, const smalti_transform *view,
                         smalti_rect *bounds) {
    USE_DEFAULT_FLOAT_MODE();
    const Summary *summary = &scene->summary;
    Extent extent = extent_grow((Extent){0}, LARGEST_COORDINATE);
    if (!summary->acts_everywhere) {
        if (extent_is_empty(summary->bounds)) {
            return false;
        }
        extent = view ? transform_extent(view, summary->bounds) : summary->bounds;
    }
    *bounds = extent_rect(extent_grow(extent, (double)summary->pixel_reach));
    return true;
}

void scene_release_references(smalti_scene *scene) {
    for (size_t i = 0; i < scene->instances.count; i++) {
        smalti_scene_release(scene->instances.items[i].scene);
    }
    for (size_t i = 0; i < scene->slots.count; i++) {
        smalti_image_release(scene->slots.items[i].image);
        smalti_scene_release(scene->slots.items[i].pattern);
    }
    for (size_t i = 0; i < scene->nodes.count; i++) {
        smalti_scene_release(scene->nodes.items[i].scene);
    }
    scene->instances.count = scene->slots.count = scene->nodes.count = 0;
}

void scene_free_arrays(smalti_scene *scene) {
    ARRAY_FREE(&scene->words);
    ARRAY_FREE(&scene->sources);
    ARRAY_FREE(&scene->draws);
    ARRAY_FREE(&scene->instances);
    ARRAY_FREE(&scene->slots);
    ARRAY_FREE(&scene->nodes);
}

smalti_scene *smalti_scene_retain(smalti_scene *scene) {
    if (scene) {
        counted_retain(&scene->counted);
    }
    return scene;
}

void smalti_scene_release(smalti_scene *scene) {
    if (scene && counted_release(&scene->counted)) {
        scene_release_references(scene);
        scene_pool_return(scene);
    }
}
