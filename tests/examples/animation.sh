#!/usr/bin/env bash
# The state is the time and the pointer.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

test_it_runs_pauses_and_follows_the_pointer_on_a_dense_screen() {
    local scale=1.5
    "$window_tool" resources 0 'Xft.dpi: 144'
    open_example 240 180
    press space Home
    shows 240 180 0 -1 -1
    press Right Right
    point 180 45
    resize 211 151
    shows 211 151 2 120 30
    press space
    expect_change wanted.png
    close_window
}

# The delays put some of the resizes among the program's questions about its size.
test_a_resize_just_after_a_move_does_not_shift_the_pointer() {
    local delay_us width=200
    "$window_tool" resources 0 'Xft.dpi: 96'
    open_example "$width" 150
    press space Home
    shows "$width" 150 0 -1 -1
    for delay_us in {000..300..20}; do
        ((width += 5))
        xdotool mousemove --window "$window" $((width - 50)) 40 sleep "0.000$delay_us" \
            windowsize "$window" "$width" 150
        shows "$width" 150 0 $((width - 50)) 40
    done
    close_window
}

run_tests
