// The CPU renderer's vector code for parts and shares gives the integers of the shared scalar code.
#include "cpu/lane_lines.h"
#include "cpu/shares.h"
#include "support/random.h"

enum {
    LINE_COUNT = 40000
};

// Ends on the edges of pixels, and extents near zero, are where roundings can part ways.
static int random_extent(Random *random, int limit) {
    int extent = (int)random_below(random, random_one_in(random, 3) ? 600 : (uint32_t)limit);
    if (random_one_in(random, 3)) {
        extent = (extent & -PIXEL_UNITS) + (int)random_below(random, 3) - 1;
    }
    return int_clamp(extent, 0, limit - 1);
}

static Line random_line(Random *random) {
    Line line = {0};
    line.x = TILE_UNITS + random_extent(random, TILE_UNITS);
    line.y = random_extent(random, TILE_UNITS);
    line.dx = random_extent(random, (int)LONGEST_LINE);
    line.dy = random_one_in(random, 8) ? line.dx : random_extent(random, (int)LONGEST_LINE);
    line.dx *= random_one_in(random, 2) ? 1 : -1;
    line.dy = int_max(line.dy, 1);
    line.winding = random_one_in(random, 2) ? 1 : -1;
    return line;
}

TEST(lanes_cut_lines_where_the_shared_code_does) {
    Random random = {1};
    for (int i = 0; i < LINE_COUNT; i++) {
        Line line = random_line(&random);
        Points ends[MOST_PARTS + 1];
        find_part_ends((Lines){lane_int_of(line.x), lane_int_of(line.y), lane_int_of(line.dx),
                               lane_int_of(line.dy), lane_int_of(0)},
                       ends);
        for (int index = 0; index < MOST_PARTS; index++) {
            Point end = line_end(part_line(line_parts(line), index));
            assert_int_equal(ends[index + 1].x[0], end.x);
            assert_int_equal(ends[index + 1].y[0], end.y);
        }
    }
}

static void check_part(Line part) {
    Shares expected = {0};
    Shares actual = {0};
    Windings covers = {0};
    add_stepped_shares(&expected, part, SAMPLE_AREA);
    add_area_shares(&actual, part);
    add_covers(&covers, part, SAMPLE_AREA);
    assert_memory_equal(&actual, &expected, TILE_SIZE * sizeof(Windings));
    for (int row = 0; row < TILE_SIZE; row++) {
        int sum = 0;
        for (size_t column = 0; column < LENGTH(expected.columns); column++) {
            sum += expected.columns[column].rows[row];
        }
        assert_int_equal(covers.rows[row], sum);
    }
}

TEST(whole_columns_of_shares_equal_those_of_single_steps) {
    Random random = {2};
    for (int i = 0; i < LINE_COUNT; i++) {
        Parts parts = line_parts(random_line(&random));
        for (int index = 0; index < parts.count; index++) {
            Line part = part_line(parts, index);
            part.x -= (part.x + int_min(part.dx, 0)) & -TILE_UNITS;
            part.y &= TILE_UNITS - 1;
            if (part.dy > 0) {
                check_part(part);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_cut_lines_where_the_shared_code_does),
        cmocka_unit_test(whole_columns_of_shares_equal_those_of_single_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
