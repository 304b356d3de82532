#!/usr/bin/env bash
# The state is the text, its anchor and caret, the scroll, the chosen row, the hovered part, and
# the rows that were added.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

none=0 field=1 button=2 list=3 flower=4 stem=5

edit_the_text() {
    type_text 'Venetian rex'
    press BackSpace d
    shows 760 480 'Venetian red' 12 12 0 0 "$none"
    press Home Delete shift+Right shift+Right ctrl+x End ctrl+v shift+Left
    shows 760 480 'etian reden' 11 10 0 0 "$none"
    # The first five letters end 36 px into the text.
    drag 64 112 100 112
    shows 760 480 'etian reden' 0 5 0 0 "$field"
    type_text 'A text that is far too long for the field'
    press End
    shows 760 480 'A text that is far too long for the field reden' 47 47 0 0 "$field"
}

# The list is 280 px high, and a row 44.
use_the_list() {
    press ctrl+a
    type_text 'Jade #00a86b'
    scroll 200 300 -2
    click 200 230
    shows 760 480 'Jade #00a86b' 12 12 60 3 "$list"
    click 367 112
    shows 760 480 '' 0 0 292 12 "$button" Jade 0x00a86b
}

point_at_the_flower() {
    point 587 140
    shows 760 480 '' 0 0 292 12 "$flower" Jade 0x00a86b
    point 593 335
    shows 760 480 '' 0 0 292 12 "$stem" Jade 0x00a86b
    # Between two petals, and well inside the flower's bounds.
    point 623 124
    shows 760 480 '' 0 0 292 12 "$none" Jade 0x00a86b
}

test_the_field_the_list_hit_tests_and_a_resize() {
    open_example
    shows 760 480 '' 0 0 0 0 "$none"
    edit_the_text
    use_the_list
    point_at_the_flower
    resize 601 555
    shows 601 555 '' 0 0 217 12 "$none" Jade 0x00a86b
    close_window
}

run_tests
