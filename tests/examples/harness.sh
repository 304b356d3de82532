# shellcheck shell=bash
# Sourced by the test of a windowed example, whose own arguments are it and its reference program.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../display/harness.sh"

example=$(realpath "$3")
reference=$(realpath "$4")

# open_example WIDTH HEIGHT
# A software driver's time goes with the pixels, so the tests of Vulkan windows keep them small.
open_example() {
    open_window '^smalti' "$example"
    resize "$@"
}

# shows WIDTH HEIGHT STATE...
# Waits until the window has the bytes that the CPU draws for this state.
shows() {
    "$reference" wanted.png "${scale-1}" "$@"
    expect_screen wanted.png
}
