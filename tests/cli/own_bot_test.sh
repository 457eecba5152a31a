#!/bin/sh
# The bot that the manual gives as its example.
. "$(dirname "$0")/support.sh"

command -v python3 >/dev/null || skip "python3 is not installed"
bot="run=python3 '$top/examples/bot.py'"

snake sim --player "$bot" --player hard --size 12 --record duel.replay
expect_output_has 'over after' 'snake 2 wins'
expect_output_lacks 'snake 1: score 0,'
snake replay duel.replay --check

snake sim --player "$bot"
expect_output_has 'dead after 541 ticks' 'score 35,'

snake sim --player "$bot" --max-ticks 10
expect_output_has 'playing after 10 ticks'

# On a crowded board there may be no food.
capture python3 "$top/examples/bot.py" <<'LINE'
{"size":[4,4],"status":"playing","food":null,"snakes":[{"body":[[0,0],[1,0]]}],"you":1}
LINE
expect_output D

snake sim --player random --player greedy --player "$bot" --player greedy --food 3
expect_output_has 'over after'
expect_output_lacks 'snake 3: score 0,'
