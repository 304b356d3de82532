#!/usr/bin/env bash
# The first program of docs/embedding.md, which is $3.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../display/harness.sh"

hello=$(realpath "$3")
skip_without_vulkan

shows_card() {
    picture wanted.png "$1" "$2" "$(rect 0 0 "$1" "$2" white)
        <rect x='20' y='20' width='$(($1 - 40))' height='$(($2 - 40))' rx='24' fill='#2b6cb0'/>"
    expect_screen wanted.png
}

test_the_card_follows_the_size_of_the_window() {
    open_window '^smalti' "$hello"
    shows_card 400 300
    resize 257 411
    shows_card 257 411
    close_window
}

run_tests
