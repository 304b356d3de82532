// Path data in, and segments out.
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

static const char *written(const smalti_path *path) {
    static char text[1000];
    FILE *file = fmemopen(text, sizeof text, "w");
    text[0] = '\0';
    smalti_path_cursor cursor = {0};
    smalti_segment segment;
    smalti_point current = {0, 0};
    while (smalti_path_next_segment(path, &cursor, &segment)) {
        smalti_point start = segment.kind == SMALTI_SEGMENT_MOVE ? segment.end : current;
        assert_true(segment.start.x == start.x && segment.start.y == start.y);
        (void)fputc("MLQCZ"[segment.kind], file);
        if (segment.kind == SMALTI_SEGMENT_QUAD || segment.kind == SMALTI_SEGMENT_CUBIC) {
            (void)fprintf(file, "%.3g,%.3g %.3g,%.3g ", segment.first_control.x,
                          segment.first_control.y, segment.second_control.x,
                          segment.second_control.y);
        }
        (void)fprintf(file, "%g,%g", segment.end.x, segment.end.y);
        current = segment.end;
    }
    assert_int_equal(fclose(file), 0);
    return text;
}

TEST(every_command_reads_back_as_absolute_segments) {
    static const char *const cases[][2] = {
        {"", ""},
        {"m1 2 3 4h5v-6zl1 1", "M1,2L4,6L9,6L9,0Z1,2M1,2L2,3"},
        {"M0 0Q1 2 3 0t3 0", "M0,0Q1,2 1,2 3,0Q5,-2 5,-2 6,0"},
        {"M0 0C1 1 2 2 3 0s2 2 3 0", "M0,0C1,1 2,2 3,0C4,-2 5,2 6,0"},
        {"M20 10a10 10 0 01-10 10", "M20,10C20,15.5 15.5,20 10,20"},
        {"M.5.5-1e1-2.", "M0.5,0.5L-10,-2"},
        {"\xef\xbb\xbfM1 2\r\nL3 4 \r\n", "M1,2L3,4"},
    };
    smalti_path *path = smalti_path_create();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_path_clear(path);
        assert_int_equal(smalti_path_append_svg(path, cases[i][0], NULL, NULL), SMALTI_OK);
        assert_string_equal(written(path), cases[i][1]);
    }
    smalti_path_destroy(path);
}

TEST(data_ends_where_it_is_told_and_is_relative_to_the_origin) {
    smalti_path *path = smalti_path_create();
    smalti_path_move_to(path, 7, 7);
    const char *data = "m1 2L3 45";
    assert_int_equal(smalti_path_append_svg(path, data, data, NULL), SMALTI_OK);
    assert_int_equal(smalti_path_append_svg(path, data + 1, data, NULL), SMALTI_ERROR_ARGUMENT);
    assert_int_equal(smalti_path_append_svg(path, data, data + 8, NULL), SMALTI_OK);
    assert_string_equal(written(path), "M7,7M1,2L3,4");
    smalti_path_destroy(path);
}

TEST(malformed_data_names_its_place_and_keeps_what_came_before) {
    static const struct {
        const char *data, *kept, *cause;
        uint32_t line, column;
    } cases[] = {
        {" L1 2", "", "start with M", 1, 2},
        {"M1 2 L3", "M1,2", "number", 1, 8},
        {"M1 2\r\nL3 4\r\n  X5", "M1,2L3,4", "command", 3, 3},
        {"\xef\xbb\xbfM1 2A1 1 0 2 0 3 4", "M1,2", "flag", 1, 12},
        {"M1 2h3z 4", "M1,2L4,2Z1,2", "command", 1, 9},
        {"M1 2L1e99 0", "M1,2", "number", 1, 6},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_path *path = smalti_path_create();
        smalti_error error;
        assert_int_equal(smalti_path_append_svg(path, cases[i].data, NULL, &error),
                         SMALTI_ERROR_INPUT);
        assert_non_null(strstr(error.message, cases[i].cause));
        assert_int_equal(error.line, cases[i].line);
        assert_int_equal(error.column, cases[i].column);
        assert_string_equal(written(path), cases[i].kept);
        assert_int_equal(smalti_path_status(path), SMALTI_OK);
        smalti_path_destroy(path);
    }
}

TEST(a_round_corner_touches_both_of_its_lines) {
    static const struct {
        const char *before;
        smalti_point towards;
        double radius;
        const char *after;
    } cases[] = {
        {"M0 10", {20, 50}, 5, "M0,10L15,10C17.8,10 20,12.2 20,15"},
        {"M0 10", {20, 9}, 5, "M0,10L15,10C17.8,10 20,7.76 20,5"},
        {"M0 10", {23, 14}, 10, "M0,10L15,10C18.1,10 21.1,11.5 23,14"},
        {"M0 10", {20, 50}, 0, "M0,10L20,10"},
        {"M0 10", {5, 10}, 5, "M0,10L20,10"},
        {"", {20, 50}, 5, "M20,10"},
    };
    smalti_path *path = smalti_path_create();
    for (size_t i = 0; i < LENGTH(cases); i++) {
        smalti_path_clear(path);
        smalti_path_append_svg(path, cases[i].before, NULL, NULL);
        smalti_path_round_corner(path, (smalti_point){20, 10}, cases[i].towards, cases[i].radius);
        assert_string_equal(written(path), cases[i].after);
    }
    smalti_point current;
    assert_true(smalti_path_current_point(path, &current) && current.x == 20 && current.y == 10);
    smalti_path_round_corner(path, current, current, -1);
    assert_int_equal(smalti_path_status(path), SMALTI_ERROR_ARGUMENT);
    smalti_path_destroy(path);
}

TEST(a_cursor_stays_inside_a_path_that_was_refilled) {
    smalti_path *path = smalti_path_create();
    smalti_path_circle(path, (smalti_point){0, 0}, 1);
    smalti_path_cursor cursor = {0};
    smalti_segment segment;
    for (int i = 0; i < 3; i++) {
        assert_true(smalti_path_next_segment(path, &cursor, &segment));
    }
    smalti_path_clear(path);
    smalti_path_rect(path, (smalti_rect){0, 0, 1, 1});
    assert_false(smalti_path_next_segment(path, &cursor, &segment));
    smalti_path_destroy(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_reads_back_as_absolute_segments),
        cmocka_unit_test(data_ends_where_it_is_told_and_is_relative_to_the_origin),
        cmocka_unit_test(malformed_data_names_its_place_and_keeps_what_came_before),
        cmocka_unit_test(a_round_corner_touches_both_of_its_lines),
        cmocka_unit_test(a_cursor_stays_inside_a_path_that_was_refilled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
