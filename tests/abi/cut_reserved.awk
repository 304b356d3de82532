# Prints the second of two ABI descriptions without the fields that lie where the first has reserved
# words. The struct's size stays, so fields that outgrow those words still show.
BEGIN {
    FS = "'"
}

/^<(class|union)-decl/ {
    type = $2
}

/^<data-member/ {
    opening = $0
    offset = $4 + 0
    getline field
    getline closing
    if (NR == FNR && field ~ /name='reserved'/) {
        reserved_from[type] = offset
    }
    if (NR != FNR && !(type in reserved_from && offset >= reserved_from[type])) {
        print opening "\n" field "\n" closing
    }
    next
}

NR != FNR
