// A small drawing of each feature. samples/NAME.smalti was written from the drawing of that name by
// the first release that had it, so neither may ever change.
#ifndef SMALTI_TESTS_SCENE_FILE_FEATURES_H
#define SMALTI_TESTS_SCENE_FILE_FEATURES_H

#include "files.h"

typedef struct {
    const char *name;
    void (*draw)(smalti_canvas *canvas, const smalti_path *shape);
} Feature;

extern const Feature features[];
extern const size_t feature_count;

smalti_scene *record_feature(const Feature *feature);

// All of them, each drawn as an inner scene.
smalti_scene *record_all_features(void);

#endif
