// Files that are made by hand from the specification, damaged, or hostile.
// The argument is a count of random changes to each feature's file.
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "features.h"
#include "support/failing_allocator.h"
#include "support/random.h"

#define BYTES(text) text, sizeof(text) - 1
#define F64_4 "\0\0\0\0\0\0\x10\x40"
#define F32_0 "\0\0\0\0"
#define F32_HALF "\0\0\0\x3f"
#define F32_1 "\0\0\x80\x3f"
#define F32_3 "\0\0\x40\x40"
#define F32_NAN "\0\0\xc0\x7f"

// The example of docs/scene-file.md: a square from (1, 1) to (3, 3), of half-transparent red.
#define SCENE "\x09\x10" F64_4 F64_4
#define SQUARE "\x01\x26\x05\0\1\1\1\4" F32_1 F32_1 F32_3 F32_1 F32_3 F32_3 F32_1 F32_3
#define COLOR "\x03\x10" F32_HALF F32_0 F32_0 F32_HALF
#define FILL "\x23\x03\x01\x00\x01"
#define END "\x20\x00"

// A paint whose cell is scene 1.
#define F64_0 F32_0 F32_0
#define PATTERN "\x06\x35\x01" F64_4 F64_0 F64_0 F64_4 F64_0 F64_0 F32_1

static size_t change_count = 100;

static void seal(File file) {
    uint32_t checksum = (uint32_t)crc32_z(0, file.bytes, file.size - sizeof checksum);
    memcpy(file.bytes + file.size - sizeof checksum, &checksum, sizeof checksum);
}

static File frame(uint32_t version, const void *records, size_t size) {
    File file = {0};
    append_to_file(&file, BYTES("\x89SMALTI\n"));
    append_to_file(&file, &version, sizeof version);
    append_to_file(&file, records, size);
    append_to_file(&file, BYTES("CRC."));
    seal(file);
    return file;
}

static void assert_cause(smalti_error error, smalti_status status, const char *cause) {
    if (error.status != status || !strstr(error.message, cause)) {
        fail_msg("status %d, \"%s\" does not say \"%s\"", error.status, error.message, cause);
    }
}

static void assert_refused(File file, smalti_status status, const char *cause) {
    smalti_error error = {0};
    assert_null(smalti_scene_load(file.bytes, file.size, NULL, &error));
    assert_cause(error, status, cause);
}

TEST(the_example_of_the_specification_draws_its_square_and_notes_are_skipped) {
    File file = frame(1, BYTES(SCENE SQUARE "\x80\x01\x04note" COLOR FILL END));
    smalti_scene *scene = load(file);
    Picture picture = render_picture(cpu_renderer(), scene, NULL, NULL);
    assert_int_equal(picture_word(picture, 1, 2), 0xff000080);
    assert_near(picture_ink(picture), 2, 0.01);
    picture_free(picture);
    smalti_scene_release(scene);
    file_free(file);
}

// Definitions outside a scene and unused, numbers of more bytes than they need, and an alpha mask.
TEST(what_is_valid_loads_though_smalti_does_not_write_it) {
    File file = frame(1, BYTES(SQUARE COLOR SQUARE SCENE "\xa3\0\x04\x81\0\0\1"
                                                         "\x29\1\0" FILL END END PATTERN));
    smalti_scene *scene = load(file);
    Picture picture = render_picture(cpu_renderer(), scene, NULL, NULL);
    assert_int_equal(picture_word(picture, 1, 2), 0xff000040);
    picture_free(picture);
    smalti_scene_release(scene);
    file_free(file);
}

TEST(a_newer_file_names_the_version_that_it_needs) {
    File file = frame(7, BYTES(SCENE END));
    assert_true(smalti_is_scene_file(file.bytes, SMALTI_SCENE_SIGNATURE_SIZE));
    assert_refused(file, SMALTI_ERROR_INPUT, "needs version 7");
    file_free(file);
}

