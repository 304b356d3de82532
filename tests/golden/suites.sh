#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_one_level_in_one_pixel_fails_and_is_placed() {
    make_suite a.svg
    expect 0 '^1 case: 1 passed$' golden check s
    square s/a.svg "$(dot 5 2 '#000100')"
    expect 1 '^changed +a.svg: 1 of 32 pixels differ, by up to 1 of 255, within 5,2,1,1$' golden check s
    says '^ +source file changed from [0-9a-f]{8} to'
}

test_check_tells_five_outcomes_apart_and_writes_no_golden() {
    make_suite same.svg changed.svg gone.svg broken.svg
    square s/changed.svg "$(dot 0 0 red)"
    square s/new.svg
    rm s/gone.svg
    echo '<svg' >s/broken.svg
    list_goldens >before
    SMALTI_GOLDEN_ACCEPT=1 expect 3 '^s/broken.svg:1:1: ' golden check s
    says '^5 cases: 1 passed, 1 changed, 1 new, 1 missing, 1 failed$'
    expect 1 '^changed ' golden check s changed.svg
    expect 1 '^new +new.svg$' golden check s new.svg
    expect 1 '^missing +gone.svg' golden check s gone.svg
    list_goldens | diff before -
}

test_accept_writes_only_the_named_goldens_that_differ() {
    make_suite a.svg b.svg c.svg
    square s/a.svg '<!-- the same pixels -->'
    square s/b.svg "$(dot 0 0 red)"
    square s/c.svg "$(dot 0 0 red)"
    list_goldens | grep -v b.svg >before
    expect 0 '^2 cases: 1 passed, 1 accepted$' golden accept s a.svg b.svg
    list_goldens | grep -v b.svg | diff before -
    expect 1 '2 passed, 1 changed' golden check s
    smalti render s/b.svg -o b.png
    assert_equal b.png s/goldens/b.svg.png
}

test_a_case_is_named_by_its_file_stem_folder_or_path() {
    make_suite a.svg ab.svg d/a.svg d/e/f.svg 'a*.svg' a.svg.svg
    expect 0 '^1 case:' golden check s a.svg
    expect 0 '^1 case:' golden check s a
    expect 0 '^1 case:' golden check s 'a*.svg'
    expect 0 '^1 case:' golden check s s/d/a.svg
    expect 0 '^2 cases' golden check s/ s/d/
    expect 0 '^3 cases' golden check s d ab
}

test_a_filter_is_a_part_of_a_name_or_a_pattern() {
    make_suite arrow.svg narrow.svg d/bow.svg
    expect 0 '^2 cases' golden check s --filter arrow
    expect 0 '^1 case:' golden check s --filter 'arrow*'
    expect 0 '^2 cases' golden check s --filter 'd/*' --filter narrow
}

test_matching_no_case_is_never_a_pass() {
    mkdir empty
    expect 3 '^empty: the suite holds no' golden check empty
    expect 3 '^absent: cannot read the folder' golden check absent
    make_suite a.svg
    expect 3 "no case matches 'zebra'" golden check s --filter zebra
    square s/a.svg "$(dot 0 0 red)"
    expect 3 "no case matches 'b'" golden accept s a b
    expect 1 '1 changed' golden check s
    rm s/a.svg
    expect 3 'holds no' golden prune s --delete
    [[ -f s/goldens/a.svg.png ]]
}

test_pictures_and_scene_files_are_cases() {
    mkdir s
    square a.svg
    smalti render a.svg -o s/shot.png
    smalti encode a.svg -o s/scene.smalti
    gzip <a.svg >s/packed.svgz
    expect 0 '3 accepted' golden accept s
    assert_equal s/goldens/scene.smalti.png s/shot.png
    smalti render a.svg -o s/shot.png --compression small
    expect 0 '3 passed' golden check s
    smalti render a.svg -o s/shot.png -z 2
    expect 1 'shot.png: the sizes differ: 8 x 4 and 16 x 8' golden check s
    truncate -s -5 s/scene.smalti s/shot.png
    expect 3 '^s/scene.smalti: ' golden check s
    says '^s/shot.png: damaged PNG' stderr
}

