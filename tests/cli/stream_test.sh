#!/bin/sh
# `snake sim --moves -`: another program plays through standard input.
. "$(dirname "$0")/support.sh"

# Starts the game on two pipes that stay open. If it waited for more input, or held a line back,
# `read` would block until the test timed out.
begin_dialogue() {
    rm -f moves lines
    mkfifo moves lines
    "$program" sim --trace "$@" <moves >lines &
    game=$!
    exec 3>moves 4<lines
}

expect_line() {
    read -r line <&4 || line='the end'
    case $line in
    *"$1"*) ;;
    *) fail "wanted $1 in $line" ;;
    esac
}

expect_exit() {
    expect_line 'the end'
    wait "$game" || fail "the game ended with status $?"
    exec 3>&- 4<&-
}

# Each line is acted on as it arrives, and the end of the game needs no end of input.
begin_dialogue --size 6 --moves -
expect_line '"ticks":0,'
echo U >&3
expect_line '"body":[[3,2]'
echo 'L+U .' >&3
expect_line '"body":[[2,2]'
expect_line '"body":[[2,1]'
printf '\r\n.\r\n' >&3
expect_line '"body":[[2,0]'
echo . >&3
expect_line '"status":"dead","ticks":5,'
expect_exit

begin_dialogue --bot greedy --rival-moves - --max-ticks 1
expect_line '"ticks":0,'
echo U >&3
expect_line '"body":[[17,13]'
expect_exit

# The end of input stops the game, with or without a last newline.
printf '..\nU' | snake sim --moves - --json --show-moves
expect_output_has '"status":"playing"' '"moves":"RRU"'
printf '\357\273\277U\r\n' | snake sim --moves - --json --show-moves
expect_output_has '"moves":"U"'
snake sim --moves - --json
expect_output_has '"ticks":0,'
echo . | snake sim --moves - --rival-moves ..... --json
expect_output_has '"ticks":1,'

# A bad move is a failure with its line, and the game up to it is still recorded.
printf 'U\n.\nx\n.\n' | refuses 1 'sim --moves - --record so-far.replay' \
    'standard input:3:' 'is not a move: use U, D, L, R or .'
snake replay --check so-far.replay
expect_output_has '2 ticks'
printf '\033[A' | refuses 1 'sim --moves -' 'the byte 0x1B is not a move'
printf 'U+' | refuses 1 'sim --moves -' 'between two turns'
refuses 1 'sim --moves - <&-' 'cannot read standard input'
