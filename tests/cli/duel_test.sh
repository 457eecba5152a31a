#!/bin/sh
# `snake sim` with a script for each of two snakes.
. "$(dirname "$0")/support.sh"

# The worked value of the rules.
snake sim --size 7x4 --seed 1 --moves .D --rival-moves .U --json
expect_output '{"size":[7,4],"seed":1,"status":"over","ticks":2,"food":[1,2],"snakes":['\
'{"score":0,"cause":"rival","body":[[3,1],[2,1],[1,1]]},'\
'{"score":0,"cause":"rival","body":[[3,2],[4,2],[5,2]]}],"winner":null}'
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
