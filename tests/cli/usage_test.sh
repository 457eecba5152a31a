#!/bin/sh
# --help, --version, and every way to get the command line wrong.
. "$(dirname "$0")/support.sh"

# bad_values 'COMMAND OPTION' ALLOWED VALUE... wants the option, the value and ALLOWED named.
bad_values() {
    words=$1 allowed=$2
    shift 2
    for value; do
        refuses 2 "$words '$value'" "${words#* }: \`$value\`" "$allowed"
    done
}

# conflict COMMAND 'OPTION [VALUE]' 'OPTION [VALUE]', in either order.
conflict() {
    refuses 2 "$1 $2 $3" "${2%% *} " "${3%% *} " 'cannot be used together'
    refuses 2 "$1 $3 $2" "${2%% *} " "${3%% *} " 'cannot be used together'
}

snake --help
expect_output_has 'Usage: snake' 'snake replay [FILE]' 'snake edit [LEVEL]' '--size WxH' '--no-wrap'
expect_output_has 'snake join HOST[:PORT] play' 'snake demo             watch'
expect_equal "$(awk 'length > 79' "$out")" ''
help=$(cat "$out")
for arguments in -h help '--version --help'; do
    eval "snake $arguments"
    expect_output "$help"
done

snake duel --help
expect_output_has 'Usage: snake duel' '--rival WHO' 'easy, normal, hard or human'
help=$(cat "$out")
snake help duel
expect_output "$help"
snake sim --help
expect_output_has 'reads no settings'
expect_equal "$(awk 'length > 79' "$out")" ''

snake --version
expect_output "snake $(sed -n 's/^project(snake VERSION \([0-9.]*\).*/\1/p' "$top/CMakeLists.txt")"

# Options go before or after the command, with or without `=`, and the last one counts.
snake --size=9x5 --seed 3 sim --seed=4 --json --wrap=yes
expect_output_has '"size":[9,5],"seed":4,' '"wrap":true'
snake --rival easy sim --json
expect_output_has '"winner"'
snake sim --record sim
snake replay --check sim

for option in --colour-me --siz -x -size --no-size --no-wrap=yes; do
    refuses 2 "$option" "$option: no such option" 'snake --help'
done
refuses 2 smi smi 'use play, campaign, endless, duel, party, host, serve, join, demo, resume, scores, levels, edit, replay or sim'
refuses 2 "''" 'not a command'
refuses 2 'sim extra' 'extra: unexpected argument'
refuses 2 'sim scores' 'scores: unexpected argument'
refuses 2 'replay one two' 'two: unexpected argument'

bad_values 'play --size' '4 to 256' 3x3 4x3 257x4 20x x20 20x20x20 20,20 -20 big '' 4294967316
bad_values 'play --seed' '0 to 18446744073709551615' -1 18446744073709551616 1.5 0x10 1e3 ''
bad_values 'play --tick' '10 to 2000' 0 9 2001 120ms 99999999999999999999
bad_values 'play --speed' '1 to 9' 0 10 fast
bad_values 'play --theme' 'default, lcd, colorblind, light, neon or terminal' pink
bad_values 'play --color' 'auto, always or never' sometimes
bad_values 'play --level' 'the name of a level' ''
bad_values 'play --ghost' 'the name of a file' ''
bad_values 'sim --record' 'the name of a file' '' -
bad_values 'duel --rival' 'easy, normal, hard or human' greedy
bad_values 'sim --rival' 'random, greedy, easy, normal or hard' human autopilot
bad_values 'sim --bot' 'autopilot, or in a duel' hal
bad_values 'sim --games' '1 to 1000000000' 0 1000000001 -1
bad_values 'sim --max-ticks' 'a number from 0' -1 many
refuses 2 --wrap=maybe --wrap maybe 'yes or no'
refuses 2 "--record $(printf '%05000d' 0)" --record 'the name of a file'
refuses 2 'sim --moves UUx' --moves 'use U, D, L, R or .'
refuses 2 'sim --rival-moves 3U' --rival-moves 'use U, D, L, R or .'
for script in +U U+ U+. U++L; do
    refuses 2 "sim --moves $script" --moves 'between two turns'
done

# A control code in a value does not reach the terminal, or break the line.
run --theme "$(printf 'a\033[2J\nb')"
expect_error 2 --theme
! grep -q "$(printf '\033')" "$err" || fail "an escape code is printed"

refuses 2 --size '--size needs a value' '4 to 256'
refuses 2 'sim --moves' '--moves needs a value' 'U D L R'
refuses 2 'sim --record --json' '--record needs a value'

refuses 2 --json '--json does not apply to play: use it with scores, replay or sim'
refuses 2 '--moves U' '--moves does not apply to play: use it with sim'
refuses 2 '--rival easy' '--rival does not apply to play: use it with duel or sim'
refuses 2 'campaign --no-wrap' '--no-wrap does not apply to campaign'
refuses 2 'sim --daily' '--daily does not apply to sim'

conflict play '--speed 3' '--tick 50'
conflict play '--level pond' '--size 30'
for rule in '--size 30' --wrap --no-wrap '--seed 1' '--level pond' --bonus --grace; do
    conflict play --daily "$rule"
    conflict play '--ghost game.replay' "$rule"
done
for option in '--speed 5' '--tick 120' --speed-up '--ghost game.replay'; do
    conflict play --daily "$option"
done
for rule in --bonus --grace; do
    conflict sim '--rival easy' "$rule"
    conflict sim '--rival-moves U' "$rule"
done
conflict sim '--moves U' '--bot autopilot'
conflict sim '--rival easy' '--rival-moves U'

refuses 2 'sim --bot autopilot --rival easy' 'plays alone' 'use random, greedy'
refuses 2 'sim --bot hard' '--bot hard' 'add --rival'
refuses 2 'sim --games 2' '--games needs --bot'
refuses 2 'demo --player hard --player easy' --player 'one snake'
refuses 2 'demo --player human' --player 'run=COMMAND'
refuses 2 'sim --moves - --rival-moves -' 'standard input'
refuses 2 'sim --bot easy --rival-moves - --games 2' 'standard input'
refuses 2 'replay --json' '--json needs --check'
refuses 2 'replay --show-moves' '--show-moves needs --check'

# No refused command left a file behind.
expect_equal "$(ls -A)" sim

refuses 2 'party --player human' '2 to 6 snakes'
refuses 2 'party --player human --player human --player human' 'too many humans'
refuses 2 'party --size 7x20' '8 wide'
refuses 2 'host --port 0 --size 7x20 --player human --player guest --player guest' '8 wide'
refuses 1 'host --port 0 --size 7x20' 'terminal'
refuses 2 'party --bonus' 'does not apply to party'
bad_values 'party --player' 'human, random, greedy, easy, normal' autopilot guest moves=U
