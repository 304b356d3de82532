#!/usr/bin/env bash
# docs/api.md is what the headers make, and has every function that they declare.
# Usage: reference.sh PROJECT_FOLDER
set -euo pipefail
cd "$1"

if ! scripts/api-reference | diff --unified=0 docs/api.md -; then
    echo 'docs/api.md is stale: run scripts/api-reference >docs/api.md' >&2
    exit 1
fi

calls() {
    grep -ohE '\bsmalti_[a-z0-9_]+\(' "$@" | sort -u
}
diff <(calls include/smalti/*.h) <(calls docs/api.md)
