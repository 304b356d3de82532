#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_each_command_obeys_a_limit() {
    flag >in.svg
    for command in render encode query bench; do
        expect 3 '^in.svg: .*limit of 2 elements; to raise it, use --limit elements=N' \
            "$command" in.svg --limit elements=2
    done
    smalti encode in.svg --limit elements=2 --limit nesting=max --limit elements=3
    expect 3 'picture-pixels' render in.smalti --limit picture-pixels=199
    expect 3 'input-bytes' render in.smalti --limit input-bytes=20
    smalti render in.smalti --limit picture-pixels=200
    expect 3 'picture-pixels' compare in.png in.png --limit picture-pixels=199
}

test_a_suite_obeys_a_limit() {
    mkdir suite
    flag >suite/flag.svg
    expect 3 'limit elements=N' golden accept suite --limit elements=2
}

test_endless_input_is_refused() {
    expect 3 '^<stdin>: .*limit of 2048 bytes' render - -o out.png --limit input-bytes=2K </dev/zero
    expect 3 'limit of 1 MiB' render /dev/zero -o out.png --limit input-bytes=1M
}

test_linked_files_count_as_input() {
    printf 'rect {fill: red} %1000s' '' >style.css
    svg 9 9 '<style>@import "style.css"; @import "./style.css";</style>' >in.svg
    smalti render in.svg --limit input-bytes=3000
    expect 3 'input-bytes' render in.svg --limit input-bytes=2000
}

test_style_sheets_and_settings_count_as_input() {
    mkdir suite
    flag >suite/flag.svg
    printf 'rect {fill: red} %2000s' '' >suite/style.css
    smalti render suite/flag.svg -o out.png --stylesheet suite/style.css --limit input-bytes=2017
    for sheet in suite/style.css /dev/zero; do
        expect 3 "^$sheet: .*input-bytes" render suite/flag.svg -o out.png --stylesheet "$sheet" \
            --limit input-bytes=2016
    done
    echo 'stylesheet = style.css' >suite/golden.ini
    expect 3 'golden.ini:1:14: .*style.css: .*input-bytes' golden accept suite --limit input-bytes=1K
    printf '#%2000s' '' >suite/golden.ini
    expect 3 'golden.ini: .*input-bytes' golden accept suite --limit input-bytes=1K
}

test_encode_says_if_its_file_needs_a_higher_limit() {
    svg 99 99 '<circle r="9"/>' >in.svg
    smalti encode in.svg 2>stderr
    [[ ! -s stderr ]]
    smalti encode in.svg --limit "input-bytes=$(wc -c <in.svg)" 2>stderr
    grep -q '^in.smalti: note: .*--limit input-bytes=N' stderr
}

test_a_wrong_limit_lists_the_names() {
    for setting in depth=9 nesting nesting= nesting=0 nesting=-1 nesting=1.5 nesting=1X nesting=1KK; do
        expect 2 'the limits are input-bytes, .*, edges$' render in.svg --limit "$setting"
    done
}

test_a_stretched_pattern_warns() {
    svg 9 9 "<pattern id='p' width='1000' height='1'>$(rect 0 0 5 5 red)</pattern>$(rect 0 0 9 9 'url(#p)')" >in.svg
    expect 3 'cell of 9000 x 9 pixels' render in.svg --strict
    [[ ! -e in.png ]]
    smalti render in.svg 2>stderr
    grep -q 'warning: .*stretched' stderr
}

run_tests
