#!/usr/bin/env bash
# The state is the time and the pointer.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

skip_without_vulkan

test_it_runs_pauses_follows_the_pointer_and_resizes() {
    open_example
    press space Home
    shows 640 480 0 -1 -1
    press Right Right
    point 500 120
    shows 640 480 2 500 120
    resize 333 251
    shows 333 251 2 500 120
    press space
    expect_change wanted.png
    close_window
}

run_tests
