#!/bin/sh
# The adapter for Battlesnake servers, against a mock on loopback.
. "$(dirname "$0")/support.sh"

command -v python3 >/dev/null || skip "python3 is not installed"
adapter=$top/examples/battlesnake.py

mkfifo alive started
python3 "$top/tests/cli/battlesnake_server.py" <alive >started &
server=$!
exec 3>alive
read -r port <started
url=http://127.0.0.1:$port

# expect_requests ACTIONS checks what was posted since the last call, and leaves it in `seen`.
expect_requests() {
    mv requests seen
    expect_equal "$(cut -d ' ' -f 1 seen | xargs)" "$1"
}

# The mock would fail on the path of a request that was meant for a proxy.
export http_proxy="$url" no_proxy=

snake sim --size 8x5 --timeout 9000 --player "run='$adapter' $url/up/" --json --show-moves
expect_output_has '"cause":"wall"' '"moves":"UUU"'
expect_requests 'start move move move end'
expect_equal "$(grep -o '"game":{"id":"[^"]*"' seen | sort -u | grep -c .)" 1
you='{"id":"snake-1","name":"Snake 1","health":100,'\
'"body":[{"x":4,"y":3},{"x":4,"y":2},{"x":3,"y":2}],"head":{"x":4,"y":3},"length":3,'
expect_in seen '"ruleset":{"name":"solo",' '"timeout":9000},"turn":1,"board":{"width":8,"height":5,' \
    '"food":[{"x":7,"y":2}],"hazards":[],' "\"snakes\":[$you" "\"you\":$you"

# A game that is stopped is ended too. Walls are hazards, and a snake of one cell is stacked.
write_gate_level
snake sim --level gate.nsnake --max-ticks 0 --player "run='$adapter' $url/up"
expect_requests 'start move end'
expect_in seen '"name":"wrapped"' '"hazards":[{"x":4,"y":3},{"x":5,"y":3},{"x":4,"y":0},{"x":5,"y":0}]' \
    '"body":[{"x":1,"y":1},{"x":1,"y":1},{"x":1,"y":1}]'

# A snake that is out is asked for no more moves, and still has a head at the end.
snake sim --size 12x8 --player "run='$adapter' $url/up" --player moves=.... --player moves=....
expect_requests 'start move move move end'
grep '^end' seen >last
expect_in last '"name":"standard"' '"snakes":[{"id":"snake-2",' '"you":{"id":"snake-1","name":"Snake 1","health":0,'

line='{"size":[4,4],"status":"playing","ticks":0,"food":null,'\
'"snakes":[{"cause":null,"body":[[0,0]]}],"deadline_ms":%d,"you":1}\n'

# adapt URL DEADLINE runs the adapter on two lines, and on a third that is cut short.
adapt() {
    # shellcheck disable=SC2059
    printf "$line$line{" "$2" "$2" >lines
    capture "$adapter" "$1" <lines
}

# expect_report STATUS TEXT
expect_report() {
    expect_status "$1"
    expect_equal "$(cat "$err")" "snake-battlesnake: $2"
}

# expect_failure MANNER TEXT
expect_failure() {
    adapt "$url/$1" 9000
    expect_report 1 "$url/$1 $2"
    expect_requests 'start move end'
}

expect_failure page "answered '<html>\\n\\x1b[2J', which is not a move"
expect_failure list "answered '{\"move\":[\"up\"]}', which is not a move"
expect_failure north "answered '{\"move\":\"north\"}', which is not a move"
expect_failure broken 'answered /move with status 500'
expect_failure noise 'answered /move with something that is not HTTP'

adapt "$url/slow" 30
expect_report 0 "$url/slow did not answer /move in 30 ms"
expect_equal "$(xargs <"$out")" '. .'

exec 3>&-
wait "$server"
adapt "$url" 9000
expect_report 1 "$url does not answer /start: Connection refused"

adapt "127.0.0.1:$port" 9000
expect_status 2
expect_in "$err" 'does not begin with http:// or https://'

adapt http://127.0.0.1:port 9000
expect_status 2
expect_in "$err" 'needs a host, and any port from 1 to 65535'
