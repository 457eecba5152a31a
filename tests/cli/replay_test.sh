#!/bin/sh
# `snake sim --record` and `snake replay --check`.
. "$(dirname "$0")/support.sh"

# round_trip OPTION... records a game, and wants the replay to give the same line.
round_trip() {
    snake sim --json --show-moves --record trip.replay "$@"
    played=$(cat "$out")
    rm -f gate.nsnake
    snake replay trip.replay --check --json --show-moves
    expect_output "$played"
}

# expect_copy_plays checks the replay on standard input.
expect_copy_plays() {
    cat >copy.replay
    snake replay --check copy.replay
    expect_output 'ok: classic, score 1, 10 ticks, dead'
}

# expect_change_fails SED-COMMAND TEXT
expect_change_fails() {
    sed "$1" game.replay >changed.replay
    refuses 1 'replay --check changed.replay' changed.replay "$2"
}

write_gate_level
round_trip --level gate.nsnake --moves ...UU
round_trip
round_trip --seed 18446744073709551615 --moves U+L.
round_trip --size 4 --wrap --seed 3 --moves RRRDRRRDRRR --speed 9 --speed-up
round_trip --size 6 --bot autopilot --bonus
round_trip --size 4 --grace --moves ..U.....
round_trip --size 7x4 --moves .D --rival-moves .U
round_trip --size 8 --bot greedy --rival random

snake sim --seed 15 --moves ..L........ --record game.replay --json
played=$(cat "$out")
snake replay --check --json game.replay
expect_output "$played"
snake replay --check - <game.replay
expect_output_has 'ok: classic'
snake sim --tick 45 --moves . --record fast.replay
expect_in fast.replay 'tick = 45'
snake replay --check fast.replay
expect_output 'ok: classic, score 0, 1 tick, playing'

# Copies that were pasted or mailed.
expect_copy_plays <game.replay
awk '{ printf "%s\r\n", $0 }' game.replay | expect_copy_plays
printf '\357\273\277' | cat - game.replay | expect_copy_plays
awk '{ printf "\n%s  \n", $0 }' game.replay | expect_copy_plays
sed 's/^/    /' game.replay | expect_copy_plays
printf '%s' "$(cat game.replay)" | expect_copy_plays

# A result that the moves do not give.
for change in 's/^score = 1/score = 2/' 's/^status = dead/status = won/' \
    's/^head = 19,10/head = 18,10/' 's/^seed = 15/seed = 16/' 's/^wrap = no/wrap = yes/'; do
    expect_change_fails "$change" 'recorded result'
done
expect_change_fails 's/replay 1$/replay 99/' 'newer version'
expect_change_fails 's/^moves = .*/moves = R99999999999/' 'changed.replay:'

# Cut short after any line, or inside the last one.
kept=$(grep -c '' game.replay)
while [ $((kept -= 1)) -gt 0 ]; do
    expect_change_fails "${kept}q" 'cut short'
done
expect_change_fails 's/^end$/en/' 'changed.replay:'

: >empty.replay
refuses 1 'replay --check empty.replay' empty.replay 'not a replay'
echo 'Dear Sir' >letter.txt
refuses 1 'replay --check --json letter.txt' letter.txt 'not a replay'
refuses 1 'replay --check absent.replay' absent.replay 'No such file'
refuses 1 'replay --check .' 'directory'

# With no file it takes the last game.
refuses 1 'replay --check' 'no last game'
mkdir -p "$HOME/.local/share/snake"
cp game.replay "$HOME/.local/share/snake/last.replay"
snake replay --check --json
expect_output "$played"
cp letter.txt "$HOME/.local/share/snake/last.replay"
refuses 1 'replay --check' last.replay 'not a replay'

# A file that cannot be written is refused before the game is played.
refuses 1 'sim --record absent/game.replay' absent/game.replay 'No such file'
refuses 1 'sim --record .' 'directory'
echo 'format = snake replay 99' >newer.replay
refuses 1 'sim --record newer.replay' 'newer version'
expect_equal "$(cat newer.replay)" 'format = snake replay 99'

# A record must keep what its mode fixes.
# altered FIXTURE SCRIPT WHAT edits a copy with sed, and wants it refused for WHAT.
altered() {
    sed "$2" "$top/tests/fixtures/format-1/$1.replay" >altered.replay
    refuses 1 'replay --check altered.replay' "does not have the $3 "
}
snake sim --size 6x6 --wrap --moves ... --record small.replay
sed 's/^mode = .*/mode = daily/' small.replay >altered.replay
refuses 1 'replay --check altered.replay' 'does not have the size that the daily mode gives it'
altered daily 's/^tick = .*/tick = 121/' tick
altered daily 's/^date = 2026/date = 2027/' seed
altered level 's/^mode = .*/mode = daily/' level
altered campaign 's/^first-tick = .*/first-tick = 121/' tick
altered campaign 's/^quota = .*/quota = 1/' quota
altered campaign 's/^speed-up = .*/speed-up = yes/' speed-up
altered duel '/^game = 2/,$ s/^seed = .*/&0/' seed
altered duel '/^game = 2/,$ s/^tick = .*/tick = 121/' tick

# Version 1.0 of sim recorded a duel with speed-up.
sed 's/^speed-up = .*/speed-up = yes/' "$top/tests/fixtures/format-1/duel.replay" >altered.replay
snake replay --check altered.replay

# A stream is added to, whatever it is called.
"$program" sim --record plain.replay >/dev/null
for name in /dev/stderr /dev/fd/2 log; do
    echo earlier >log
    "$program" sim --record "$name" >/dev/null 2>>log
    expect_equal "$(cat log)" "$(echo earlier && cat plain.replay)"
done
"$program" sim --record /dev/fd/3 3>&1 >/dev/null | snake replay --check -
mkfifo pipe
cat pipe >piped.replay &
snake sim --record pipe
wait
cmp -s plain.replay piped.replay || fail "the replay differs when it goes through a pipe"

# What is plainly not a replay is refused from its start, and not for its size.
refuses 1 'replay /dev/zero --check' /dev/zero 'not a text file'
refuses 1 '--ghost /dev/zero' /dev/zero 'not a text file'
yes 2>/dev/null | refuses 1 'replay - --check' 'not a replay file'

# Comments may push the first line past that start, or across its end.
for length in 4070 4080 4090 4094 9000; do
    { printf "#%0${length}d\n" 0 && cat plain.replay; } | snake replay - --check
done

# A pipe in the place of a stored file is not waited for.
rm "$HOME/.local/share/snake/last.replay"
mkfifo "$HOME/.local/share/snake/last.replay" "$HOME/.local/share/snake/scores"
refuses 1 'replay --check' last.replay 'a pipe'
refuses 1 scores scores 'a pipe'

# A replay holds a real size, and never the word that stands for the window's.
snake sim --size 8x8 --moves .. --record sized.replay
sed 's/^size = .*/size = fit/' sized.replay >fit.replay
refuses 1 'replay fit.replay --check' 'fit.replay' 'size fit'
