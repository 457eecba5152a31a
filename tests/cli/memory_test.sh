#!/bin/sh
# Running out of memory is reported like any other failure.
# shellcheck disable=SC3045
. "$(dirname "$0")/support.sh"

[ "$(uname)" = Linux ] || skip "only Linux is known to enforce ulimit -v"

with_little_memory() (
    ulimit -v 50000
    exec "$program" "$@"
)

capture with_little_memory sim
expect_status 0

{ echo 'format = snake replay 1' && yes '# more'; } 2>/dev/null |
    capture with_little_memory replay - --check
expect_error 1 'out of memory'
