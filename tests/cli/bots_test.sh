#!/bin/sh
# `snake sim` with bots: --bot, --rival and --games.
. "$(dirname "$0")/support.sh"

# moves_of SNAKE reads a snake's script from the line of JSON.
moves_of() {
    tr '{' '\n' <"$out" | sed -n 's/.*"moves":"\([A-Z]*\)".*/\1/p' | sed -n "$1p"
}

count_lines_with() {
    grep -cF -e "$1" "$out" || true
}

# The autopilot fills the board, and its moves as a script give the same game.
snake sim --size 6 --bot autopilot --json --show-moves
expect_output_has '"status":"won"' '"food":null' '"score":33,'
by_bot=$(cat "$out")
snake sim --size 6 --moves "$(moves_of 1)" --json --show-moves
expect_output "$by_bot"

snake sim --bot autopilot --max-ticks 25 --json
expect_output_has '"status":"playing","ticks":25,'
snake sim --size 8 --bot autopilot --bonus --trace
expect_output_has '"bonus":{"at":[' '"worth":9}'

# Every duel bot can take either seat, and plays the same game each time.
for bot in random greedy easy normal hard; do
    snake sim --size 8 --bot "$bot" --rival "$bot" --max-ticks 12 --json --show-moves
    by_bots=$(cat "$out")
    expect_output_lacks '"moves":""'
    snake sim --size 8 --bot "$bot" --rival "$bot" --max-ticks 12 --json --show-moves
    expect_output "$by_bots"
    snake sim --size 8 --moves "$(moves_of 1)" --rival-moves "$(moves_of 2)" --json --show-moves
    expect_output "$by_bots"
done

# --games counts the seeds up, and each game is the one that its seed gives alone.
expected=$(for seed in 7 8 9; do "$program" sim --size 5 --bot autopilot --seed $seed --json; done)
snake sim --size 5 --bot autopilot --seed 7 --games 3 --json
expect_output "$expected"
snake sim --size 4 --bot autopilot --seed 18446744073709551615 --games 2 --json
expect_output_has '"seed":18446744073709551615,' '"seed":0,'
snake sim --bot autopilot --games 2 --max-ticks 3 --trace
expect_line_count 8

# The summary agrees with the games, line by line.
snake sim --size 6 --bot random --rival random --games 40 --json
wins=$(count_lines_with '"winner":1')
losses=$(count_lines_with '"winner":2')
draws=$(count_lines_with '"winner":null')
spread=$(sed 's/.*"ticks":\([0-9]*\).*/\1/' "$out" | sort -n | awk '
    { ticks[NR] = $1; sum += $1; squares += $1 * $1 }
    END {
        deviation = sqrt((squares - sum * sum / NR) / (NR - 1))
        printf "deviation %.1f, standard error %.1f, range %d to %d",
            deviation, deviation / sqrt(NR), ticks[1], ticks[NR]
    }')
snake sim --size 6 --bot random --rival random --games 40
expect_line_count 3
expect_output_has "games 40, wins $wins, losses $losses, draws $draws, score " "$spread"

# A rival that steers into the edge loses each game on the same tick.
snake sim --bot greedy --rival-moves D......... --games 3
expect_output 'games 3, wins 3, losses 0, draws 0, score 100.0%
moves: mean 6.0, deviation 0.0, standard error 0.0, range 6 to 6'
snake sim --bot autopilot --games 1 --max-ticks 5
expect_output 'games 1, wins 0, losses 0, unfinished 1
moves: mean 5.0, deviation 0.0, standard error 0.0, range 5 to 5'

# Not even a won game is a high score.
expect_equal "$(ls -A "$HOME")" ''
