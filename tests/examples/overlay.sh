#!/usr/bin/env bash
# The state is the time.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

test_the_overlay_lies_on_the_programs_own_picture_through_a_resize() {
    open_example 280 180
    press space Home
    shows 280 180 0
    resize 203 211
    shows 203 211 0
    press space
    expect_change wanted.png
    close_window
}

run_tests
