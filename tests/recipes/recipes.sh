#!/usr/bin/env bash
# Runs the recipes of docs/many-machines.md, with this machine as the only host.
# Usage: recipes.sh SMALTI SOURCE_FOLDER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"

page=$(realpath "$2/docs/many-machines.md")

# run_recipe NUMBER [SED_SCRIPT]
run_recipe() {
    awk -v wanted="$1" '/^```/ { inside = /sh$/ && ++count == wanted; next } inside' "$page" |
        sed "${2-}" >recipe.sh
    echo : >hosts
    PATH=$(dirname "$program"):$PATH PARALLEL_HOME=$PWD bash -euo pipefail recipe.sh
}

test_the_shards_of_a_batch_make_up_the_batch() {
    mkdir icons
    local i
    for i in {1..12}; do
        svg 16 16 "$(rect "$i" 1.5 3 "$i" teal)" >"icons/icon $i.svg"
    done
    run_recipe 1
    smalti render icons -o whole/ --width 256
    diff <(ls whole) <(ls out)
    for i in {1..12}; do
        assert_equal "whole/icon $i.png" "out/icon $i.png"
    done
}

# The first band is opaque and the others are not. A blur and a pattern cross their edges.
test_joined_bands_equal_the_whole_picture() {
    svg 60 40 "
        <pattern id='dots' width='7' height='7' patternUnits='userSpaceOnUse'>
        <circle cx='3' cy='3' r='2.5' fill='#08f8'/></pattern>
        $(rect 0 0 60 11 gold)$(rect 1 1 58 38 'url(#dots)')
        <circle cx='30' cy='20' r='12' fill='crimson' style='filter: blur(2px)'/>" >map.svg
    run_recipe 2 's/^width=.*/width=600 height=400 rows=103/'
    [[ $(find bands -name '*.png' | wc -l) == 4 ]]
    smalti render map.svg --width 600 -o whole.png
    assert_equal whole.png map.png
}

run_tests
