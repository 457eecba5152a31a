#!/bin/sh
# The commands that take a terminal, as far as they go without one.
. "$(dirname "$0")/support.sh"

snake sim --seed 15 --moves ... --record game.replay
snake sim --moves . --rival-moves . --record duel.replay

# Each of these command lines is sound, so all that is wrong is the missing terminal.
for arguments in '' play --daily '--no-daily --size 9' '--level pond --no-wrap' \
    '--speed 1 --speed-up --bonus --grace' '--ghost game.replay --tick 10 --no-speed-up' \
    '--theme lcd --ascii --color never' '--theme colourblind --color yes' \
    'campaign --no-bonus --no-grace' 'duel --rival human' '--rival hard duel' \
    'demo --size 8 --tick 2000' 'demo --level pond' 'replay game.replay'; do
    refuses 1 "$arguments" 'not a terminal'
done
expect_equal "$(ls -A "$HOME")" ''

# What is wrong with a file is said first, as it would be wrong in a terminal too.
refuses 1 resume 'nothing to resume'
refuses 1 replay 'no last game'
refuses 1 'replay absent.replay' absent.replay 'No such file'
refuses 1 '--ghost absent.replay' absent.replay 'No such file'
refuses 1 '--ghost duel.replay' duel.replay 'mode is duel'
refuses 1 '--level atlantis' atlantis
refuses 1 'demo --level atlantis' atlantis
printf '%s\n' '@...' '....' '####' '####' >small.txt
refuses 1 'party --level small.txt' 'no room for so many snakes'
refuses 1 'host --level small.txt --player human --player guest --player guest' 'no room'
refuses 1 '--record absent/game.replay' absent/game.replay

# A saved game outlives an attempt to resume it with no terminal.
saves=$HOME/.local/share/snake/saves
mkdir -p "$saves"
cp game.replay "$saves/000000001.replay"
refuses 1 resume 'not a terminal'
cmp -s game.replay "$saves/000000001.replay" || fail "the saved game is lost"

mkdir -p "$HOME/.config/snake"
printf 'wrap = yes\nsize = 3\nflavour = mint\n' >"$HOME/.config/snake/config"
run
expect_status 1
expect_in "$err" 'config:2: size:' 'config:3:' 'not a terminal'
