# shellcheck shell=bash
# Sourced by a test of windows, which smalti_register_window_test runs. It adds to the command line's
# harness an X server of the script's own, and functions for one window at a time. No function
# sleeps for a set time: each waits for what it expects.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../cli/harness.sh"

window_tool=$(realpath "$2")
evidence=$PWD
patience_s=${SMALTI_WINDOW_PATIENCE:-240} # A software driver may first have to compile shaders.
window=
window_pid=

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo 'skipped: Xvfb and xdotool are needed'
    exit 77
fi

start_display() {
    local number announcement
    exec {announcement}< <(exec Xvfb -displayfd 3 -nolisten tcp -noreset -extension GLX \
        -screen 0 1600x1200x24 3>&1 >/dev/null 2>&1)
    display_pid=$!
    read -r -u "$announcement" number || fail 'Xvfb did not start'
    trap 'kill "$display_pid"' EXIT
    export DISPLAY=:$number
    unset WAYLAND_DISPLAY
}

skip_without_vulkan() {
    if [[ -z $(smalti devices) ]]; then
        echo 'skipped: there is no Vulkan device'
        exit 77
    fi
}

is_running() {
    kill -0 "$window_pid" 2>/dev/null
}

# Leaves the last pictures in the folder that the test was started in.
give_up() {
    local file
    for file in screen.png "${wanted-}"; do
        [[ ! -f $file ]] || cp "$file" "$evidence/${name-window}-$(basename "$file")"
    done
    fail "$*; see $evidence/${name-window}-*.png"$'\n'"$(cat attempt.log window.log)"
}

# wait_until COMMAND...
# Repeats the command until it succeeds. Fails at once if the window's program has ended.
wait_until() {
    local start=$SECONDS
    until "$@" >attempt.log 2>&1; do
        is_running || give_up "the program ended before: $*"
        ((SECONDS - start < patience_s)) || give_up "gave up waiting for: $*"
        sleep "$((SECONDS - start > 2 ? 300 : 20))e-3" # A long wait leaves the program the processors.
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --limit 1 --name "$1")
}

# open_window TITLE_PATTERN PROGRAM WORD...
# Starts the program, which must not be a shell function, and gives its window the keyboard. The
# pointer starts outside it. What the program prints goes to window.log.
open_window() {
    xdotool mousemove 1599 1199
    "${@:2}" >window.log 2>&1 &
    window_pid=$!
    trap '! is_running || kill -KILL "$window_pid"' EXIT
    wait_until find_window "$1"
    xdotool windowfocus "$window"
}

# await_exit [STATUS]
# The program must end with this status, or 0, and with no word from the validation layer.
# shellcheck disable=SC2120
await_exit() {
    local status=0 deadline=$((SECONDS + patience_s))
    while is_running; do
        ((SECONDS < deadline)) || give_up 'the program did not end'
        sleep 0.02
    done
    wait "$window_pid" || status=$?
    ((status == ${1-0})) || give_up "the program ended with status $status"
    ! grep -Eq 'VUID-|UNASSIGNED-|SYNC-|Validation [A-Z]' window.log ||
        give_up 'the validation layer spoke'
}

# close_window [STATUS]
# As the close button does. Every test ends with this or with await_exit.
# shellcheck disable=SC2120
close_window() {
    "$window_tool" close "$window"
    await_exit "${1-0}"
}

# press KEY...
# Takes X's names, such as a, Right, plus or ctrl+s. GLFW drops a second press in the same millisecond.
press() {
    xdotool key --delay 4 "$@"
}

type_text() {
    xdotool type --delay 4 -- "$1"
}

# point X Y
point() {
    xdotool mousemove --window "$window" "$1" "$2"
}

# click X Y
click() {
    xdotool mousemove --window "$window" "$1" "$2" click --delay 0 1
}

# drag X Y TO_X TO_Y
drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 \
        mousemove --window "$window" "$3" "$4" mouseup 1
}

# scroll X Y NOTCHES
# A positive number turns the wheel up.
scroll() {
    xdotool mousemove --window "$window" "$1" "$2" \
        click --delay 0 --repeat "${3#-}" "$(($3 > 0 ? 4 : 5))"
}

# resize WIDTH HEIGHT
resize() {
    xdotool windowsize "$window" "$1" "$2"
}

# screenshot FILE [X,Y,W,H]
screenshot() {
    "$window_tool" screenshot "$window" "$@"
}

# compare_screen STATUS FILE [X,Y,W,H] [COMPARE_OPTION...]
compare_screen() {
    local region=() options=("${@:3}") status=0
    if [[ ${3-} == [0-9]* ]]; then
        region=("$3")
        options=("${@:4}")
    fi
    screenshot screen.png "${region[@]}" || return
    smalti compare screen.png "$2" "${options[@]}" || status=$?
    ((status == $1))
}

# expect_screen FILE [X,Y,W,H] [COMPARE_OPTION...]
# Waits until the window, or that part of it, equals the opaque picture in the file.
expect_screen() {
    local wanted=$1
    wait_until compare_screen 0 "$@"
}

# expect_change FILE [X,Y,W,H] [COMPARE_OPTION...]
# Waits until it differs, and leaves what it then shows in screen.png.
expect_change() {
    wait_until compare_screen 1 "$@"
}

has_title() {
    local title
    title=$(xdotool getwindowname "$window") && echo "$title" && [[ $title =~ $1 ]]
}

# expect_title PATTERN
expect_title() {
    wait_until has_title "$1"
}

# expect_output PATTERN
expect_output() {
    wait_until grep -Eq -- "$1" window.log
}

start_display
