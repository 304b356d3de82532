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

test_a_kill_half_way_leaves_the_earlier_picture() {
    flag >in.svg
    echo earlier >in.png
    "$program" render in.svg -w 4000 -h 1000000 --fit pad --backend cpu --threads 1 &
    until [[ -n $(find . -type f -size +2) ]]; do
        kill -0 $!
        sleep 0.01
    done
    kill -KILL $!
    wait $! || (($? == 128 + 9))
    [[ $(<in.png) == earlier ]]
}

run_tests
