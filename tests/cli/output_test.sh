#!/bin/sh
# Output that cannot be written is a failure, and does not leave the game running.
. "$(dirname "$0")/support.sh"

[ -c /dev/full ] || skip "there is no /dev/full"

into_full_disk() {
    "$program" "$@" >/dev/full
}

into_closed_output() {
    "$program" "$@" >&-
}

snake sim --moves .. --record game.replay
for sink in into_full_disk into_closed_output; do
    for arguments in --help --version levels scores sim 'sim --json' 'replay --check game.replay' \
        'sim --size 4 --bot autopilot --games 1000000000 --json'; do
        eval "capture $sink $arguments"
        ignore_system_levels
        expect_error 1 'cannot write to standard output'
    done
    yes . | capture "$sink" sim --wrap --moves - --trace
    expect_error 1 'cannot write to standard output'
done

# The replay may be given the descriptor that standard output left free, but none of its text.
capture into_closed_output sim --moves .. --record again.replay
cmp -s game.replay again.replay || fail "the replay differs when standard output is closed"

run sim --record /dev/full
expect_error 1 /dev/full 'No space left'

# A reader that leaves ends the game, whether or not SIGPIPE is ignored.
for action in - ''; do
    first=$(
        # shellcheck disable=SC2064
        trap "$action" PIPE
        yes . 2>/dev/null | "$program" sim --wrap --moves - --trace 2>/dev/null | head -n 1
    )
    expect_equal "$first" "$("$program" sim --wrap --json)"
done
