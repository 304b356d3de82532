# Turns C headers into Markdown. A comment that starts a line becomes prose, and the declarations
# after it a block of code.

function end_code() {
    if (in_code) {
        print "```"
    }
    in_code = 0
    blank_is_due = 0
}

# Names of the API become code, and nothing else is read as Markdown's or HTML's.
function as_prose(text,    parts, count, i, result) {
    count = split(text, parts, "`")
    for (i = 1; i <= count; i++) {
        if (i % 2 == 1) {
            gsub(/[*<]/, "\\\\&", parts[i])
            gsub(/(smalti|SMALTI)_[A-Za-z0-9_]+/, "`&`", parts[i])
        }
        result = result (i > 1 ? "`" : "") parts[i]
    }
    return result
}

FNR == 1 {
    end_code()
    printf "\n## %s\n", FILENAME
}

/^\/\* ---- / {
    end_code()
    gsub(/ ?(\/\* )?----( \*\/)? ?/, "")
    printf "\n### %s\n", $0
    next
}

/^\/\*\* / {
    end_code()
    in_comment = has_prose = 1
    print ""
}

in_comment {
    in_comment = !sub(/ ?\*\/$/, "")
    sub(/^(\/\*\* | \*  ?| \*$)/, "")
    if (/^[0-9]+\. /) {
        sub(/\./, "\\.") # A sentence that ends in a number is no list.
    }
    print /^    / ? $0 : as_prose($0)
    next
}

/^$/ {
    blank_is_due = in_code
    if (has_prose) {
        end_code()
    }
    has_prose = 0
    next
}

/^#(if|else|endif|include)|^#define SMALTI_([A-Z_]+_H$|API )|SMALTI_(BEGIN|END)_DECLARATIONS/ {
    next
}

{
    if (!in_code) {
        print "\n```c"
    } else if (blank_is_due) {
        print ""
    }
    in_code = 1
    blank_is_due = 0
    if (!/^ /) {
        is_function = sub(/^SMALTI_API /, "")
    } else if (is_function) {
        sub(/^           /, "")
    }
    print
}

END {
    end_code()
}