test_names_may_have_capitals_spaces_and_accents() {
    mkdir s
    square 's/été 1/A.SVG'
    picture s/B.PNG 2 2
    expect 0 '2 accepted' golden accept s
    expect 0 '^2 cases: 2 passed$' golden check s 'été 1/A' B
    rm s/B.PNG
    expect 1 '^missing +B.PNG' golden check s
}

test_a_checkout_with_windows_line_ends_is_no_cause() {
    mkdir s
    svg 8 4 $'\n<path d="M0 0\nh8v4z"/>' >s/a.svg
    echo 'path { fill: red }' >s/a.css
    echo 'stylesheet = a.css' >s/golden.ini
    expect 0 '1 accepted' golden accept s
    sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' s/a.*
    expect 0 '1 passed' golden check s
    echo 'zoom = 2' >>s/golden.ini
    expect 1 'setting zoom is new' golden check s
    [[ $(<stdout) != *'changed from'* ]]
}

test_a_case_that_git_lfs_has_not_fetched_says_so() {
    mkdir s
    echo 'version https://git-lfs.github.com/spec/v1' | tee s/a.png >s/b.smalti
    expect 3 '^s/a.png: .*git lfs pull' golden accept s
    says '^s/b.smalti: .*git lfs pull' stderr
}

test_the_hints_take_no_case_that_was_not_listed() {
    make_suite a.svg b.svg d/c.svg d/gone.svg gone.svg
    for name in a b d/c; do
        square "s/$name.svg" "$(dot 0 0 red)"
    done
    rm s/gone.svg s/d/gone.svg
    expect 1 'accept --shard 1/1 s$' golden check s --shard 1/1
    expect 1 '^3 cases' golden check s a d b --filter a.svg --filter 'd/*'
    eval "$(sed -n 's/^To \(accept\|delete\)[^:]*: //p' stdout)" >log
    expect 1 '^4 cases: 2 passed, 1 changed, 1 missing$' golden check s
}

test_a_damaged_golden_is_an_error_and_is_not_replaced() {
    make_suite a.svg
    local golden=s/goldens/a.svg.png
    cp "$golden" whole.png
    head -c -20 whole.png >"$golden"
    expect 3 "^$golden: damaged PNG" golden check s
    expect 3 "^$golden: damaged PNG.*delete it" golden accept s
    LC_ALL=C sed 's/source file/sauce  file/' whole.png >"$golden"
    expect 3 "^$golden: damaged PNG" golden check s
    echo 'version https://git-lfs.github.com/spec/v1' >"$golden"
    expect 3 'git lfs pull' golden check s
    ln -sf nowhere "$golden"
    expect 3 "^$golden: " golden check s
}

# The limit on a file's size ends a write in the middle. A kill would also leave the hidden file.
test_a_failed_accept_leaves_the_old_golden_whole() {
    make_suite a.svg
    cp s/goldens/a.svg.png old.png
    cp "$project/assets/demo.svg" s/a.svg
    echo 'width = 200' >s/golden.ini
    (ulimit -f 4 && expect 3 'File too large' golden accept s)
    head -c 50 old.png >s/goldens/.smalti-0123456789abcdef
    cmp old.png s/goldens/a.svg.png
    expect 1 '^1 case: 0 passed, 1 changed$' golden check s
}

test_prune_deletes_only_when_told_and_only_goldens() {
    make_suite a.svg d/b.svg c.svg
    rm s/d/b.svg s/c.svg
    cp s/goldens/a.svg.png s/goldens/logo.png
    expect 0 'missing' golden accept s
    expect 0 . golden prune s
    [[ $(<stdout) == $'s/goldens/c.svg.png\ns/goldens/d/b.svg.png' && -f s/goldens/c.svg.png ]]
    expect 0 '^deleted s/goldens/d/b.svg.png$' golden prune s d --delete
    [[ $(ls s/goldens) == $'a.svg.png\nc.svg.png\nlogo.png' ]]
}

