#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# refuses PATTERN LINE...
refuses() {
    printf '%s\n' "${@:2}" >s/golden.ini
    expect 3 "^s/golden.ini:$1" golden check s
}

test_settings_draw_what_the_options_of_render_draw() {
    mkdir s
    svg 20 10 '<rect class="c" width="9.5" height="5" fill="currentColor"/>' >s/a.svg
    echo '.c { stroke: red }' >s/a.css
    printf '%s\n' 'width = 30' 'height = 30' 'fit = pad' 'background = #fe9' 'color = teal' \
        'aa = none' 'stylesheet = a.css' >s/golden.ini
    expect 0 '1 accepted' golden accept s
    smalti render s/a.svg -o a.png -w 30 -h 30 --fit pad -b '#fe9' --color teal --aa none \
        --stylesheet s/a.css
    assert_equal a.png s/goldens/a.svg.png
    sed -i 's/#fe9/white/' s/golden.ini
    expect 1 '^ +setting background changed from #fe9 to white$' golden check s
}

test_a_later_section_replaces_the_size() {
    mkdir s
    printf '%s\n' 'sizes = 16, 32' '[b*]' 'zoom = 3' '[a.svg@32]' 'skip = yes' >s/golden.ini
    make_suite a.svg b.svg
    [[ $(ls s/goldens) == $'a.svg@16.png\nb.svg.png' ]]
    assert_size s/goldens/a.svg@16.png 16x8
    assert_size s/goldens/b.svg.png 24x12
}

test_a_tolerance_holds_only_for_its_cases() {
    make_suite a.svg b.svg c.svg d.svg
    for name in a b c d; do
        square "s/$name.svg" "$(dot 1 1 '#020000')$(dot 6 3 '#030000')"
    done
    printf '%s\n' '[a]' 'threshold = 3' '[b]' 'ignore = 1,1,1,1' 'ignore = 6,3,1,1' \
        '[c]' 'threshold = 2' 'allowed-pixels = 1' >s/golden.ini
    expect 1 '^4 cases: 3 passed, 1 changed$' golden check s
    says '^changed +d.svg: 2 of 32 pixels differ, by up to 3 of 255, within 1,1,6,3$'
    printf '%s\n' 'allowed-pixels = 1' '[a]' 'threshold = 1' '[b]' 'ignore = 0,0,1,1' >s/golden.ini
    expect 1 '4 changed' golden check s
}

test_the_golden_of_a_skipped_case_is_left_alone() {
    make_suite a.svg b.svg
    echo '<svg' >s/b.svg
    printf '%s\n' '[b.svg]' 'skip = yes' '[typo]' 'skip = yes' >s/golden.ini
    expect 0 '^1 case: 1 passed$' golden check s
    says '^s/golden.ini:3:1: warning: this section matches no case$' stderr
    smalti golden prune s --delete --quiet
    [[ -f s/goldens/b.svg.png ]]
}

test_the_file_is_read_as_people_save_it() {
    mkdir s
    printf '%s\n' 'sizes = 16,32' 'background = #fff' '[my icon.svg]' 'crop = yes' 'zoom = 2' >clean
    cp clean s/golden.ini
    make_suite a.svg 'my icon.svg'
    { printf '\xef\xbb\xbf' && sed 's/$/ \r/' clean; } >windows
    tr '\n' '\r' <clean | head -c -1 >old-mac
    iconv -f UTF-8 -t UTF-16LE <windows >utf-16
    printf '%s\n' '; Sizes' $'\tSizes:16  32 # two' '' 'BACKGROUND="#fff" ; white' \
        '[ “my icon.svg” ] # big' '--crop = True' $'zoom\xc2\xa0= \'2\'' >typed
    for variant in windows old-mac utf-16 typed; do
        cp "$variant" s/golden.ini
        expect 0 '^3 cases: 3 passed$' golden check s
    done
}

test_a_style_sheet_may_be_utf_16() {
    square s/a.svg
    echo 'rect { fill: red }' | iconv -t UTF-16 >s/a.css
    echo 'stylesheet = a.css' >s/golden.ini
    picture red.png 8 4 "$(rect 0 0 8 4 red)"
    expect 0 '1 accepted' golden accept s
    assert_equal red.png s/goldens/a.svg.png
    smalti render s/a.svg --stylesheet s/a.css -o a.png
    assert_equal red.png a.png
}

test_sections_hold_in_the_order_of_the_file() {
    mkdir s
    printf '[%s]\nwidth = %s\n' d/b.svg 10 'd/*' 20 '*c.svg' 30 d/a 40 d/e/ 50 '?/e/g*' 60 >s/golden.ini
    make_suite d/{a,b,c,e/f,e/g}.svg da.svg
    for pair in d/a=40x20 d/b=20x10 d/c=30x15 d/e/f=50x25 d/e/g=60x30 da=8x4; do
        assert_size "s/goldens/${pair%=*}.svg.png" "${pair#*=}"
    done
}

test_settings_that_are_not_read_give_a_warning() {
    make_suite d/a.svg
    echo 'zoom = 2' | tee s/d/golden.ini >s/Golden.ini.txt
    expect 0 '1 passed' golden check s
    says '^s/d/golden.ini: warning: this is not read' stderr
    says '^s/Golden.ini.txt: warning' stderr
}

test_a_fault_is_named_with_its_line() {
    square s/a.svg
    refuses "2:1: unknown setting 'treshold'; did you mean 'threshold'" '# one' 'treshold = 1'
    refuses "1:13: threshold takes a whole number from 0 to 255, not '1%'" 'threshold = 1%'
    refuses '1:.* yes or no' 'strict = maybe'
    refuses '1:.*sizes takes' 'sizes ='
    refuses "1:1: expected 'setting = value'" 'zoom 2'
    refuses '1:1: .*must end with ]' '[a.svg'
    refuses '2:1: zoom is given twice' 'zoom = 1' 'zoom = 2'
    refuses '2:1: zoom cannot be given with width' 'width = 1' 'zoom = 2'
    refuses '2:1: zoom cannot be set for one size' '[a.svg@16]' 'zoom = 2'
    refuses '2:1: font-dir holds for the whole suite' '[a]' 'font-dir = .'
    refuses '1:.*cannot read s/my fonts' 'font-dir = my fonts'
    refuses "1:.*version 1, not '2'" 'version = 2'
    printf 'zoom = 2\n\0' >s/golden.ini
    expect 3 '^s/golden.ini:2:1: a zero byte' golden check s
}

test_a_comment_needs_no_space_after_its_sign() {
    mkdir s
    svg 8 4 '<rect systemLanguage="de" width="4" height="4"/>' >'s/a # b.svg'
    printf '%s\n' 'languages = de ;German' '[a # b.svg] #one' 'zoom = 2 #(twice)' \
        'background = #00f #blue' >s/golden.ini
    expect 0 '1 accepted' golden accept s
    picture wanted.png 16 8 "$(rect 0 0 16 8 blue)$(rect 0 0 8 8 black)"
    assert_equal wanted.png 's/goldens/a # b.svg.png'
    refuses "1:.*, not 'mix\\(a #b\\)'" 'background = mix(a #b) #c'
}

run_tests
