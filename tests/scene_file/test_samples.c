// Files of every version of the format still draw what they were written from.
// With the argument `add`, this writes the samples of new features. It replaces none.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "features.h"

static const char *sample_path(const Feature *feature) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/tests/scene_file/samples/%s.smalti", PROJECT_FOLDER,
             feature->name);
    return path;
}

TEST(each_sample_draws_its_feature) {
    for (size_t i = 0; i < feature_count; i++) {
        smalti_error error;
        smalti_scene *sample = smalti_scene_load_file(sample_path(&features[i]), NULL, &error);
        if (!sample) {
            fail_msg("%s: %s", features[i].name, error.message);
        }
        smalti_scene *expected = record_feature(&features[i]);
        Picture picture = render_picture(cpu_renderer(), sample, NULL, NULL);
        assert_true(picture_ink(picture) > 100);
        assert_true(scenes_draw_the_same(expected, sample, features[i].name));
        picture_free(picture);
        smalti_scene_release(expected);
        smalti_scene_release(sample);
    }
}

TEST(add_missing_samples) {
    for (size_t i = 0; i < feature_count; i++) {
        if (access(sample_path(&features[i]), F_OK) != 0) {
            smalti_scene *scene = record_feature(&features[i]);
            assert_int_equal(smalti_scene_write_file(scene, sample_path(&features[i]), NULL),
                             SMALTI_OK);
            smalti_scene_release(scene);
        }
    }
}

int main(int count, char **words) {
    const struct CMUnitTest adding[] = {cmocka_unit_test(add_missing_samples)};
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_sample_draws_its_feature)};
    return count == 2 && strcmp(words[1], "add") == 0 ? cmocka_run_group_tests(adding, NULL, NULL)
                                                      : cmocka_run_group_tests(tests, NULL, NULL);
}
