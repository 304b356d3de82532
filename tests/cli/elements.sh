#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

two_boxes() {
    svg 100 50 '<g id="g" transform="scale(2)"><rect id="a" x="5" y="3" width="4" height="2"
        stroke="black" stroke-width="2"/><rect id="b&quot;&#9;" x="6" y="4" width="14" height="1" fill="red"/></g>
        <defs><rect id="unused" width="1" height="1"/></defs>' >in.svg
}

test_query_lists_the_page_and_each_rendered_id() {
    two_boxes
    printf '%s\t%s\t%s\t%s\t%s\n' '' 0 0 100 50 g 8 4 32 8 a 8 4 12 8 'b"?' 12 8 28 2 >wanted
    smalti query in.svg | cmp - wanted
    smalti query - --json <in.svg | tail -1 >last
    [[ $(<last) == '{"id": "b\"\u0009", "x": 12, "y": 8, "width": 28, "height": 2}' ]]
}

test_export_draws_one_element_at_its_own_size() {
    two_boxes
    smalti render in.svg --export-id a -z 2
    picture wanted.png 24 16 "$(rect 0 0 24 16 black)"
    assert_equal in.png wanted.png
    expect 3 'no element has the id "z"' render in.svg --export-id z
    expect 3 'in.svg:3:.*not rendered' render in.svg --export-id unused
}

test_crop_keeps_what_is_painted_on_the_page() {
    svg 5000 50 "$(rect 3001 40 7 99 blue)$(rect 0 0 9 9 none)" >in.svg
    smalti render in.svg --crop
    picture wanted.png 7 10 "$(rect 0 0 7 10 blue)"
    assert_equal in.png wanted.png
}

test_the_document_options_reach_the_picture() {
    picture wanted.png 1 1 "$(rect 0 0 1 1 blue)"
    svg 1 1 "<g systemLanguage='de'>$(rect 0 0 1 1 currentColor)</g>" >in.svg
    smalti render in.svg --languages fr,de --color blue
    assert_equal in.png wanted.png
    echo '@media (prefers-color-scheme: dark) {rect {fill: blue}}' >dark.css
    smalti render in.svg --languages de --stylesheet dark.css --color-scheme dark
    assert_equal in.png wanted.png
    expect 3 '^none.css: cannot read' render in.svg --stylesheet none.css
    iconv -t UTF-16LE dark.css >unmarked.css
    expect 3 '^unmarked.css: a zero byte' render in.svg --stylesheet unmarked.css
}

test_sheets_and_elements_come_from_other_files() {
    mkdir parts
    svg 9 9 '<rect id="r" width="1" height="1"/>' >parts/shapes.svg
    echo 'use {fill: blue}' >parts/look.css
    echo '<?xml-stylesheet href="parts/look.css"?>' >in.svg
    svg 1 1 '<use href="parts/shapes.svg#r"/>' >>in.svg
    smalti render in.svg --strict
    picture wanted.png 1 1 "$(rect 0 0 1 1 blue)"
    assert_equal in.png wanted.png
}

run_tests
