#!/usr/bin/env bash
# Runs a test program, $3, on an X server of its own.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/../display/harness.sh"

"$3"
