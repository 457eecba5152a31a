#!/bin/sh
# `snake sim` with a script, for one snake.
. "$(dirname "$0")/support.sh"

# expect_game STATUS TICKS HEAD SCORE FOOD CAUSE reads the line of JSON.
expect_game() {
    expect_line_count 1
    expect_output_has "\"status\":\"$1\",\"ticks\":$2,\"food\":[$5]," \
        "\"snakes\":[{\"score\":$4,\"cause\":$6,\"body\":[[$3]"
}

# expect_headings SCRIPT HEADINGS [OPTION...]
expect_headings() {
    script=$1 headings=$2
    shift 2
    snake sim --moves "$script" --json --show-moves "$@"
    expect_output_has "\"moves\":\"$headings\"}"
}

# The line that scripts are written against.
snake sim --seed 15 --moves .. --json
expect_output '{"size":[20,20],"seed":15,"status":"playing","ticks":2,"food":[12,15],'\
'"snakes":[{"score":1,"cause":null,"body":[[12,10],[11,10],[10,10],[9,10]],"heading":"R"}]}'

# The worked values of the rules.
write_gate_level
snake sim --json --seed 0
expect_game playing 0 10,10 0 13,17 null
snake sim --json --seed 18446744073709551615
expect_game playing 0 10,10 0 17,17 null
expect_output_has '"seed":18446744073709551615,'
snake sim --json --seed 15 --moves ..L........
expect_game dead 10 19,10 1 12,15 '"wall"'
snake sim --json --seed 1 --moves U+L.
expect_game playing 2 9,9 0 7,11 null
snake sim --json --seed 15 --moves ..ULDRULDR
expect_game playing 10 12,10 1 12,15 null
snake sim --json --size 4x4 --wrap --seed 3 --moves RRRDRRRDRRR
expect_game playing 11 3,0 1 2,2 null
snake sim --json --level gate.nsnake --seed 1 --moves LLL
expect_game playing 3 8,2 0 2,2 null
snake sim --json --level gate.nsnake --seed 1 --moves ...
expect_game playing 3 4,2 1 9,2 null
expect_output_has '"body":[[4,2],[3,2],[2,2],[1,2]]'

# The forms of a script.
expect_headings '' ''
expect_headings ..U. RRUU
expect_headings uldr ULDR
expect_headings "$(printf ' u,\tL ,,\r\n d\n')" ULD
expect_headings U+L U
expect_headings 'U + L, .' UL
expect_headings L.U RRU
expect_headings U+U+U+L. UL
expect_headings U+L+U+R... ULUU
expect_headings U............... UUUUUUUUUUU

# Five cells long, it no longer clears its own body in a tight turn.
snake sim --json --seed 15 --moves ..D....LUR
expect_output_has '"status":"dead","ticks":10,' '"score":2,"cause":"self"'

# Sizes, and the rules that add keys.
snake sim --json
expect_output_has '"size":[20,20],"seed":1,'
expect_output_lacks moves
for size in 30x20 30X20; do
    snake sim --json --size "$size"
    expect_output_has '"size":[30,20]' '"body":[[15,10],[14,10],[13,10]]'
done
snake sim --json --size 256
expect_output_has '"size":[256,256]'
snake sim --json --size 4 --moves .. --wrap
expect_output_has '"status":"playing"' '"body":[[0,2]' '"wrap":true'
snake sim --json --size 4 --moves .. --wrap --no-wrap
expect_output_has '"status":"dead"'
snake sim --json --size 4 --moves ..U --grace
expect_output_has '"status":"playing","ticks":3,' '"body":[[3,1]'
snake sim --json --bonus
expect_output_has '"bonus":null'

# --max-ticks stops a game, and does not stretch a script.
snake sim --json --moves ...... --max-ticks 4
expect_output_has '"status":"playing","ticks":4,'
snake sim --json --moves ...... --max-ticks 0
expect_output_has '"ticks":0,'
snake sim --json --moves .. --max-ticks 4
expect_output_has '"ticks":2,'

