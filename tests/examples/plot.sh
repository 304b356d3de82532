#!/usr/bin/env bash
# The state is the time, the steps of zoom and the x of the pointer.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

test_it_shows_every_point_zooms_and_resizes() {
    open_example
    press space Home
    shows 900 420 0 0 0
    press Right
    scroll 300 200 4
    shows 900 420 1 4 300
    resize 500 301
    shows 500 301 1 4 300
    press space
    expect_change wanted.png
    close_window
}

run_tests
