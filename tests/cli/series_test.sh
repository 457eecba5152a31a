#!/bin/sh
# What a bot's author gets from `snake sim`: a lost game again, a folder of replays, and food's life.
. "$(dirname "$0")/support.sh"

# The command that is offered plays the first lost game, with the players in the seats that they had.
write_gate_level
mv gate.nsnake "it's a gate.nsnake"
set -- --player "run=yes '.' 2>/dev/null" --player=random --level "it's a gate.nsnake" --wilt
snake sim "$@" --games 9 --seed=26 --json
lost=$(grep -m 1 -e '"winner":2.*"players":\[1,2\]' -e '"winner":1.*"players":\[2,1\]' "$out")
expect_equal "${lost##*,\"players\":}" '[2,1]}'
snake sim "$@" --games 9 --seed=26 --record new/games
again=$(sed -n 's/^first loss: //p' "$out")
eval "$again --json"
expect_output "${lost%,\"players\":*}}"

# Each game is in a file named for its seed.
played=$(cat "$out")
snake replay "new/games/seed-$(echo "$again" | cut -d ' ' -f 4).replay" --check --json
expect_output "$played"
expect_equal "$(find new/games -type f | grep -c .)" 9

# One game goes in a file, unless the name is a folder's.
snake sim --bot autopilot --size 4 --games 1 --record one.replay
snake sim --bot autopilot --size 4 --games 1 --record .
cmp -s one.replay seed-1.replay || fail "the two replays differ"
refuses 1 'sim --bot autopilot --games 2 --record one.replay' one.replay

snake sim --food 2 --wilt --moves U --json
expect_output_has '"heading":"U"' '"food_life":[79,79]'
snake sim --food 2 --json
expect_output_lacks food_life
