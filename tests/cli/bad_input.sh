#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

# refuses PATTERN WORD...
refuses() {
    echo earlier >out.png
    expect 3 "$1" render "${@:2}" -o out.png
    [[ $(<out.png) == earlier ]]
}

test_a_missing_file() {
    refuses '^absent.svg: .*No such file' absent.svg
}

test_a_folder_with_no_drawing() {
    mkdir folder
    refuses '^folder: the folder holds no' folder
    refuses '^<stdin>: .*directory' - <folder
}

test_malformed_xml_is_placed() {
    printf '<svg xmlns="http://www.w3.org/2000/svg">\n<g>\n</svg>' >in.svg
    refuses '^in.svg:3:[0-9]+: .*tag' in.svg
    refuses '^<stdin>:3:[0-9]+: .*tag' - <in.svg
}

test_an_empty_file() {
    : >in.svg
    refuses '^in.svg:.*(empty|element)' in.svg
    refuses '^<stdin>:.*(empty|element)' - <in.svg
}

test_another_kind_of_xml() {
    echo '<html/>' >in.svg
    refuses '^in.svg:.*(root|<svg>)' in.svg
}

test_damaged_gzip() {
    flag | gzip | head -c -12 >cut.svgz
    refuses '^cut.svgz: .*gzip' cut.svgz
    { flag | gzip | head -c -8 && echo 1234567; } >checksum.svgz
    refuses '^checksum.svgz: .*gzip' checksum.svgz
}

test_an_impossible_size() {
    svg 2000000000 10 >huge.svg
    flag >flag.svg
    refuses '^huge.svg: .*2000000000 x 10 pixels is too large' huge.svg
    refuses 'too large' flag.svg -h 1000000
    refuses 'too large' flag.svg -z 1e308
}

test_a_region_outside_the_picture() {
    flag >in.svg
    refuses '^in.svg: .*region' in.svg --region 15,0,6,10
}

test_a_machine_with_no_driver() {
    flag >in.svg
    without_drivers refuses 'Vulkan' in.svg --backend gpu
    without_drivers refuses 'Vulkan' in.svg --device 1
    without_drivers expect 3 'Vulkan' compare in.svg
    without_drivers expect 3 'Vulkan' bench in.svg --backend gpu
    without_drivers expect 3 'Vulkan' devices
    without_drivers smalti render in.svg
    assert_size in.png 20x10
}

test_a_file_of_another_kind_is_named_as_what_it_is() {
    flag >a.svg
    smalti render a.svg
    smalti encode a.svg -o - >scene.bin
    echo 'version https://git-lfs.github.com/spec/v1' | tee b.svgz b.smalti >b.png
    expect 3 '^a.png: this is a PNG file' query a.png
    expect 3 '^scene.bin: this is a scene file' render scene.bin
    expect 3 '^b.svgz: .*git lfs pull' render b.svgz -o out.png
    expect 3 '^b.smalti: .*git lfs pull' query b.smalti
    expect 3 '^b.png: .*git lfs pull' compare a.png b.png
}

run_tests
