#!/usr/bin/env bash
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/harness.sh"

if [[ -z $(smalti devices) ]]; then
    echo 'skipped: there is no Vulkan device'
    exit 77
fi

test_goldens_from_the_gpu_pass_on_the_cpu() {
    mkdir s
    echo 'sizes = 24, 50' >s/golden.ini
    svg 64 64 '<circle cx="32" cy="32" r="25" fill="teal" stroke="gold"/>' >s/ring.svg
    flag >s/flag.svg
    expect 0 '4 accepted' golden accept s --backend gpu
    without_drivers expect 0 '4 passed' golden check s --backend cpu
    without_drivers expect 3 'Vulkan' golden check s --backend gpu
}

run_tests
