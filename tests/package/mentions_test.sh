#!/bin/sh
# The man page has an entry for each command and option, the completions name each, and the help
# of a command lists what it takes.
# This needs none of the shells; completion_test.sh tries the completions in them.
. "$(dirname "$0")/interface.sh"

# The head of an entry is the line after .TP.
entries=$(sed -n '/^\.TP/{n;s/\\-/-/g;p;}' "$filled/snake.6" | cut -d ' ' -f 2)

# mentions SHELL WORD
mentions() {
    sed -e '/^ *#/d' "$filled/snake.$1" |
        tr -cs 'a-z-' '\n' | grep -qx -e "$2"
}

for word in $(all_commands) $(all_options); do
    printf '%s\n' "$entries" | grep -qx -e "$word" || fail "the man page has no entry for $word"
    for shell in bash zsh fish; do
        mentions "$shell" "$word" || fail "the completion for $shell lacks $word"
    done
done

for option in $(printf '%s\n' "$entries" | grep -e '^--'); do
    all_options | grep -qx -e "$option" || fail "the man page has $option, and the game has not"
done

for command in $(all_commands); do
    expect_equal "$command: $(help_of "$command" | sort)" "$command: $(options_of "$command")"
done
