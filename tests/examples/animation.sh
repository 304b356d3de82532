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

run_tests
