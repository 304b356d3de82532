#!/usr/bin/env bash
# Making scene files, and giving them to the other commands.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# assert_same_picture SVG SCENE OPTION...
assert_same_picture() {
    smalti render "$1" -o from-svg.png "${@:3}"
    smalti render "$2" -o from-scene.png "${@:3}"
    assert_equal from-svg.png from-scene.png
}

test_a_scene_file_draws_as_its_document_under_every_framing() {
    flag >flag.svg
    smalti encode flag.svg
    assert_same_picture flag.svg flag.smalti
    assert_same_picture flag.svg flag.smalti --width 333 --background teal
    assert_same_picture flag.svg flag.smalti --width 50 --height 90 --fit pad
    assert_same_picture flag.svg flag.smalti --zoom 7.3 --region 60,3,40,20
    svg 50 50 "$(rect 10 20 5 7 red)" >small.svg
    smalti encode small.svg -o SMALL.SMALTI
    assert_same_picture small.svg SMALL.SMALTI --crop
}

test_it_needs_none_of_the_files_that_the_document_read() {
    picture dot.png 1 1 "$(rect 0 0 1 1 lime)"
    echo 'rect { fill: red }' >style.css
    svg 9 9 '<image href="dot.png" width="4" height="4"/><rect x="5" width="3" height="3"/>' >linked.svg
    smalti render linked.svg --stylesheet style.css -o wanted.png
    smalti encode linked.svg --stylesheet style.css --strict
    rm dot.png style.css linked.svg
    smalti render linked.smalti
    assert_equal wanted.png linked.png
}

test_it_passes_through_pipes() {
    flag | smalti render - -o wanted.png
    flag | smalti encode - | smalti render - -o piped.png
    assert_equal wanted.png piped.png
    expect 3 'this is a scene file' render <(flag | smalti encode -) -o named.png
}

test_an_element_becomes_a_scene_of_its_own_size() {
    svg 50 50 "<g id='part'>$(rect 10 20 5 7 red)</g>$(rect 0 0 50 50 blue)" >two.svg
    smalti encode two.svg --export-id part
    smalti render two.smalti -o part.png
    picture wanted.png 5 7 "$(rect 0 0 5 7 red)"
    assert_equal wanted.png part.png
    expect 3 'two.smalti: a scene file has no ids' render two.smalti --export-id part
}

test_other_commands_take_it() {
    mkdir scenes
    flag | smalti encode - -o scenes/flag.smalti
    expect 0 $'^\t0\t0\t20\t10$' query scenes/flag.smalti
    expect 0 '^flag: 20 x 10' bench scenes/flag.smalti --backend cpu --runs 1
    smalti encode scenes/flag.smalti -o again.smalti
    smalti render scenes -o pictures/
    smalti render again.smalti
    assert_equal pictures/flag.png again.png
}

test_a_failure_leaves_the_old_file() {
    flag | smalti encode - -o kept.smalti
    cp kept.smalti before
    echo '<svg' >broken.svg
    expect 3 'broken.svg' encode broken.svg -o kept.smalti
    svg 9 9 '<image href="missing.png" width="4" height="4"/>' >lacking.svg
    expect 3 'missing.png' encode lacking.svg -o kept.smalti --strict
    cmp before kept.smalti
    expect 2 'ends in .smalti' encode broken.svg -o lacking.svg
    expect 2 'would replace the input' encode kept.smalti
}

test_a_damaged_file_is_an_error_that_names_it() {
    flag | smalti encode - -o whole.smalti
    head --bytes -5 whole.smalti >short.smalti
    expect 3 '^short.smalti: ' render short.smalti
    flag >text.smalti
    expect 3 '^text.smalti: ' render text.smalti
    [[ ! -e short.png && ! -e text.png ]]
}

run_tests
