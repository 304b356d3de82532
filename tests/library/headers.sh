#!/usr/bin/env bash
# Each public header stands alone, as C99 and as C++, and only vulkan.h needs Vulkan's.
# Usage: headers.sh C_COMPILER INCLUDE_FOLDER
set -euo pipefail

compiler=$1 include=$2
flags=(-I"$include" -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -fsyntax-only)

for header in "$include"/smalti/*.h; do
    echo "#include <smalti/${header##*/}>" | "$compiler" -x c -std=c99 "${flags[@]}" -
done
for standard in c++11 c++20; do
    printf '#include <smalti/%s.h>\n' smalti svg vulkan |
        "$compiler" -x c++ -std=$standard "${flags[@]}" -Wold-style-cast -
done

included=$(printf '#include <smalti/%s.h>\n' smalti svg | "$compiler" -x c -I"$include" -M -)
[[ $included == *smalti/canvas.h* && $included != *vulkan* ]]
