#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../cli/harness.sh"

late='lib(harfbuzz|freetype|fontconfig|png|jpeg|webp|gif|vulkan)'

test_a_plain_drawing_loads_no_font_image_or_vulkan_library() {
    flag >a.svg
    LD_DEBUG=files smalti render a.svg 2>loaded
    grep -q libexpat loaded
    [[ ! $(<loaded) =~ $late ]]
}

test_a_library_is_loaded_when_it_is_first_needed() {
    flag | smalti render - -o a.png
    LD_DEBUG=files expect 0 '^equal' compare a.png a.png
    grep -q 'libpng.*dynamically loaded' stderr
}

test_a_library_that_cannot_be_loaded_is_named() {
    flag | smalti render - -o a.png
    touch libpng16.so.16
    LD_LIBRARY_PATH=$PWD expect 3 '^smalti: .*libpng16' compare a.png a.png
}

run_tests
