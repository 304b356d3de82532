#!/usr/bin/env bash
# The state is the text, its anchor and caret, the scroll, the chosen row, the hovered part, and
# the rows that were added.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

none=0 field=1 button=2 list=3 flower=4 stem=5

edit_the_text() {
    type_text 'Venetian rex'
    press BackSpace d Home Delete shift+Right shift+Right ctrl+x End ctrl+v shift+Left
    shows 560 300 'etian reden' 11 10 0 0 "$none"
    # The first five letters end 36 px into the text.
    drag 64 112 100 112
    shows 560 300 'etian reden' 0 5 0 0 "$field"
    type_text 'Too long for the field'
    press End
    shows 560 300 'Too long for the field reden' 28 28 0 0 "$field"
}

# The list's top is at 148. It is 100 px high, and a row 44.
use_the_list() {
    press ctrl+a
    type_text 'Jade #00a86b'
    scroll 150 200 -2
    click 150 230
    shows 560 300 'Jade #00a86b' 12 12 60 3 "$list"
    click 250 112
    shows 560 300 '' 0 0 472 12 "$button" Jade 0x00a86b
}

point_at_the_flower() {
    point 429 108
    shows 560 300 '' 0 0 472 12 "$flower" Jade 0x00a86b
    point 429 210
    shows 560 300 '' 0 0 472 12 "$stem" Jade 0x00a86b
    # Between two petals, and well inside the flower's bounds.
    point 445 100
    shows 560 300 '' 0 0 472 12 "$none" Jade 0x00a86b
}

test_the_field_the_list_hit_tests_a_resize_and_the_blink() {
    open_example 560 300
    press F2
    edit_the_text
    use_the_list
    point_at_the_flower
    resize 481 333
    shows 481 333 '' 0 0 439 12 "$none" Jade 0x00a86b
    press F2
    expect_change wanted.png
    close_window
}

run_tests
