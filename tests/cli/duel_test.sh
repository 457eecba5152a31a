#!/bin/sh
# `snake sim` with a script for each of two snakes.
. "$(dirname "$0")/support.sh"

# The worked value of the rules.
snake sim --size 7x4 --seed 1 --moves .D --rival-moves .U --json
expect_output '{"size":[7,4],"seed":1,"status":"over","ticks":2,"food":[1,2],"snakes":['\
'{"score":0,"cause":"rival","body":[[3,1],[2,1],[1,1]],"heading":"D"},'\
'{"score":0,"cause":"rival","body":[[3,2],[4,2],[5,2]],"heading":"U"}],"winner":null}'
snake sim --size 7x4 --seed 1 --moves .D --rival-moves .U
expect_output '+--------------+
|              |
|  o-o-@       |
|  *   &=x=x   |
|              |
+--------------+
over after 2 ticks, on seed 1: a draw
snake 1: score 0, length 3, crashed: rival
snake 2: score 0, length 3, crashed: rival'

# A round that is still going has no winner.
snake sim --rival-moves '' --json
expect_output_has '"status":"playing"' '[[2,5],[1,5],[0,5]]' '[[17,14],[18,14],[19,14]]' \
    '"winner":null'

# The shorter script goes straight on, and the snake that is left wins.
snake sim --moves U..... --rival-moves U --json --show-moves
expect_output_has '"status":"over"' '"moves":"UUUUUU"},' '"moves":"UUUUUU"}]' '"winner":2'
snake sim --rival-moves D..... --json --show-moves
expect_output_has '"moves":"RRRRRR"},' '"moves":"DDDDDD"}]' '"winner":1'
snake sim --rival-moves D.....
expect_output_has 'snake 1 wins' 'snake 2: score 0, length 3, crashed: wall'

snake sim --size 7x5 --moves DR --rival-moves UL --json
expect_output_has '"status":"over"' '[{"score":0,"cause":"head-on"' \
    ',{"score":0,"cause":"head-on"' '"winner":null'

# Two snakes that circle the board for ever are stopped at tick 1000.
snake sim --wrap --rival-moves "$(printf '%01100d' 0 | tr 0 .)" --json
expect_output_has '"status":"over","ticks":1000,' '"winner":null'

# Against a bot, the game ends with the script.
snake sim --moves ... --rival easy --json
expect_output_has '"status":"playing","ticks":3,'

# Three to six snakes.
# three SCRIPT SCRIPT SCRIPT [OPTION...]
three() {
    first=$1 second=$2 third=$3
    shift 3
    snake sim --size 9x8 --player "moves=$first" --player "moves=$second" --player "moves=$third" \
        --json "$@"
}
three .D. ... .U.
expect_output_has '"status":"over","ticks":3,' '"winner":null'
expect_equal "$(grep -o head-on "$out" | grep -c '')" 3
three .D. ... ...
expect_output_has '"status":"over","ticks":3,' '"winner":3'
expect_equal "$(grep -o head-on "$out" | grep -c '')" 2
three U.. ... ... --record party.replay
expect_output_has '"status":"playing"' '"cause":"wall","body":[]' '"body":[[3,4],' '"body":[[5,6],'
played=$(cat "$out")
snake replay party.replay --check --json
expect_output "$played"
expect_equal "$(head -n 3 party.replay)" \
    "$(printf 'format = snake replay 2\nmode = party\nplayers = human human human')"
for players in human 'human autopilot human' 'human run=true human' 'a b c d e f g'; do
    sed "s/^players = .*/players = $players/" party.replay >altered.replay
    refuses 1 'replay --check altered.replay' 'not a valid value for players'
done

# A script that has run out goes straight on, and the game stops with the last of them.
three . .. ''
expect_output_has '"status":"playing","ticks":2,'
snake sim --player hard --player moves=... --player greedy --json
expect_output_has '"status":"playing","ticks":3,'

# One player is a game alone, and two are a duel.
snake sim --seed 15 --moves ..U --json
played=$(cat "$out")
snake sim --seed 15 --player moves=..U --json
expect_output "$played"
snake sim --bot easy --rival greedy --max-ticks 50 --json
played=$(cat "$out")
snake sim --player easy --player greedy --max-ticks 50 --json
expect_output "$played"

# The worked value of a match on a level.
four='--player moves= --player moves= --player moves= --player moves='
# shellcheck disable=SC2086
snake sim --level rooms --seed 1 $four --json
expect_output_has '"food":[25,10]'
expect_equal "$(grep -o '"body":[^}]*]]' "$out" | tr -d '\n')" \
    '"body":[[29,17]]"body":[[29,0]]"body":[[12,17]]"body":[[2,4]]'

# No release before this format could play a match on a level.
snake sim --level pond --bot greedy --rival greedy --record pond.replay
expect_in pond.replay 'format = snake replay 3' 'mode = duel' 'level = Pond'
snake replay --check pond.replay
printf '%s\n' '@...' '....' '####' '####' >small.txt
refuses 1 "sim --level small.txt $four" 'small.txt: the level has no room for so many snakes'

bots='--player easy --player easy --player easy'
refuses 2 "sim $bots $bots --player easy" 'the limit is 6'
refuses 2 "sim $bots --size 7x20" '8 wide'
refuses 2 "sim $bots --bonus" bonus
refuses 2 "sim $bots --player autopilot" 'plays alone'
refuses 2 'sim --player human' 'moves=SCRIPT'
refuses 2 'sim --player moves=x' '--player' 'use U, D, L, R or .'
for option in '--moves U' '--bot easy' '--rival easy' '--rival-moves U'; do
    refuses 2 "sim --player easy $option" 'cannot be used together'
done