TEST(each_fault_is_named) {
    static const struct {
        const char *records;
        size_t size;
        const char *cause;
    } cases[] = {
        {BYTES(""), "ends before"},
        {BYTES(SCENE), "ends before"},
        {BYTES(SCENE SQUARE "\x27\x02\x01\x00" END), "ends before"},
        {BYTES(SCENE END END), "at byte 32: a command lies outside"},
        {BYTES(SCENE SCENE END END), "inside another"},
        {BYTES(SCENE "\x1f\x00" END), "tag 31"},
        {BYTES(SCENE "\x20\x01"), "past the end"},
        {BYTES(SCENE "\x20\xff\xff\xff\xff\x7f"), "past the end"},
        {BYTES(SCENE "\x20\x01\x00"), "wrong length"},
        {BYTES(SCENE COLOR FILL SQUARE END), "not defined"},
        {BYTES(SCENE "\x26\x01\x01" END), "not defined"},
        {BYTES(SCENE "\x01\x0a\x01\x01" F32_1 F32_1 COLOR FILL END), "out of range"},
        {BYTES(SCENE "\x01\x0a\x01\x00" F32_NAN F32_1 COLOR FILL END), "not finite"},
        {BYTES(SCENE SQUARE "\x03\x10" F32_1 F32_0 F32_0 F32_HALF FILL END), "premultiplied"},
        {BYTES(SCENE END "\x01\x0a\x01\x00" F32_NAN F32_1), "at byte 32: a path has"},
        {BYTES("\x03\x10" F32_1 F32_0 F32_0 F32_HALF SCENE END), "at byte 12: a colour"},
        {BYTES("\x07\x14" F32_1 F32_1 "\3\0\0" F64_4 "\0" SCENE END), "cap, join or units"},
        {BYTES("\x08\x0d\0\1\x10" F32_0 F32_0 "\0\0" SCENE END), "unknown kind"},
        {BYTES(PATTERN SCENE END SCENE SQUARE FILL END), "not defined"},
        {BYTES(SCENE PATTERN END SCENE SQUARE FILL END), "not defined"},
        {BYTES("\x02\x0a\xff\xff\x01\xff\xff\x01RGBA" SCENE END), "wrong length"},
        {BYTES("\x09\x10" F32_0 F32_0 F64_4 END), "not positive"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        File file = frame(1, cases[i].records, cases[i].size);
        assert_refused(file, SMALTI_ERROR_INPUT, cases[i].cause);
        file_free(file);
    }
}

TEST(a_file_that_is_cut_short_or_has_a_wrong_bit_is_refused) {
    smalti_scene *scene = record_feature(&features[0]);
    File file = save(scene);
    for (size_t i = 0; i < file.size; i++) {
        const char *cause = i < SMALTI_SCENE_SIGNATURE_SIZE ? "not a scene file" : "damaged";
        assert_refused((File){file.bytes, i}, SMALTI_ERROR_INPUT, cause);
        file.bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_refused(file, SMALTI_ERROR_INPUT, cause);
        file.bytes[i] ^= (uint8_t)(1 << i % 8);
    }
    file_free(file);
    smalti_scene_release(scene);
}

TEST(what_is_no_scene_file_is_refused_without_reading_it_all) {
    smalti_error error;
    assert_null(smalti_scene_load_file("/dev/zero", NULL, &error));
    assert_int_equal(error.status, SMALTI_ERROR_INPUT);
    assert_null(smalti_scene_load_file(PROJECT_FOLDER, NULL, &error));
    assert_int_equal(error.status, SMALTI_ERROR_IO);
    assert_null(smalti_scene_load_file("missing.smalti", NULL, &error));
    assert_non_null(strstr(error.message, "missing.smalti"));
}

// It frees the records.
static smalti_error load_with_expansion(File records, uint64_t expansion) {
    File file = frame(1, records.bytes, records.size);
    smalti_limits limits = {.expansion = expansion};
    smalti_error error = {0};
    smalti_scene *scene = smalti_scene_load(file.bytes, file.size, &limits, &error);
    assert_int_equal(scene != NULL, error.status == SMALTI_OK);
    smalti_scene_release(scene);
    file_free(file);
    file_free(records);
    return error;
}

static void assert_past_a_limit(smalti_error error, const char *cause) {
    assert_cause(error, SMALTI_ERROR_LIMIT, cause);
}

// The last of its scenes has 2^doublings draws.
static smalti_error load_doublings(uint8_t doublings, uint64_t expansion) {
    File records = {0};
    append_to_file(&records, BYTES(SCENE SQUARE COLOR FILL END));
    for (uint8_t inner = 1; inner <= doublings; inner++) {
        append_to_file(&records, BYTES(SCENE));
        append_to_file(&records, (uint8_t[]){38, 1, inner, 38, 1, inner, 32, 0}, 8);
    }
    return load_with_expansion(records, expansion);
}

TEST(scenes_that_multiply_are_refused) {
    assert_int_equal(load_doublings(21, 0).status, SMALTI_OK);
    assert_int_equal(load_doublings(22, 0).status, SMALTI_ERROR_LIMIT);
    assert_past_a_limit(load_doublings(11, 1000), "--limit expansion");
    assert_int_equal(load_doublings(26, UINT64_MAX).status, SMALTI_OK);
    assert_past_a_limit(load_doublings(27, UINT64_MAX), "2^26 draws");
}

// Its fills share one path of 8,192 lines, which takes 74 kB.
static smalti_error load_long_fills(int count) {
    File records = {0};
    append_to_file(&records, BYTES(SCENE "\x01\x8b\xc0\x04\x81\x40\0"));
    for (int i = 0; i < 8192; i++) {
        append_to_file(&records, BYTES("\1"));
    }
    append_to_file(&records, BYTES(F32_0 F32_0));
    for (int i = 0; i < 8192 / 2; i++) {
        append_to_file(&records, BYTES(F32_1 F32_3 F32_3 F32_1));
    }
    append_to_file(&records, BYTES(COLOR));
    for (int i = 0; i < count; i++) {
        append_to_file(&records, BYTES(FILL));
    }
    append_to_file(&records, BYTES(END));
    return load_with_expansion(records, 1);
}

// A fill is 5 bytes and counts as 17 draws.
TEST(segments_count_as_expansion_past_the_size_of_the_file) {
    assert_int_equal(load_long_fills(6000).status, SMALTI_OK);
    assert_past_a_limit(load_long_fills(6300), "--limit expansion");
}

TEST(a_filter_of_too_many_primitives_is_past_a_limit) {
    File records = {0};
    append_to_file(&records, BYTES("\x08\x03\0\x81\x08" SCENE END));
    assert_past_a_limit(load_with_expansion(records, 0), "1024 primitives");
}

// Each use of the filter costs five bytes and a thousand primitives.
TEST(a_file_that_expands_without_bound_is_refused) {
    static const uint8_t tile[11] = {SMALTI_PRIMITIVE_TILE};
    File records = {0};
    append_to_file(&records, BYTES(SCENE "\x08\xfb\x55\x00\xe8\x07"));
    for (int i = 0; i < 1000; i++) {
        append_to_file(&records, tile, sizeof tile);
    }
    for (int i = 0; i < 2000; i++) {
        append_to_file(&records, BYTES("\x2a\x01\x01" END));
    }
    append_to_file(&records, BYTES(END));
    assert_past_a_limit(load_with_expansion(records, 0), "inflated-bytes");
}

static void change_a_value(Random *random, File file) {
    static const float odd[] = {0, -1, 1e-38f, 1e-20f, 1e9f, 3e38f, INFINITY, NAN};
    size_t place = 12 + random_below(random, (uint32_t)file.size - 20);
    if (random_one_in(random, 3)) {
        memcpy(file.bytes + place, &RANDOM_ITEM(random, odd), sizeof(float));
    } else {
        file.bytes[place] = (uint8_t)random_below(random, random_one_in(random, 2) ? 6 : 256);
    }
}

// Returns whether it was loaded. Such a scene can be drawn and saved, or is past a limit.
static bool try_changed_file(File file) {
    smalti_error error;
    smalti_scene *scene = smalti_scene_load(file.bytes, file.size, NULL, &error);
    if (!scene) {
        assert_true(error.status == SMALTI_ERROR_INPUT || error.status == SMALTI_ERROR_LIMIT);
        return false;
    }
    Picture picture;
    smalti_status status =
        try_render(cpu_renderer(), scene, &(smalti_render_options){.width = 32, .height = 32}, NULL,
                   &picture, &error);
    assert_true(status == SMALTI_OK || status == SMALTI_ERROR_LIMIT);
    picture_free(picture);
    file_free(save(scene));
    smalti_scene_release(scene);
    return true;
}

TEST(any_content_under_a_right_checksum_is_loaded_or_refused) {
    size_t loaded_count = 0;
    for (size_t i = 0; i < feature_count; i++) {
        smalti_scene *scene = record_feature(&features[i]);
        Random random = {i};
        for (size_t change = 0; change < change_count; change++) {
            File file = save(scene);
            for (size_t k = 0; k <= change % 3; k++) {
                change_a_value(&random, file);
            }
            seal(file);
            loaded_count += try_changed_file(file);
            file_free(file);
        }
        smalti_scene_release(scene);
    }
    size_t tenth = feature_count * change_count / 10;
    assert_in_range(loaded_count, tenth, 9 * tenth);
}

TEST(a_failed_allocation_gives_a_whole_result_or_an_error) {
    smalti_scene *original = record_all_features();
    File whole = save(original);
    bool has_failed = true;
    for (long turn = 1; has_failed; turn++) {
        smalti_error error = {0};
        File file = {0};
        countdown = turn;
        smalti_scene *scene = smalti_scene_load(whole.bytes, whole.size, NULL, &error);
        bool is_saved = scene && !smalti_scene_stream_file(scene, append_to_file, &file, &error);
        has_failed = stop_countdown();
        if (is_saved) {
            assert_int_equal(file.size, whole.size);
            assert_memory_equal(file.bytes, whole.bytes, whole.size);
        } else {
            assert_int_equal(error.status, SMALTI_ERROR_MEMORY);
        }
        assert_true(has_failed || turn > 50);
        smalti_scene_release(scene);
        file_free(file);
    }
    file_free(whole);
    smalti_scene_release(original);
}

int main(int count, char **words) {
    change_count = count == 2 ? strtoul(words[1], NULL, 10) : change_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_of_the_specification_draws_its_square_and_notes_are_skipped),
        cmocka_unit_test(what_is_valid_loads_though_smalti_does_not_write_it),
        cmocka_unit_test(a_newer_file_names_the_version_that_it_needs),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(a_file_that_is_cut_short_or_has_a_wrong_bit_is_refused),
        cmocka_unit_test(what_is_no_scene_file_is_refused_without_reading_it_all),
        cmocka_unit_test(scenes_that_multiply_are_refused),
        cmocka_unit_test(segments_count_as_expansion_past_the_size_of_the_file),
        cmocka_unit_test(a_filter_of_too_many_primitives_is_past_a_limit),
        cmocka_unit_test(a_file_that_expands_without_bound_is_refused),
        cmocka_unit_test(any_content_under_a_right_checksum_is_loaded_or_refused),
        cmocka_unit_test(a_failed_allocation_gives_a_whole_result_or_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
