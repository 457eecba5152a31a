#!/bin/sh
# --maze, with no terminal.
. "$(dirname "$0")/support.sh"

snake sim --maze --json
expect_output_has '"size":[30,18]' '"walls":[['
snake sim --maze --size 13x12 --json
expect_output_has '"size":[13,12]'

# Each game of a series has the maze of its own seed.
snake sim --maze --bot autopilot --max-ticks 0 --json --seed 8
second=$(cat "$out")
snake sim --maze --bot autopilot --max-ticks 0 --json --seed 7 --games 2
expect_equal "$(sed -n 2p "$out")" "$second"
expect_equal "$(grep -o '"walls":[][0-9,]*' "$out" | sort -u | grep -c .)" 2

# A lone game needs no key that an older release lacks.
snake sim --maze --seed 1 --moves ... --record lone.replay
expect_in lone.replay 'format = snake replay 1' 'level = Maze'
snake replay --check lone.replay

snake sim --maze --size 12 --json --player greedy --player greedy --player greedy \
    --player greedy --player greedy --player greedy --record six.replay
snake replay --check six.replay

snake sim --no-maze --wrap
refuses 2 'sim --maze --wrap' '--wrap and --maze cannot be used together'
refuses 2 'sim --maze --no-wrap' '--no-wrap and --maze cannot be used together'
refuses 2 'sim --maze --level pond' '--level and --maze cannot be used together'
refuses 2 '--maze --daily' '--maze and --daily cannot be used together'
refuses 2 '--maze --ghost lone.replay' '--maze and --ghost cannot be used together'
refuses 2 'campaign --maze' '--maze does not apply to campaign'
for command in sim play duel demo edit; do
    refuses 2 "$command --maze --size 30x11" 'each side of a maze is 12 or more'
done
refuses 2 'edit --maze --size fit' 'give WxH'
refuses 2 'host --maze --size fit' 'give WxH'
refuses 2 'edit --seed 1' 'only with --maze'
refuses 1 'edit pond --maze' 'is there already'
