#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

fonts=$project/tests/text/fonts

make_text() {
    mkdir -p s
    svg 40 20 '<text y="16" font-family="Boxes">AB</text>' >s/a.svg
}

test_the_systems_fonts_are_used_only_when_asked_for() {
    make_text
    printf '<fontconfig><dir>%s</dir><cachedir>%s</cachedir></fontconfig>' "$fonts" "$PWD" >fonts.conf
    export FONTCONFIG_FILE=$PWD/fonts.conf
    expect 3 '^s/a.svg: the suite has no font' golden accept s --quiet
    expect 3 'no font' golden check s
    says 'system-fonts = yes'
    [[ ! -e s/goldens ]]
    echo 'system-fonts = yes' >s/golden.ini
    expect 0 '1 accepted' golden accept s
    grep -aq 'font Boxes Regular' s/goldens/a.svg.png
}

test_a_difference_names_the_font_that_changed() {
    make_text
    mkdir s/fonts
    cp "$fonts/boxes.ttf" "$fonts/scripts/hebrew.ttf" s/fonts
    expect 0 '1 accepted' golden accept s
    rm s/fonts/*
    cp "$fonts/boxes.otf" s/fonts
    expect 0 '1 passed' golden check s
    echo 'zoom = 2' >s/golden.ini
    expect 1 '^ +font Boxes Regular changed from 1.000 \([0-9a-f]{8}\) to 1.000 \(' golden check s
    [[ $(<stdout) != *Hebrew* && $(<stdout) != *'source file'* ]]
}

run_tests
