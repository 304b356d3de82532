#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

guide=$project/docs/golden.md

# blocks LANGUAGE
blocks() {
    awk -v fence="\`\`\`$1" '$0 == "```" { inside = 0 } inside; $0 == fence { inside = 1 }' "$guide"
}

# Runs each command of a transcript, and prints the transcript that it gives.
replay() {
    local line status=0
    while IFS= read -r line; do
        [[ $line == '$ '* ]] || continue
        echo "$line"
        if [[ $line == '$ echo $?' ]]; then
            echo "$status"
        else
            status=0
            eval "${line#$ }" 2>&1 || status=$?
        fi
    done
}

test_the_commands_of_the_guide_do_what_it_says() {
    blocks console >expected
    (($(grep -c '^\$ smalti' expected) >= 4))
    replay <expected >actual
    diff -u expected actual
    eval "$(blocks sh)" >log
    eval "$(blocks yaml | sed -n 's/^ *- run: smalti /smalti /p')" >log
    [[ -f golden-report/junit.xml && -f whole/junit.xml && -f report/junit.xml ]]
}

test_its_settings_file_is_valid() {
    square s/charts/sales.svg
    square s/logo.svg
    picture s/photo.png 2 2
    mkdir s/parts
    picture s/parts/linked.png 2 2
    blocks ini >s/golden.ini
    expect 0 '0 passed, 4 accepted' golden accept s
    [[ ! -s stderr ]]
}

run_tests
