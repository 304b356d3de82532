#!/usr/bin/env bash
# A full disk, a closed pipe or a kill is reported, and never leaves half a file.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# As a picture and as a scene file it is larger than a pipe's buffer.
rings() {
    svg 600 600 "$(printf '<circle cx="%s" r="77" cy="9"/>' {1..1500})$(
        printf '<circle r="%s" fill="none" stroke="red"/>' {1..600..3})" >"$1"
}

# A limit on the size of files, in KiB, fails a write as a full disk does.
with_room() (
    ulimit -f "$1"
    "${@:2}"
)

# assert_failure STATUS CAUSE
assert_failure() {
    if (($1 != 3)) || ! grep -q "cannot write.*$2" messages; then
        fail "status $1: $(<messages)"
    fi
}

test_a_full_disk_leaves_the_earlier_picture_scene_file_and_difference() {
    rings in.svg
    smalti render in.svg
    picture blank.png 600 600
    mkdir out
    echo earlier | tee out/a.png >out/a.smalti
    with_room 2 expect 3 'cannot write out/a.png: File too large' render in.svg -o out/a.png
    with_room 2 expect 3 'cannot write out/new.png' render in.svg -o out/new.png
    with_room 2 expect 3 'cannot write out/a.smalti' encode in.svg -o out/a.smalti
    with_room 2 expect 3 'cannot write out/a.png' compare in.png blank.png --diff out/a.png
    [[ $(cat out/* | xargs) == 'earlier earlier' && $(find out -type f | wc -l) == 2 ]]
}

test_a_full_disk_leaves_no_half_of_a_report() {
    mkdir suite
    flag >suite/a.svg
    smalti golden accept suite
    with_room 2 expect 3 'cannot write report/index.html' golden check suite --report report
    [[ -z $(find report -type f) ]]
}

test_a_full_device_is_a_failure() {
    local words status
    flag >in.svg
    for words in 'render in.svg -o -' 'render in.svg -o /dev/stdout' 'encode in.svg -o -' --help; do
        status=0
        # shellcheck disable=SC2086 # They are meant to be split.
        smalti $words >/dev/full 2>messages || status=$?
        assert_failure "$status" 'No space left'
    done
}

test_a_closed_pipe_is_a_failure() {
    local command status
    rings in.svg
    for command in render encode; do
        status=0
        smalti "$command" in.svg -o - 2>messages | head -c 1 >start || status=$?
        assert_failure "$status" 'Broken pipe'
    done
}

test_a_fifo_and_a_link_are_written_through() {
    flag >in.svg
    mkfifo pipe.png
    ln -s target.png link.png
    cat pipe.png >piped.png &
    smalti render in.svg -o pipe.png
    wait
    smalti render in.svg -o link.png
    [[ -p pipe.png && -L link.png ]]
    cmp piped.png target.png
}

# start_writing WORD...
# Leaves the program at work on a file that has some blocks.
start_writing() {
    "$program" "$@" --backend cpu &
    until [[ -n $(find . -name '.smalti-*' -size +2) ]]; do
        kill -0 $!
        sleep 0.01
    done
}

start_a_long_render() {
    flag >in.svg
    echo earlier >in.png
    start_writing render in.svg -w 4000 -h 1000000 --fit pad --threads 1
}

# ends_by SIGNAL
ends_by() {
    local status=0
    kill -"$1" $!
    wait $! || status=$?
    [[ $(kill -l "$status") == "$1" ]]
}

test_a_kill_half_way_leaves_the_earlier_picture() {
    start_a_long_render
    ends_by KILL
    [[ $(<in.png) == earlier ]]
}

test_an_interrupted_render_leaves_no_temporary_file() {
    start_a_long_render
    ends_by TERM
    [[ $(<in.png) == earlier && $(find . -type f | wc -l) == 2 ]]
}

test_an_interrupted_accept_leaves_only_whole_goldens() {
    mkdir suite
    rings suite/a.svg
    echo "sizes = $(echo {1500..1540})" >suite/golden.ini
    start_writing golden accept suite --threads 2
    ends_by TERM
    [[ -z $(find . -name '.smalti-*') ]]
    for golden in suite/goldens/*.png; do
        [[ ! -e $golden ]] || assert_equal "$golden" "$golden"
    done
}

test_an_interruption_ends_a_write_that_is_stuck() {
    rings in.svg
    mkfifo pipe.png
    "$program" render in.svg -w 2000 -o pipe.png &
    exec {reader}<pipe.png
    read -r -N 1 -u "$reader"
    ends_by TERM
}

test_no_file_takes_the_place_of_a_closed_standard_error() {
    start_a_long_render 2>&-
    local target
    target=$(readlink "/proc/$!/fd/2")
    ends_by TERM
    [[ $target == /dev/null ]]
}

run_tests
