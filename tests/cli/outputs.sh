#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_the_default_output_lies_beside_its_input() {
    mkdir a.d
    flag | tee a.d/one.two.svg >a.d/bare
    smalti render a.d/one.two.svg a.d/bare
    assert_size a.d/one.two.png 20x10
    assert_size a.d/bare.png 20x10
}

test_a_folder_takes_each_input_by_name() {
    mkdir in existing
    svg 1 2 >in/a.svg
    svg 3 4 >b.svg
    smalti render in/a.svg b.svg -o new/
    smalti render b.svg -o existing
    assert_size new/a.png 1x2
    assert_size new/b.png 3x4
    assert_size existing/b.png 3x4
}

test_a_folder_is_searched_and_its_tree_is_mirrored() {
    mkdir -p in/deep/er in/.hidden empty
    svg 1 2 >in/a.svg
    svg 3 4 | gzip >in/deep/er/b.SVGZ
    echo broken | tee in/notes.txt >in/.hidden/c.svg
    ln -s .. in/deep/loop
    smalti render in -o out/png/ --threads 3
    [[ $(find out -type f | sort | xargs) == 'out/png/a.png out/png/deep/er/b.png' ]]
    assert_size out/png/deep/er/b.png 3x4
    expect 3 '^empty: the folder holds no' render empty in
    assert_size in/deep/er/b.png 3x4
}

test_many_files_at_once_equal_each_alone() {
    for side in {1..12}; do
        svg "$side" 9 '<circle r="8"/>' >"$side.svg"
    done
    smalti render . -o many/ --threads 4
    for side in {1..12}; do
        smalti render "$side.svg" -o - | cat >piped.png
        smalti compare piped.png "many/$side.png"
    done
}

test_sizes_and_patterns_name_each_picture() {
    flag >'a{size}.svg'
    flag >b.svg
    smalti render ./*.svg --sizes 8,16 --fit pad -o '{size}/{name}.png'
    assert_size '8/a{size}.png' 8x8
    assert_size 16/b.png 16x16
    smalti render b.svg --sizes 4,40
    assert_size b-4.png 4x2
    assert_size b-40.png 40x20
    expect 2 'needs --sizes' render b.svg -o '{size}.png'
    expect 2 'two inputs' render b.svg --sizes 4,8 -o '{name}.png'
    expect 2 'two inputs' render b.svg ./b.svg
    expect 2 '--sizes takes' render b.svg --sizes 4,,8
    expect 2 '--sizes cannot' render b.svg --sizes 4 -w 4
}

test_standard_output_gets_the_same_bytes_as_a_file() {
    flag >in.svg
    smalti render in.svg
    smalti render in.svg -o - | cat >piped.png
    smalti compare piped.png in.png
    smalti render in.svg -o /dev/stdout | cat >piped.png
    smalti compare piped.png in.png
}

test_outputs_that_would_lose_a_file_are_refused_before_any_work() {
    mkdir other
    flag | tee a.svg b.svg other/a.svg >c.png
    expect 2 "two inputs would be written to 'out/a.png'" render a.svg b.svg other/a.svg -o out/
    expect 2 'must be a folder' render a.svg b.svg -o out.png
    expect 2 'must be a folder' render a.svg b.svg -o -
    expect 2 'no name' render - -o out/ <a.svg
    expect 2 'replace the input' render a.svg -o ./a.svg
    expect 2 'replace the input' render c.png
    [[ ! -e out && ! -e out.png ]]
    flag | cmp - a.svg
}

test_an_output_named_as_another_format_is_refused() {
    flag | tee a.svg >b.svg
    expect 2 'always PNG' render -o ./*.svg
    flag | cmp - a.svg
    expect 2 'always PNG' render a.svg -o a.PDF
    expect 2 'always PNG' render a.svg -o 'out/{name}.jpg'
    [[ ! -e a.PDF && ! -e out ]]
    smalti render a.svg -o a.svg.tmp
}

test_one_bad_file_does_not_stop_the_rest() {
    echo '<svg' >bad.svg
    flag >good.svg
    expect 3 '1 of 2 files failed' render bad.svg good.svg
    assert_size good.png 20x10
    [[ ! -e bad.png ]]
}

test_an_unwritable_output_is_named_with_the_cause() {
    flag >in.svg
    expect 3 'cannot write missing/out.png: No such file' render in.svg -o missing/out.png
    expect 3 '^in.svg/deeper: cannot make the folder' render in.svg -o in.svg/deeper/
}

test_an_output_without_its_option_replaces_nothing() {
    flag >a.svg
    echo mine >a.png
    expect 2 "'out.png' is given as an input" render a.svg out.png
    [[ $(<a.png) == mine ]]
}

test_options_may_follow_inputs_in_a_posix_environment() {
    flag >a.svg
    POSIXLY_CORRECT=1 smalti render a.svg -o b.png
    [[ -f b.png && ! -e a.png ]]
}

run_tests
