#!/bin/sh
# `snake serve` as a program. tests/unit/net/server_test.c has the games.
. "$(dirname "$0")/support.sh"

refuses 2 'serve --player human --player guest' 'use guest, random'
refuses 2 'serve --player easy --player hard' 'add --player guest'
refuses 2 'serve --player guest' 'a party has 2 to 6 snakes'
refuses 2 'serve --size fit' 'no window'
refuses 2 'serve --size 7x20' '8 wide'
refuses 2 'serve --theme neon --size fit' 'does not apply to serve'
refuses 2 'serve --ascii --size fit' 'does not apply to serve'
refuses 1 'serve --level no-such-level' 'no-such-level'

mkfifo log
for board in --maze '--level pond'; do
    # shellcheck disable=SC2086 # the option and its value are two words
    "$program" serve --port 0 $board >log &
    server=$!
    read -r line <log
    printf '%s\n' "$line" | grep -qx 'snake join 127.0.0.1:[0-9]* --code ....-....' ||
        fail "the first line is: $line"
    port=${line#*:}
    refuses 1 "serve --port ${port%% *}" 'is in use'
    kill -TERM "$server"
    capture wait "$server"
    expect_status 0
done
