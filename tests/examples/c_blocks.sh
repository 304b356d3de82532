#!/usr/bin/env bash
# c_blocks.sh PAGE FIRST_FILE REST_FILE
# Writes a page's first block of C to one file, and all its others to a second.
awk -v first="$2" -v rest="$3" '
    /^```$/ { file = "" }
    file { print > file }
    /^```c$/ { file = blocks++ ? rest : first; print "#line", NR + 1, "\"" FILENAME "\"" > file }
' "$1"
