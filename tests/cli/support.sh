# shellcheck shell=sh
# What the tests of the command line share. A test takes the path of the game as its first
# argument, and runs in an empty folder with an empty home. A failed check does not stop it.
set -eu

SKIPPED=77

program=$(CDPATH='' cd -- "$(dirname -- "$1")" && pwd)/$(basename -- "$1")
# shellcheck disable=SC2034
top=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)

# Results are kept in files, as a check at the end of a pipe runs in a subshell.
scratch=$(mktemp -d)
out=$scratch/out
err=$scratch/err
export HOME="$scratch/home" LC_ALL=C
unset XDG_CONFIG_HOME XDG_DATA_HOME DESTDIR SNAKE_CODE
# CMake takes its generator, its build type and much else from the environment.
for variable in $(env | sed -n 's/^\(CMAKE_[A-Z_]*\)=.*/\1/p'); do
    unset "$variable"
done
mkdir "$HOME" "$scratch/work"
cd "$scratch/work"
exec </dev/null

finish() {
    verdict=$?
    [ ! -e "$scratch/failed" ] || verdict=1
    cd /
    rm -rf "$scratch"
    exit "$verdict"
}
trap finish EXIT

skip() {
    echo "skipped: $1"
    exit "$SKIPPED"
}

fail() {
    touch "$scratch/failed"
    {
        printf '\nFAILED: %s\n' "$1"
        if [ -e "$scratch/command" ]; then
            cat "$scratch/command"
            head -n 30 "$out" "$err" | cut -c 1-400
        fi
    } >&2
}

# capture COMMAND... keeps the command's output and status for the checks below.
capture() {
    printf '$ %s\n' "$*" >"$scratch/command"
    status=0
    "$@" >"$out" 2>"$err" || status=$?
    echo "$status" >"$scratch/status"
}

expect_status() {
    status=$(cat "$scratch/status")
    [ "$status" -eq "$1" ] || fail "the status is $status, not $1"
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [ "$1" = "$2" ] || fail "$(printf 'got\n%s\nin place of\n%s' "$1" "$2")"
}

# expect_in FILE TEXT...
expect_in() {
    searched=$1
    shift
    for text; do
        grep -qF -e "$text" "$searched" || fail "${searched##*/} lacks: $text"
    done
}

expect_output() {
    expect_equal "$(cat "$out")" "$1"
}

expect_output_has() {
    expect_in "$out" "$@"
}

expect_output_lacks() {
    ! grep -qF -e "$1" "$out" || fail "the output has: $1"
}

expect_line_count() {
    expect_equal "$(grep -c '' "$out") lines" "$1 lines"
}

# expect_error STATUS TEXT... wants one line of error, in the usual form, that has each TEXT.
expect_error() {
    expect_status "$1"
    shift
    [ "$(grep -c '' "$err")" -eq 1 ] || fail "the error is not one line"
    grep -q '^snake: ' "$err" || fail "the error does not start with the program's name"
    expect_in "$err" "$@"
}

# `snake levels` also reports on the levels that the machine's nSnake has, which may be anything.
ignore_system_levels() {
    sed '\|^snake: /usr/share/games/nsnake/levels/|d' "$err" >"$scratch/kept"
    mv "$scratch/kept" "$err"
}

# run ARGUMENT... runs the game, whatever comes of it.
run() {
    capture "$program" "$@"
    ignore_system_levels
}

# snake ARGUMENT... runs the game, which must end well and report nothing.
snake() {
    run "$@"
    expect_status 0
    [ ! -s "$err" ] || fail "something was reported"
}

# refuses STATUS 'ARGUMENTS' TEXT... runs the game, which must print an error and nothing else.
refuses() {
    wanted_status=$1
    eval "run $2"
    shift 2
    expect_error "$wanted_status" "$@"
    expect_output ''
}

# The level of the worked values in the rules.
write_gate_level() {
    cat >gate.nsnake <<'LEVEL'
name = Gate
wrap = yes

start
############
#    ##    #
#          #
# @        #
#    ##    #
############
end
LEVEL
}
