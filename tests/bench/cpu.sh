#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"

bench=$(realpath "$(dirname "$0")/../../bench/cpu")
export PYTHONDONTWRITEBYTECODE=1

# record SCENE KIND MICROSECONDS
record() {
    printf '{"scene": "%s", "group": "corpus", "kind": "%s", "wall_us": %s}\n' "$@"
}

test_floors_are_judged_from_the_records() {
    { record a smalti 10 && record a resvg 15 && record b smalti 10 && record b resvg 240; } >saved
    local status=0
    "$bench" --load saved >tables || status=$?
    ((status == 1))
    grep -Fq '| 2 of 2 | 6.00 | at least 5 | pass |' tables
    grep -Fq '| 2 of 2 | 1.50 | at least 2 | FAIL |' tables
    grep -Fq '| 0 of 2 | - | at least 3 | not measured |' tables
}

test_a_peer_that_draws_nothing_is_reported_and_not_counted() {
    svg 100 1 "$(rect 0 0 9 1 red)" >tiger.svg
    local status=0
    "$bench" . --smalti "$program" --resvg true --scenes tiger --parts processes --runs 1 \
        >tables 2>progress || status=$?
    ((status == 1))
    grep -Eq '^\| tiger \| [0-9]' tables
    grep -Fq 'tiger, resvg: a picture is missing' tables
    grep -Fq '| 0 of 1 | - | at least 5 | not measured |' tables
}

run_tests