test_prune_leaves_the_goldens_of_other_suites() {
    make_suite a.svg
    square t/b.svg
    expect 2 'not above them' golden prune t --goldens . --delete
    smalti golden prune t --goldens s --delete
    [[ -f s/goldens/a.svg.png ]]
}

test_goldens_may_lie_elsewhere() {
    square s/a.svg
    expect 1 'accept --goldens s/kept s$' golden check s --goldens s/kept
    expect 0 '1 accepted' golden accept s --goldens s/kept
    expect 0 '^1 case: 1 passed$' golden check s --goldens s/kept
    expect 2 'apart from the cases' golden accept s --goldens s/
}

test_a_report_is_no_case_and_replaces_only_a_report() {
    make_suite a.svg
    square s/a.svg "$(dot 0 0 red)"
    expect 1 '^1 case:' golden check s --report s/report
    expect 1 '^1 case:' golden check s
    smalti golden accept s >log
    expect 0 '1 passed' golden check s --report s/report
    [[ -z $(ls s/report/golden-images) ]]
    expect 3 'no case matches' golden check s --filter zebra --report s/report
    [[ ! -e s/report/junit.xml ]]
    echo mine >index.html
    expect 3 'index.html: a report would replace' golden check s --report .
    [[ $(<index.html) == mine ]]
}

test_a_wrong_command_line_is_a_usage_error() {
    expect 2 'needs an action' golden
    expect 2 "did you mean 'check'" golden chekc s
    expect 2 'needs a folder' golden check
    expect 2 'check does not take --delete' golden check s --delete
    expect 2 'merge needs --report' golden merge a b
    expect 2 '--shard takes I/N' golden check s --shard 0/2
    expect 2 '--shard takes I/N' golden check s --shard 3/2
}

test_a_folder_that_cannot_be_made_is_named_with_the_cause() {
    square s/a.svg
    expect 3 '/proc/kept: cannot make the folder: ' golden accept s --goldens /proc/kept/here
}

test_a_case_is_named_by_any_path_to_its_file_or_golden() {
    make_suite a.svg d/b.svg d/gone.svg
    for path in ./s/d/b.svg "$PWD/s/d/b.svg" s//d/b.svg s/goldens/d/b.svg.png; do
        expect 0 '^1 case:' golden check s "$path"
    done
    expect 0 '^1 case:' golden check "$PWD/s" s/a.svg
    rm s/d/gone.svg
    expect 0 '^deleted s/goldens/d/gone.svg.png$' golden prune s --delete "$(smalti golden prune s)"
}

test_the_hints_keep_the_limits() {
    square s/a.svg
    expect 1 'accept --limit input-bytes=2048 s$' golden check s --limit input-bytes=2K
}

test_a_link_to_a_folder_gives_a_warning_unless_it_is_skipped() {
    make_suite a.svg
    square shared/b.svg
    mv s/goldens kept
    ln -s ../kept s/goldens
    ln -s ../shared s/more
    ln -s ../shared s/fonts
    expect 0 '^1 case: 1 passed$' golden check s
    [[ $(<stderr) == 's/more: warning: no case is taken from behind a link to a folder' ]]
    printf '%s\n' '[more]' 'skip = yes' >s/golden.ini
    expect 0 '^1 case: 1 passed$' golden check s
    [[ ! -s stderr ]]
}

test_any_other_file_that_git_lfs_has_not_fetched_says_so() {
    make_suite a.svg
    mkdir s/fonts
    for file in goldens/gone.svg.png fonts/a.ttf golden.ini; do
        echo 'version https://git-lfs.github.com/spec/v1' >"s/$file"
        expect 3 "^s/$file: .*git lfs pull" golden check s
        rm "s/$file"
    done
}

run_tests
