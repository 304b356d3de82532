#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

if ! command -v convert >/dev/null; then
    echo 'skipped: ImageMagick is needed'
    exit 77
fi

# save FILE DEPTH COLOR_TYPE SPOT [OPTION...]
# Grey, with this colour at 5,2.
save() {
    convert -size 8x4 xc:'#808080' -fill "$4" -draw 'point 5,2' -define png:bit-depth="$2" \
        -define png:color-type="$3" "${@:5}" "$1"
    [[ $(od -An -tu1 -j24 -N2 "$1" | xargs) == "$2 $3" ]]
}

test_a_png_of_any_kind_is_compared_by_its_pixels() {
    mkdir s
    save s/a.png 8 6 '#202020'
    expect 0 '1 accepted' golden accept s
    for kind in 8,0 8,2 8,3 8,4 16,0 16,6; do
        save s/a.png "${kind%,*}" "${kind#*,}" '#202020' -interlace PNG
        expect 0 '1 passed' golden check s
        save s/a.png "${kind%,*}" "${kind#*,}" '#212121'
        expect 1 ' 1 of 32 pixels differ, by up to 1 of 255, within 5,2,1,1$' golden check s
    done
}

test_rounding_16_bits_gives_a_warning_unless_there_is_a_threshold() {
    mkdir s
    save s/deep.png 16 2 red
    save s/plain.png 8 2 red
    expect 0 '2 accepted' golden accept s
    [[ $(<stderr) == 's/deep.png: warning: its 16 bits a channel are rounded to 8 to be compared' ]]
    echo 'threshold = 1' >s/golden.ini
    expect 0 '2 passed' golden check s
    [[ ! -s stderr ]]
}

test_a_golden_may_be_saved_again_and_a_gamma_that_changes_it_is_named() {
    mkdir s
    local golden=s/goldens/a.svg.png
    svg 8 4 "$(rect 0 0 8 4 '#808080')$(dot 5 2 '#202020')" >s/a.svg
    expect 0 '1 accepted' golden accept s
    for kind in 8,0 8,3 8,4 16,6; do
        save "$golden" "${kind%,*}" "${kind#*,}" '#202020' -interlace PNG
        expect 0 '1 passed' golden check s
    done
    save "$golden" 8 2 '#212121'
    expect 1 'has no record' golden check s
    [[ $(<stdout) != *gamma* ]]
    save "$golden" 8 2 '#202020' -set gamma 0.55556
    expect 1 '^ +another program gave the golden a gamma' golden check s
}

run_tests
