#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# sized SIZE OPTION...
sized() {
    flag | smalti render - -o out.png "${@:2}"
    assert_size out.png "$1"
}

# shows CONTENT SIZE OPTION...
shows() {
    sized "${@:2}"
    picture expected.png "${2%x*}" "${2#*x}" "$1"
    assert_equal out.png expected.png
}

test_one_side_or_a_zoom_keeps_the_aspect_ratio() {
    local doubled
    doubled=$(rect 0 0 20 20 red)$(rect 20 0 20 20 blue)
    shows "$doubled" 40x20 -w 40
    shows "$doubled" 40x20 -h 20
    shows "$doubled" 40x20 -z 2
}

test_a_part_of_a_pixel_is_rounded_up() {
    sized 20x10
    sized 21x11 -w 21
    sized 1x1 -z 0.0001
    sized 22x11 -z 1.1
}

test_contain_fits_inside_both_sides() {
    sized 40x20 -w 40 -h 100
    sized 40x20 -w 100 -h 20 --fit contain
}

test_pad_centres_the_document_and_leaves_the_padding_empty() {
    shows "$(rect 0 5 10 10 red)$(rect 10 5 10 10 blue)" 20x20 -w 20 -h 20 --fit pad
    shows "$(rect 5 0 10 10 red)$(rect 15 0 10 10 blue)" 30x10 -w 30 -h 10 --fit pad
}

test_cover_crops_both_ends() {
    shows "$(rect 0 0 5 20 red)$(rect 5 0 5 20 blue)" 10x20 -w 10 -h 20 --fit cover
}

test_stretch_scales_each_side_by_itself() {
    shows "$(rect 0 0 4 30 red)$(rect 4 0 4 30 blue)" 8x30 -w 8 -h 30 --fit stretch
}

test_a_region_is_in_output_pixels() {
    shows "$(rect 0 0 2 3 red)$(rect 2 0 4 3 blue)" 6x3 -z 2 --region 18,1,6,3
}

test_the_background_fills_the_padding_too() {
    shows "$(rect 0 0 20 20 lime)$(rect 0 5 10 10 red)$(rect 10 5 10 10 blue)" 20x20 \
        -w 20 -h 20 --fit pad -b '#0f0'
}

test_dpi_scales_absolute_units() {
    svg 1in 2in | smalti render - -o out.png --dpi 30
    assert_size out.png 30x60
}

test_aa_none_samples_pixel_centres() {
    svg 4 1 "$(rect 0.25 0 2 1 red)" | smalti render - -o out.png --aa none
    picture expected.png 4 1 "$(rect 0 0 2 1 red)"
    assert_equal out.png expected.png
}

test_other_options_change_no_pixel() {
    local plain
    plain=$(rect 0 0 10 10 red)$(rect 10 0 10 10 blue)
    shows "$plain" 20x10 --compression small --backend cpu --threads 3 --instructions baseline
    shows "$plain" 20x10 --no-system-fonts --font-dir . --font-dir . --font-family A \
        --serif-family A --sans-serif-family A --monospace-family A --cursive-family A \
        --fantasy-family A
}

test_gzip_is_read_from_a_file_and_a_pipe() {
    flag | gzip >flag.svgz
    flag | smalti render - >expected.png
    smalti render flag.svgz
    smalti render - -o piped.png <flag.svgz
    assert_equal flag.png expected.png
    assert_equal piped.png expected.png
}

test_only_files_under_the_resources_folder_are_read() {
    mkdir inner
    picture red.png 4 4 "$(rect 0 0 4 4 red)"
    svg 4 4 '<image href="red.png" width="4" height="4"/>' >beside.svg
    svg 4 4 '<image href="../red.png" width="4" height="4"/>' >inner/below.svg
    smalti render beside.svg --strict
    assert_equal beside.png red.png
    expect 3 'red.png' render inner/below.svg --strict
    expect 3 'red.png' render - -o piped.png --strict <beside.svg
    smalti render inner/below.svg --strict --resources-dir .
    assert_equal inner/below.png red.png
}

test_what_is_left_out_warns_unless_quiet_and_fails_if_strict() {
    svg 4 4 $'\n<image href="missing.png" width="4" height="4"/>' >in.svg
    smalti render in.svg 2>messages
    grep -Eq '^in.svg:2:1: warning: .*missing.png' messages
    smalti render in.svg --quiet 2>messages
    [[ ! -s messages ]]
    expect 3 '^in.svg:2:1: .*missing.png' render in.svg -o strict.png --strict --quiet
    [[ ! -e strict.png ]]
}

test_the_file_is_the_same_for_any_run_and_thread_count() {
    svg 100 100 '<circle cx="50" cy="50" r="45" fill="teal" stroke="gold"/>' >a.svg
    smalti render a.svg -w 1500 --threads 1
    for threads in 1 2 5; do
        smalti render a.svg -w 1500 --threads "$threads" -o - | cmp - a.png
    done
}

run_tests
