#!/bin/sh
# Usage: completion_test.sh GAME SHELL
# Holds what a real shell offers against what the game accepts.
. "$(dirname "$0")/interface.sh"

shell=$2
command -v "$shell" >/dev/null || skip "$shell is not installed"
PATH=$(dirname "$program"):$PATH

# offers LINE prints the words that the shell would complete the line with.
offers() {
    "$shell" "$top/tests/package/offers.$shell" "$filled/snake.$shell" "$1" | sort -u
}

# expect_offers LINE WORDS. The game does not list the no- forms, so they are checked apart.
expect_offers() {
    expect_equal "$1: $(offers "$1" | grep -v -e '^--no-')" "$1: $(printf '%s\n' "$2" | sort)"
}

expect_offers 'snake ' "$(all_commands)"
expect_offers 'snake --seed 1 ca' campaign
expect_offers 'snake --' "$(options_of play)"
for command in $(all_commands); do
    expect_offers "snake $command --" "$(options_of "$command")"
done

for words in 'play --theme' 'play --color' 'duel --rival' 'sim --rival' 'sim --bot'; do
    expect_offers "snake $words " "$(values_of "${words% *}" "${words#* }")"
done

expect_equal "$(offers 'snake --no-wr')" --no-wrap
for negation in $(offers 'snake --no-'); do
    snake "$negation" --version
done

touch pillow.txt best.replay
expect_offers 'snake --level pill' "$(printf 'pillars\npillow.txt')"
expect_offers 'snake replay b' best.replay
expect_offers 'snake --ghost b' best.replay
expect_offers 'snake --seed b' ''
