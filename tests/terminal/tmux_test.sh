#!/bin/sh
# Usage: tmux_test.sh GAME TERMINFO_FOLDER
# The game in a real terminal emulator, and under a real shell.
set -eu
command -v tmux >/dev/null || {
    echo 'skipped: this system has no tmux'
    exit 77
}
[ -e "$2" ] || {
    echo 'skipped: this system has no tic'
    exit 77
}

# The socket's path must be short, which TMPDIR may not be.
HOME=$(mktemp -d /tmp/snake-XXXXXX)
PATH=$(dirname "$1"):$PATH
export HOME PATH SHELL=/bin/sh TERMINFO="$2"
unset TMUX ENV XDG_DATA_HOME XDG_CONFIG_HOME XDG_DATA_DIRS NO_COLOR
cd "$HOME"

ask() {
    tmux -u -S "$HOME/socket" -f /dev/null "$@"
}
trap 'ask kill-server; cd /; rm -rf "$HOME"' EXIT
trap 'exit 1' HUP INT TERM

# await COMMAND... tries the command until it succeeds.
await() {
    deadline=$(($(date +%s) + 30))
    until "$@"; do
        if [ "$(date +%s)" -gt "$deadline" ]; then
            echo "waited in vain for: $*"
            ask capture-pane -p
            exit 1
        fi
        sleep 0.02
    done
}

shows() {
    ask capture-pane -p | grep -qF -- "$1"
}

# The board is at two columns a cell, and its frame starts at the first `+`.
cell_of() {
    ask capture-pane -p | awk -v glyph="$1" '
        !top && index($0, "+ Score") { top = NR; left = index($0, "+") }
        top && index($0, glyph) { print (index($0, glyph) - left - 1) / 2, NR - top - 1; exit }'
}

is_at() {
    [ "$(cell_of "$1")" = "$2 $3" ]
}

run() {
    ask send-keys -l "$1"
    ask send-keys Enter
}

is_on_main_screen() {
    [ "$(ask display-message -p '#{alternate_on} #{cursor_flag}')" = '0 1' ]
}

# The shell prints the answer, so the echo of the question cannot pass for it.
questions=0
expect_shell() {
    await is_on_main_screen
    questions=$((questions + 1))
    run "[ \"\$(stty -g)\" = \"\$modes\" ] && echo restored \$(($questions))"
    await shows "restored $questions"
}

# Steers to the food that the screen shows, a paused step at a time. The turns of this seed need no
# care for the snake's own body.
eat() {
    # shellcheck disable=SC2046 # each answer is two numbers
    set -- $(cell_of @) $(cell_of '*')
    x=$1 y=$2
    while [ "$x $y" != "$3 $4" ]; do
        if [ "$x" -lt "$3" ]; then
            key=Right x=$((x + 1))
        elif [ "$x" -gt "$3" ]; then
            key=Left x=$((x - 1))
        elif [ "$y" -lt "$4" ]; then
            key=Down y=$((y + 1))
        else
            key=Up y=$((y - 1))
        fi
        ask send-keys "$key" p
        await is_at @ "$x" "$y"
    done
    await shows Paused
}

has_food() {
    [ -n "$(cell_of '*')" ]
}

ask new-session -d -x 80 -y 24 'exec env TERM=screen PS1=">" sh -i'
# shellcheck disable=SC2016 # it is for the inner shell to expand
run 'modes=$(stty -g); echo started $((1 + 1))'
await shows 'started 2'

echo 'It plays to a score.'
run 'snake --ascii --seed 15 --tick 2000'
await shows '? keys'
for score in 1 2; do
    await has_food
    eat
    await shows "Score $score "
done

echo 'A resize pauses it, and a window that is too small does it no harm.'
ask send-keys Right
await is_at @ 13 15
ask resize-window -x 20 -y 10
await shows 'too small'
ask resize-window -x 90 -y 30
await shows Paused
await is_at @ 13 15

echo 'Ctrl-Z gives the terminal back, and the game returns paused.'
ask send-keys Right
await is_at @ 14 15
ask send-keys C-z
expect_shell
run fg
await shows Paused
await is_at @ 14 15

echo 'It dies, starts again and quits.'
ask send-keys -l dpdpdpdpdpdp
await shows 'Game over'
ask send-keys r
await shows Ready
await shows 'Best 2 '
ask send-keys q
expect_shell
await shows 'started 2'

is_stopped() {
    run 'clear; jobs'
    shows Stopped
}

echo 'In the background it waits for the terminal, and can be ended there.'
run 'snake --ascii & game=$!'
await is_stopped
expect_shell
run fg
await shows Ready
ask send-keys C-z
expect_shell
run 'bg; clear'
await is_stopped
expect_shell
# shellcheck disable=SC2016
run 'kill $game; bg; while kill -0 $game; do wait $game; done; echo ended $((1 + 1))'
await shows 'ended 2'
expect_shell

echo 'It keeps the modes that were set while it was stopped.'
run 'snake --ascii'
await shows Ready
ask send-keys C-z
expect_shell
# shellcheck disable=SC2016
run 'stty erase ^H; modes=$(stty -g); fg'
await shows Ready
ask send-keys q
expect_shell

echo 'Under a script, which Ctrl-Z stops first, one fg brings it back.'
run "sh -c 'snake --ascii --seed 15 --tick 2000; true'"
await shows Ready
ask send-keys -l dpd
await shows 'Score 1 '
ask send-keys C-z
expect_shell
run fg
await shows Paused
ask send-keys q
expect_shell
