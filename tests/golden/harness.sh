# shellcheck shell=bash
# The command line's harness, and suites to work on.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../cli/harness.sh"

here=$(realpath "$(dirname "${BASH_SOURCE[0]}")")
# shellcheck disable=SC2034 # Only some tests read the project's files.
project=$(realpath "$here/../..")

# square FILE [MORE]
# Black, and 8 by 4.
square() {
    mkdir -p "$(dirname -- "$1")"
    svg 8 4 "$(rect 0 0 8 4 '#000')${2-}" >"$1"
}

# dot X Y COLOR
dot() {
    rect "$1" "$2" 1 1 "$3"
}

# make_suite FILE...
# The suite s, with its goldens.
make_suite() {
    local file
    for file; do
        square "s/$file"
    done
    expect 0 accepted golden accept s
}

# says PATTERN [FILE]
says() {
    grep -Eq -- "$1" "${2-stdout}" || fail "wanted /$1/ in: $(<"${2-stdout}")"
}

# The goldens of s, with what would show that one was written again.
list_goldens() {
    find s/goldens -type f -printf '%p %i %T@ %s\n' | sort
}
