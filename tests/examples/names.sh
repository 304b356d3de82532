#!/usr/bin/env bash
# names.sh COMPILER INCLUDE_FOLDER PAGE...
# Every function, constant and field of ours that the pages name is in the public headers.
set -euo pipefail
compiler=$1 include=$2

# shellcheck disable=SC2016 # The backquotes are Markdown's.
uses_of_names() {
    grep -ohE '`(smalti_|SMALTI_)[A-Za-z0-9_.]+`' "$@" | tr -d '`' | sort -u |
        sed -E 's/(.*)\.(.*)/(void)offsetof(\1, \2);/; t; s/.*/(void)&;/'
}

compiles() {
    printf '#include <smalti/%s.h>\n' smalti vulkan |
        cat - <(printf 'void use(void) {\n%s\n}\n' "$1") |
        "$compiler" -fsyntax-only -I "$include" -x c -
}

uses=$(uses_of_names "${@:3}")
compiles "$uses"
echo "$(wc -l <<<"$uses") names exist"

for wrong in smalti_canvas_paint smalti_stroke.width; do
    if compiles "$(uses_of_names <<<"\`$wrong\`")" 2>/dev/null; then
        echo "$wrong was not caught"
        exit 1
    fi
done
