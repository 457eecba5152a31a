#!/bin/sh
# Programs as players in sim: what they are told, how they may fail, and that none is left behind.
# shellcheck disable=SC2016
. "$(dirname "$0")/support.sh"

straight_on='run=while read -r line; do echo .; done'

# It gets the lines of --trace with its number added, the last one included.
snake sim --size 9x8 --player moves=... --player 'run=tee told | while read -r l; do echo .; done' \
    --player moves=... --trace
expect_equal "$(sed 's/,"you":2}$/}/' told)" "$(cat "$out")"
expect_equal "$(grep -c '"you":2}$' told)" 4

# An answer is one tick of a script, and may come early, with CRLF or with no line end.
snake sim --seed 1 --moves 'U+L.d' --json
played=$(cat "$out")
snake sim --seed 1 --player "run=printf 'U + L\r\n.\nd'" --max-ticks 3 --json
expect_output "$played"
snake sim --size 6x5 --wrap --seed 2 --player 'run=yes . 2>/dev/null' --json
expect_output_has '"status":"playing","ticks":900,'

# Once its snake has vanished it owes nothing, and the scripts alone decide when the game stops.
snake sim --size 9x8 --player 'run=echo U; echo .; echo .' --player moves=.... --player moves=... --json
expect_output_has '"ticks":4,' '"cause":"wall","body":[]'
snake sim --player 'run=echo .; echo .' --player moves=.. --json
expect_output_has '"status":"playing","ticks":2,'

# fails COMMAND TEXT
fails() {
    run sim --player easy --player "run=$1" --record partial.replay
    expect_error 1 "snake 2, \`$(printf '%.40s' "$1")" "$2"
}
fails 'echo .' 'ended before its game did'
snake replay partial.replay --check
expect_output_has '1 tick,'
fails 'echo hello' 'wrote `hello`, which is not one move'
fails 'echo UU' 'not one move'
fails 'echo' 'not one move'
fails 'printf "\033[2J\n"' 'wrote `?[2J`'
fails 'exec 2>&-; tr "\0" U </dev/zero' 'not one move'

is_running() {
    kill -0 "$1" 2>/dev/null && ! grep -qs '^[0-9]* (.*) Z' "/proc/$1/stat"
}

# eventually COMMAND...
eventually() {
    tries=200
    until "$@"; do
        tries=$((tries - 1))
        [ "$tries" -gt 0 ] || { fail "this never came true: $*" && return; }
        sleep 0.05
    done
}

has_ended() {
    ! is_running "$(cat "$1")"
}

# One that hangs is named, and ends with all that it started.
run sim --timeout 50 --player 'run=trap "" TERM HUP; sleep 100 & echo $! >helper; wait'
expect_error 1 'snake 1, `trap' 'did not answer in 50 ms' --timeout
eventually has_ended helper

# It does not outlive even a game that is killed outright.
"$program" sim --player 'run=sleep 100 & echo $! >orphan; wait' &
game=$!
eventually test -s orphan
kill -9 "$game"
eventually has_ended orphan

# A series moves the players round the seats, and counts for each.
snake sim --size 9x8 --games 3 --player 'run=yes U 2>/dev/null' --player "$straight_on" --player easy
expect_output_has 'games 3, wins 0,' 'player 1, yes U 2>/dev/null: wins 0 (0.0%); crashes: wall ' \
    'player 3, easy: wins '
snake sim --size 9x8 --games 3 --max-ticks 1 --player 'run=echo U' --player moves=. --player moves=. \
    --json --show-moves
expect_equal "$(sed 's/.*"players"://' "$out" | tr -d '\n')" '[1,2,3]}[3,1,2]}[2,3,1]}'
expect_equal "$(grep -o '"moves":"."' "$out" | cut -c 10 | tr -d '\n')" ULRRURRLU
snake sim --size 9x8 --games 2 --player 'run=yes U 2>/dev/null' --player moves=........
expect_output_has 'player 2, script: wins '

# Alone, a bot is judged by its points: straight on, seed 15 has a food in the way and 16 has none.
snake sim --seed 15 --games 2 --player "$straight_on"
expect_output_has 'head-on 0; mean points 0.5'

# A fault in a series says how to get that game again.
run sim --seed 15 --games 3 --player 'run=head -n 1 | grep -q seed.:16 || yes . 2>/dev/null'
expect_error 1 'on seed 16, snake 1'

refuses 2 'sim --player run=' '--player' 'needs a command'
refuses 2 'sim --timeout 0' '--timeout'
