# Lists the mutants of C files: each is one line of one file, with one small fault put in.
# It prints FILE, the line's NUMBER and its new TEXT, with tabs between. It knows an operator by
# the spaces that clang-format puts round it.
BEGIN {
    OFS = "\t"
    swap(" < ", " <= ");  swap(" < ", " >= ")
    swap(" > ", " >= ");  swap(" > ", " <= ")
    swap(" == ", " != "); swap(" && ", " || ")
    swap(" + ", " - ");   swap(" * ", " / ")
    swap(" << ", " >> "); swap(" & ", " | ")
    swap("++", "--");     swap(" += ", " -= ")
    swap("true", "false")
    swap("width", "height"); swap(".x", ".y")
    swap("SNAKE_LEFT", "SNAKE_RIGHT"); swap("SNAKE_UP", "SNAKE_DOWN")
    change(" % ", " / "); change(" ^ ", " | "); change(" |= ", " = ")
    change("!", ""); change("~", "")
    change("if (", "if (false && ")
}

function change(from, to) {
    rules++
    before[rules] = from
    after[rules] = to
}

function swap(one, other) {
    change(one, other)
    change(other, one)
}

function put(start, size, text) {
    print FILENAME, FNR, substr(code, 1, start - 1) text substr(code, start + size)
}

# Strings are blanked in `searched`, which is otherwise `code`, so that nothing in them changes.
function apply_rule(rule,    start, found) {
    for (start = 0; (found = index(substr(searched, start + 1), before[rule])) > 0;) {
        start += found
        if (before[rule] != "!" || substr(searched, start, 2) != "!=")
            put(start, length(before[rule]), after[rule])
    }
}

function change_numbers(    passed, start, number) {
    for (passed = 0; match(substr(searched, passed + 1), /[^A-Za-z0-9_](0x[0-9A-F]+|[0-9]+)/);) {
        start = passed + RSTART + 1
        number = substr(searched, start, RLENGTH - 1)
        passed = start + length(number) - 1
        if (number ~ /x/) {
            put(passed, 1, number ~ /0$/ ? "1" : "0")
        } else {
            put(start, length(number), number + 1)
            if (number + 0 > 0)
                put(start, length(number), number - 1)
        }
    }
}

/^\{/ { in_function = 1 }
/^\}/ { in_function = 0 }

in_function || /^(enum|static const) .*=.*;/ {
    code = $0
    sub(/ *\/\*.*/, "", code)
    sub(/^ +\* .*/, "", code) # the later lines of a comment
    searched = code
    while (match(searched, /"[^"]*"/))
        searched = substr(searched, 1, RSTART - 1) sprintf("%" RLENGTH "s", "") \
            substr(searched, RSTART + RLENGTH)

    for (rule = 1; rule <= rules; rule++)
        apply_rule(rule)
    change_numbers()
    if (in_function && match(code, /[^ ].*;$/))
        put(RSTART, RLENGTH, "/* " substr(code, RSTART) " */")
}
