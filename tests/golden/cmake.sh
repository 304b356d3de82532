#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

cmake=$2 ctest=$3 generator=$4

test_a_suite_is_a_test_with_a_report_and_a_target_that_accepts() {
    square 'my project/tests/my icons/a.svg'
    cat >'my project/CMakeLists.txt' <<END
cmake_minimum_required(VERSION 3.22)
project(user NONE)
add_executable(smalti::program IMPORTED)
set_target_properties(smalti::program PROPERTIES IMPORTED_LOCATION "$program")
include("$project/cmake/smalti_golden.cmake")
enable_testing()
add_subdirectory(tests)
END
    echo 'smalti_add_golden_suite(icons "my icons" GOLDENS kept)' >'my project/tests/CMakeLists.txt'
    "$cmake" -S 'my project' -B build -G "$generator" >log
    "$ctest" --test-dir build >log 2>&1 && fail 'a new case passed'
    says "accept --goldens tests/kept 'tests/my icons' a.svg" build/tests/icons-report/results.json
    "$cmake" --build build --target icons-accept >log
    [[ -f 'my project/tests/kept/a.svg.png' ]]
    "$ctest" --test-dir build --no-tests=error --label-regex golden >log
}

run_tests
