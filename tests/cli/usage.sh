#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_version_and_help_succeed() {
    expect 0 '^smalti [0-9]+\.[0-9]+\.[0-9]+ ' --version
    expect 0 '^ +render ' --help
    for command in render compare bench devices; do
        expect 0 "^Usage: smalti $command" "$command" --help
    done
}

test_help_lists_only_the_options_of_its_command() {
    expect 0 '-w, --width N' render --help
    [[ $(<stdout) != *--threshold* ]]
    expect 0 '--threshold N' compare --help
}

test_a_missing_or_unknown_command_is_a_usage_error() {
    expect 2 "such as 'render a.svg'" a.svg
    expect 2 'command is needed'
    expect 2 "unknown command 'paint'" paint
}

test_the_number_of_inputs_is_checked() {
    expect 2 'needs an input' render
    expect 2 "'c.png' is one input too many" compare a.png b.png c.png
    expect 2 'too many' devices a.svg
}

test_a_misspelt_option_is_named() {
    expect 2 "unknown option '--wdith'" render a.svg --wdith 4
    expect 2 "unknown option '-x'" render a.svg -x
    expect 2 '--width needs a value' render a.svg -w
    expect 2 '--strict takes no value' render a.svg --strict=yes
    expect 2 'render does not take --json' render a.svg --json
}

test_the_nearest_spelling_is_suggested() {
    expect 2 "did you mean '--width'" render a.svg --wdith=4
    expect 2 "unknown option '--wid'; did you mean '--width'" render a.svg --wid 4
    expect 2 "unknown option '--wid=4'" render a.svg --wid=4
    expect 2 "unknown option '--stri'" render --stri a.svg
    expect 2 "did you mean '--background'" render a.svg --background-color red
    expect 2 "did you mean 'render'" rendre a.svg
    expect 2 "unknown option '--banana'$" render a.svg --banana
}

test_each_manual_has_the_options() {
    expect 0 'export\\-id.*ID' manual
    expect 0 'limit are input..bytes' manual
    expect 0 "'\*--fit\[.*\(contain pad cover stretch\)'" manual zsh
    expect 0 '-l width -s w -x' manual fish
    expect 2 "not 'csh'" manual csh
}

test_bash_completes_commands_options_and_words() {
    eval "$(smalti manual bash)"
    COMP_WORDS=(smalti qu) COMP_CWORD=1
    _smalti smalti qu smalti
    [[ ${COMPREPLY[*]} == query ]]
    COMP_WORDS=(smalti golden ac) COMP_CWORD=2
    _smalti smalti ac golden
    [[ ${COMPREPLY[*]} == accept ]]
    COMP_WORDS=(smalti render --th) COMP_CWORD=2
    _smalti smalti --th render
    [[ ${COMPREPLY[*]} == --threads ]]
    COMP_WORDS=(smalti render --fit co) COMP_CWORD=3
    _smalti smalti co --fit
    [[ ${COMPREPLY[*]} == 'contain cover' ]]
}

test_a_bad_value_is_named_with_what_was_expected() {
    for value in 0 -4 1.5 4px '' 1048577 4294967297; do
        expect 2 "--width takes a whole number from 1 to 1048576, not '$value'" render a.svg -w "$value"
    done
    for value in 0 -1 nan inf 1e999 2x ''; do
        expect 2 '--zoom takes a number above 0' render a.svg -z "$value"
    done
    for value in 1,2,3 1,2,3,4,5 1,2,0,4 -1,2,3,4 '1,2,3,'; do
        expect 2 '--region takes X,Y,W,H' render a.svg --region "$value"
    done
    expect 2 'contain\|pad\|cover\|stretch' render a.svg --fit con
    expect 2 'CSS colour' render a.svg -b blurple
    expect 2 '--device' render a.svg --device 0
    expect 2 '--output' render a.svg -o ''
    expect 2 'from 0 to 255' compare a.png b.png --threshold 256
}

test_options_that_contradict_each_other_are_refused() {
    expect 2 '--zoom cannot' render a.svg -z 2 -w 10
    expect 2 '--device cannot' render a.svg --device 1 --backend cpu
    expect 2 'needs a GPU' compare a.svg --backend cpu
    expect 2 'two files takes only' compare a.png b.png -w 10
}

run_tests
