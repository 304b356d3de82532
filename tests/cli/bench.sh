#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

test_json_is_one_object_for_each_scene() {
    flag | tee a.svg >b.c.svg
    expect 0 '^\{"scene": "a", "backend": "cpu", .*"width": 40, "height": 20, "runs": 3, .*\}$' \
        bench a.svg b.c.svg --backend cpu -w 40 --runs 3 --json
    [[ $(cut -d'"' -f4 stdout) == $'a\nb.c' ]]
    for key in load_us encode_us cold_frame_us wall_us wall_p10_us wall_p90_us resident_us png_us scene_bytes; do
        grep -Eq "\"$key\": [0-9]" stdout
    done
    [[ $(<stdout) != *gpu_us* ]]
}

test_a_scene_name_is_escaped() {
    flag >$'a"b\\c\td\xe9.svg'
    smalti bench ./*.svg --backend cpu --runs 1 --json >stdout
    grep -Fq '{"scene": "a\"b\\c\\x09d\\xe9",' stdout
}

test_with_no_gpu_the_table_is_of_the_cpu() {
    flag >a.svg
    without_drivers expect 0 '^a: 20 x 10 pixels on .*, 2 runs$' bench a.svg --runs 2
    grep -Eq '^  frame, with its upload( +[0-9.]+){3}$' stdout
}

test_a_bad_file_fails_after_the_rest_are_timed() {
    flag >a.svg
    expect 3 '^absent.svg: ' bench absent.svg a.svg --backend cpu --runs 1 --json
    grep -q '"scene": "a"' stdout
}

run_tests
