#!/bin/sh
# Plays the tic-tac-toe example, whose path is the one argument.
set -eu
program=$1

# expect INPUT TEXT... types INPUT, and fails unless the program ends well and prints each TEXT.
expect() {
    output=$(printf '%b' "$1" | "$program")
    shift
    for text in "$@"; do
        case $output in
        *"$text"*) ;;
        *)
            printf 'expected "%s" in\n%s\n' "$text" "$output"
            exit 1
            ;;
        esac
    done
}

# Each of the search's replies is the only one that does not lose, until it can win.
expect 'x\n1\n2\n4\n' 'I take 5.' 'I take 3.' 'I take 7.' ' X | X | O' ' O | 8 | 9' 'I win.'
expect 'X\n1\n2\n7\n6\n8\n9\n' 'I take 4.' 'A draw.'

# As O the person moves second, and loses by taking the first free square each time.
expect 'o\n1\n2\n3\n4\n5\n6\n7\n8\n9\n' 'X starts. I take' 'I win.'

# A bad answer is asked for again.
for answer in '' z xo '\0'; do
    expect "$answer\\n" 'Type one of XO.'
done
for answer in '' 0 10 -2 two 1 5 "$(printf '%05000d' 2)"; do
    expect "x\\n1\\n$answer\\n2\\n" 'Type one of 2346789.' 'I take 3.'
done
expect ' x \r\n\t1' 'I take 5.'

# Input may end at either question.
expect '' 'Goodbye.'
expect 'x\n1\n' 'I take 5.' 'Goodbye.'
