#!/usr/bin/env bash
# The state is each piece and its place, from the bottom up. The reference redraws everything.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# Keeps SDL away from the desktop's message buses.
export DBUS_SESSION_BUS_ADDRESS=disabled: DBUS_SYSTEM_BUS_ADDRESS=disabled:

test_damage_alone_keeps_the_window_right_with_no_vulkan_driver() {
    without_drivers open_example 640 480
    shows 640 480 0 150 150 1 450 150 2 410 330 3 220 300
    drag 450 150 250 240
    shows 640 480 0 150 150 2 410 330 3 220 300 1 250 240
    press Up Up Right
    shows 640 480 0 150 150 2 410 330 3 220 300 1 260 220
    # The ring's hole is not part of it. The hexagon then leaves the window in part.
    drag 215 310 500 400
    drag 150 150 20 30
    shows 640 480 2 410 330 3 220 300 1 260 220 0 20 30
    resize 451 397
    shows 451 397 2 410 330 3 220 300 1 260 220 0 20 30
    drag 410 330 430 380
    shows 451 397 3 220 300 1 260 220 0 20 30 2 430 380
    close_window
}

run_tests
