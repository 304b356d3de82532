#!/usr/bin/env bash
# $2 is a Vulkan loader that fails.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

loader=$(realpath "$2")

# Six million segments repay opening a GPU. They are out of view, and so cost no time.
heavy() {
    local shapes uses
    shapes=$(printf 'M0 0h1v1h-1z%.0s' {1..1000})
    uses=$(printf '<use href="#a" y="%s"/>' {1..1500})
    svg 2000 2000 "<defs><path id=\"a\" d=\"$shapes\"/></defs><g transform=\"translate(900)\">$uses</g>$(rect 0 0 5 5 red)"
}

with_broken_loader() {
    ln -sf "$loader" libvulkan.so.1
    LD_LIBRARY_PATH=$PWD smalti render in.svg --region 0,0,16,16 --threads 1 "$@" 2>stderr
}

test_a_gpu_that_fails_gives_a_warning_and_the_same_picture() {
    heavy >in.svg
    with_broken_loader -o auto.png --strict
    grep -q '^in.svg: warning: the GPU failed to open, so the CPU draws: out of host memory' stderr
    with_broken_loader -o cpu.png --backend cpu
    [[ ! -s stderr ]]
    cmp auto.png cpu.png
    with_broken_loader -o quiet.png --quiet
    [[ ! -s stderr ]]
}

test_a_machine_with_no_driver_gives_no_warning() {
    heavy >in.svg
    without_drivers smalti render in.svg --region 0,0,16,16 --threads 1 2>stderr
    [[ ! -s stderr ]]
}

run_tests
