#!/bin/sh
# The bot that the manual gives as its example.
. "$(dirname "$0")/support.sh"

command -v python3 >/dev/null || skip "python3 is not installed"

capture python3 "$top/tests/examples/bot.py" "$program" --rival hard --size 12 --record duel.replay
expect_status 0
expect_output_has 'over after' 'winner 2'
expect_output_lacks 'scores [0,'
snake replay duel.replay --check

capture python3 "$top/tests/examples/bot.py" "$program"
expect_status 0
expect_output 'dead after 541 ticks: scores [35], winner None'
