#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

make_mixed_suite() {
    make_suite {1..9}.svg $'odd\xff"\n.svg'
    square s/2.svg "$(dot 0 0 red)"
    square s/7.svg "$(dot 3 1 blue)"
    square s/new.svg
    rm s/5.svg s/odd*
}

check_shards() {
    local i
    for i in 1 2 3; do
        smalti golden check s --shard "$i/3" --report "shard-$i" >log || (($? == 1))
    done
}

test_merged_shards_equal_one_run() {
    make_mixed_suite
    expect 1 '^11 cases: 6 passed, 2 changed, 1 new, 2 missing$' golden check s --report whole
    check_shards
    expect 1 '^11 cases: 6 passed, 2 changed, 1 new, 2 missing$' golden merge shard-{3,1,2} --report merged
    diff --recursive --exclude '*.png' whole merged
    diff <(ls whole/golden-images) <(ls merged/golden-images)
    for image in whole/golden-images/*; do
        assert_equal "$image" "merged/${image#whole/}"
    done
}

test_shards_that_make_no_whole_run_are_refused() {
    make_mixed_suite
    check_shards
    expect 3 'shard 2/3 is not given' golden merge shard-{1,3} --report merged
    expect 3 'the same shard' golden merge shard-{1,2,2,3} --report merged
    expect 2 'would replace' golden merge shard-{1,2,3} --report shard-1/
    expect 3 '^shard-1/results.json: .*input-bytes' golden merge shard-* --report merged --limit input-bytes=99
    cp shard-2/results.json whole.json
    head -n 5 whole.json >shard-2/results.json
    expect 3 '^shard-2/results.json:6:1: damaged results' golden merge shard-* --report merged
    sed 's/"version": 1/"version": 2/' whole.json >shard-2/results.json
    expect 3 'version 2, and need a newer' golden merge shard-* --report merged
    sed '0,/"index"/{/"index"/d}' whole.json >shard-2/results.json
    expect 3 'each of the 11 cases once' golden merge shard-* --report merged
    mv s/new.svg s/newer.svg
    smalti golden check s --shard 2/3 --report shard-2 >log || (($? == 1))
    expect 3 'its list of cases is not that of' golden merge shard-* --report merged
    [[ ! -e merged/junit.xml ]]
}

test_an_empty_shard_passes_and_merges() {
    make_suite a.svg
    check_shards
    expect 0 '^1 case: 1 passed$' golden merge shard-* --report merged
}

# The CRC-32 of "a" is e8b7be43, of "b" 71beeff9 and of "c" 06b9df6f, which leave 0, 2 and 0 by 3.
test_a_file_of_a_batch_stays_in_its_shard() {
    square in/a.svg
    square in/b.svg
    smalti render in -o first/ --shard 1/3
    smalti render in -o second/ --shard 2/3
    smalti render in -o third/ --shard 3/3
    [[ $(echo ./*/*.png) == './first/a.png ./third/b.png' ]]
    square in/c.svg
    smalti render "$PWD/in" -o again/ --shard 1/3
    [[ $(ls again) == $'a.png\nc.png' ]]
}

run_tests
