#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# b.png differs from a.png by 5 at 1,2 and by 9 in the two pixels from 6,3.
make_pair() {
    local ground
    ground=$(rect 0 0 8 4 '#000')
    picture a.png 8 4 "$ground"
    picture b.png 8 4 "$ground$(rect 1 2 1 1 '#050000')$(rect 6 3 2 1 '#000009')"
}

test_differences_are_counted_and_placed() {
    make_pair
    expect 0 '^equal \(8 x 4 pixels\)' compare a.png a.png
    expect 1 '^3 of 32 pixels differ, by up to 9 of 255; the first is at 1,2$' compare a.png b.png
}

test_the_threshold_is_the_largest_difference_allowed() {
    make_pair
    expect 1 '^2 of 32' compare a.png b.png --threshold 8
    expect 0 '^equal' compare a.png b.png --threshold 9
}

test_some_pixels_may_be_allowed_to_differ() {
    make_pair
    expect 1 '^3 of 32' compare a.png b.png --allowed-pixels 2
    expect 0 '^equal' compare a.png b.png --allowed-pixels 3
}

test_ignored_regions_add_up() {
    make_pair
    expect 1 '^1 of 32 .* at 7,3$' compare a.png b.png --ignore 0,0,7,4
    expect 0 '^equal' compare a.png b.png --ignore 1,2,1,1 --ignore 6,3,100,100
}

test_the_picture_of_the_difference_is_red_on_pale_grey() {
    make_pair
    expect 1 differ compare a.png b.png --diff diff.png
    picture expected.png 8 4 "$(rect 0 0 8 4 '#c0c0c0')$(rect 1 2 1 1 red)$(rect 6 3 2 1 red)"
    assert_equal diff.png expected.png
    expect 3 'cannot write missing/diff.png' compare a.png b.png --diff missing/diff.png
}

test_alpha_counts() {
    picture clear.png 1 1
    picture black.png 1 1 "$(rect 0 0 1 1 black)"
    expect 1 'by up to 255' compare clear.png black.png
}

test_pictures_of_two_sizes_differ() {
    picture a.png 2 3
    picture b.png 3 2
    expect 1 'sizes differ: 2 x 3 and 3 x 2' compare a.png b.png --diff d.png
    grep -q '^d.png: warning: it is not written' stderr
}

test_a_file_that_is_no_whole_png_is_a_failure() {
    make_pair
    flag >flag.svg
    head -c 50 a.png >cut.png
    expect 3 '^absent.png: .*No such file' compare a.png absent.png
    expect 3 '^flag.svg: .*PNG' compare flag.svg a.png
    expect 3 '^cut.png: damaged PNG: the file ends too soon' compare a.png cut.png
}

test_the_difference_never_replaces_an_input_or_a_drawing() {
    make_pair
    flag >flag.svg
    cksum a.png b.png flag.svg >before
    expect 2 "replace the input 'a.png'" compare a.png b.png --diff ./a.png
    expect 2 "replace the input 'b.png'" compare a.png b.png --diff b.png
    expect 2 'always PNG' compare a.png b.png --diff flag.svg
    expect 2 'needs a file' compare a.png b.png --diff -
    cksum a.png b.png flag.svg | diff before -
}

test_a_picture_may_come_through_a_pipe() {
    make_pair
    flag | smalti render - -o flag.png
    flag | smalti render - | expect 0 '^equal' compare - flag.png
    expect 1 '^3 of 32' compare a.png - <b.png
}

run_tests
