#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# No file under version-1 is ever written again. Its shapes lie on whole pixels, so that they are the
# same in every pixel revision.
sample=$here/version-1

test_the_suite_passes() {
    expect 0 '^7 cases: 7 passed$' golden check "$sample/suite"
    [[ ! -s stderr ]]
}

test_the_records_of_its_goldens_are_read() {
    cp -r "$sample/suite" s
    sed -i 's/^background = white/background = red/' s/golden.ini
    svg 16 8 >s/text.svg
    expect 1 'setting background changed from white to red' golden check s text
    says 'font Boxes Regular is no longer used'
}

test_its_reports_merge() {
    expect 3 '^s/failed.svg:1:1: ' golden merge "$sample"/shard-{1,2} --report merged
    says '^changed +changed.svg: 1 of 32 pixels differ'
    says '^5 cases: 1 passed, 1 changed, 1 new, 1 missing, 1 failed$'
}

run_tests
