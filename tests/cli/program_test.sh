#!/bin/sh
# Programs as players in sim: what they are told, how they may fail, and that none is left behind.
# shellcheck disable=SC2016
. "$(dirname "$0")/support.sh"

straight_on='run=while read -r line; do echo .; done'

# It gets the lines of --trace with its deadline and number added, the last one included.
snake sim --size 9x8 --player moves=... --player 'run=tee told | while read -r l; do echo .; done' \
    --player moves=... --trace
expect_equal "$(sed 's/,"deadline_ms":5000,"you":2}$/}/' told)" "$(cat "$out")"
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

# It answers as the manual says, slowly if it is given a delay, and notes that it reached its end.
cat >polite.sh <<'BOT'
set -e
while read -r line; do
    case $line in
    *'"status":"playing"'*'}') touch asked && sleep "$1" && echo . ;;
    *'}') ;;
    *) exit 1 ;;
    esac
done
[ -z "$line" ]
echo 'a last word'
echo ended >>ends
BOT
polite='run=sh polite.sh 0.02'

# expect_ends COUNT
expect_ends() {
    expect_equal "$(grep -c ended ends) ended" "$1 ended"
    rm -f ends asked
}

# However the game stops, such a program runs to its end.
snake sim --player "$polite" --max-ticks 2
expect_ends 1
snake sim --player "$polite" --size 4
expect_output_has 'crashed: wall'
expect_ends 1
snake sim --player "$polite" --player moves=U.... --size 20x4
expect_output_has 'snake 1 wins'
expect_ends 1
snake sim --player "$polite" --player moves=.
expect_ends 1
snake sim --player "$polite" --player "$polite" --games 2 --max-ticks 1
expect_ends 4
run sim --player 'run=echo hello' --player "$polite"
expect_error 1 'snake 1' 'not one move'
expect_ends 1

# The answer that is not used may take as long as any other.
snake sim --player 'run=sh polite.sh 1.2' --player moves=
expect_ends 1

# A last line that is longer than a pipe holds comes whole, though it asks for no answer.
awk 'BEGIN { for (y = 0; y < 128; y++) for (x = 0; x < 128; x++)
    printf "%s%s", (x > 3 || y > 3 ? "#" : x + y == 0 ? "@" : "."), (x == 127 ? "\n" : "") }' \
    >walls.nsnake
snake sim --level ./walls.nsnake --player 'run=echo U; sleep 0.1; cat >told' --trace
expect_output_has '"status":"dead"'
expect_equal "$(sed 's/,"deadline_ms":5000,"you":1}$/}/' told | cksum)" "$(cksum <"$out")"

# A signal leaves it the time to end, too.
"$program" sim --wrap --player 'run=sh polite.sh 0.1' &
game=$!
eventually test -e asked
kill "$game"
eventually test -s ends
expect_ends 1

# A closed standard stream is not mistaken for one of its pipes.
snake sim --player "$polite" --max-ticks 2 <&-
expect_ends 1
"$program" sim --player "$polite" --max-ticks 2 <&- >&- 2>&- || true
expect_ends 1
refuses 1 'sim --moves - <&-' 'cannot read standard input'

# Each game of a series is in the file before the next one starts.
snake sim --games 3 --max-ticks 1 --json --player "run=grep -c . '$out' >>counts; echo ."
expect_equal "$(tr -d '\n' <counts)" 012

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
