#!/usr/bin/env bash
# The state is the time, the steps of zoom and the x of the pointer.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

test_it_shows_every_point_zooms_and_resizes() {
    open_example 400 200
    press space Home
    shows 400 200 0 0 0
    scroll 200 100 4
    press Right
    resize 301 171
    shows 301 171 1 4 200
    press space
    expect_change wanted.png
    close_window
}

run_tests