# A trace is the line of every tick, and nothing else.
expected=$(for script in '' . .. ..U; do "$program" sim --seed 15 --moves "$script" --json; done)
snake sim --seed 15 --moves ..U --trace
expect_output "$expected"
snake sim --seed 15 --moves ..U --trace --json
expect_output "$expected"
snake sim --moves U............... --trace
expect_line_count 12

# The picture.
snake sim --size 6x4 --moves U
expect_output '+------------+
|            |
|      @   * |
|    o-o     |
|            |
+------------+
playing after 1 tick, on seed 1
snake 1: score 0, length 3'
snake sim --size 6x4 --moves U.. --show-moves
expect_output_has 'dead after 3 ticks' 'snake 1: score 0, length 3, crashed: wall, moves UUU'

# Nothing above wrote a file, and settings change nothing.
expect_equal "$(ls -A "$HOME")" ''
snake sim --json --moves ..
plain=$(cat "$out")
mkdir -p "$HOME/.config/snake"
printf 'size = 8\nseed = 2\nwrap = yes\nnonsense\n' >"$HOME/.config/snake/config"
snake sim --json --moves ..
expect_output "$plain"
capture env -i "$program" sim --json --moves ..
expect_output "$plain"

# Several foods.
snake sim --seed 15 --food 3 --json
expect_output_has '"food":[12,10],' '"foods":[[12,10],[12,15],[5,11]]'
snake sim --seed 15 --food 3 --moves .. --json --record foods.replay
expect_output_has '"score":1,' '"foods":[[12,15],[5,11],[5,4]]'
played=$(cat "$out")
snake replay foods.replay --check --json
expect_output "$played"
expect_equal "$(grep -e '^format' -e '^food' foods.replay)" "$(printf 'format = snake replay 2\nfood = 3')"
snake sim --food 1 --json --record one.replay
expect_equal "$(grep -c foods "$out")" 0
expect_equal "$(grep -e '^format' -e '^food' one.replay)" 'format = snake replay 1'
refuses 2 'sim --food 10' '--food' '1 to 9'
refuses 2 '--daily --food 2' 'cannot be used together'
refuses 2 'campaign --food 2' '--food does not apply to campaign'

# Wilting, which is off here even in a duel.
snake sim --size 6x5 --wrap --seed 2 --wilt --moves ..................... --json
expect_output_has '"ticks":21,"food":[0,3]'
snake sim --size 6x5 --wrap --seed 2 --wilt --moves ...................... --json --record wilt.replay
expect_output_has '"ticks":22,"food":[5,3]'
snake replay wilt.replay --check --json
expect_output_has '"ticks":22,"food":[5,3]'
snake sim --rival easy --record duel.replay
expect_equal "$(grep -e '^format' -e '^wilt' duel.replay)" 'format = snake replay 1'

# The twists.
snake sim --seed 15 --rocks --moves ..DDDDD --json
expect_output_has '"score":2,' '"walls":[[3,13]]}'
snake sim --seed 15 --poison --json
expect_output_has '"food":[12,10]' '"poison":[12,11]}'
snake sim --seed 15 --poison --moves ...DDDDD --json
expect_output_has '"score":0,' '"body":[[13,15],[13,14],[13,13]]' '"poison":null}'
snake sim --seed 2 --mice --moves ... --json
expect_output_has '"food":[18,11]'
snake sim --level gates --seed 1 --rocks --poison --mice --bot autopilot --max-ticks 300 --json \
    --record twists.replay
played=$(cat "$out")
snake replay twists.replay --check --json
expect_output "$played"
expect_equal "$(grep -e '^format' twists.replay)" 'format = snake replay 3'
refuses 2 '--daily --rocks' 'cannot be used together'
refuses 2 'campaign --poison' '--poison does not apply to campaign'
refuses 2 'duel --mice' '--mice does not apply to duel'
refuses 2 'sim --rocks --player easy --player easy' 'for a lone snake'

# There is no window for a board to fill.
refuses 2 'sim --size fit' 'fit needs a window'
