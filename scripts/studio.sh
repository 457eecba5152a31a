# shellcheck shell=sh
# What the scripts that take pictures share: the real game on a display of its own, in a scratch
# folder. The terminal is sakura, which draws blocks itself as most now do. SNAKE names a binary to
# use, in place of one built here.
. "$(dirname "$0")/common.sh"

need xvfb sakura xdotool imagemagick fonts-dejavu-core
# shellcheck disable=SC2034 # it is for the scripts that read this one
snake=${SNAKE:-$root/build/snake}
if [ -z "${SNAKE:-}" ]; then
    need_build_tools
    configure build
    build build snake
fi

scratch=$(mktemp -d)
x_server='' terminal=''
trap clean_up EXIT
trap 'exit 1' HUP INT TERM
cd "$scratch" || exit
unset XDG_CONFIG_HOME XDG_DATA_HOME NO_COLOR
export HOME="$scratch" LC_ALL=C.UTF-8 NO_AT_BRIDGE=1 DBUS_SESSION_BUS_ADDRESS=disabled:

# Its background is not black, so that the theme which keeps it can be seen to.
mkdir -p .config/sakura
printf '%s\n' '[sakura]' 'colorset1_back=rgb(29,36,48)' 'scrollbar=false' >.config/sakura/sakura.conf

# The terminal and the game end with their display.
clean_up() {
    [ -z "$x_server" ] || kill "$x_server"
    wait
    rm -rf "$scratch"
}

# wait_until WHAT COMMAND...
wait_until() {
    what=$1 tries=200
    shift
    until "$@"; do
        tries=$((tries - 1))
        [ "$tries" -gt 0 ] || die "gave up waiting for $what"
        sleep 0.05
    done
}

# start_display COLUMNS ROWS makes a screen that a window of that size just fills, at 9x18 pixels a
# character. Xvfb keeps it in the file Xvfb_screen0, so taking a picture is copying that.
start_display() {
    columns=$1 rows=$2
    Xvfb -displayfd 3 -screen 0 "$(($1 * 9 + 2))x$(($2 * 18 + 2))x24" -fbdir . -nocursor -noreset \
        3>display 2>/dev/null &
    x_server=$!
    wait_until "the display" test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# An empty window has a few colours, and smoothed letters have dozens.
screen_has_text() {
    [ "$(convert xwd:Xvfb_screen0 -format %k info:)" -gt 20 ]
}

screen_is_empty() {
    ! screen_has_text
}

screen_has_settled() {
    cp Xvfb_screen0 still.xwd
    sleep 0.5
    cmp -s still.xwd Xvfb_screen0
}

# open_terminal COMMAND... closes the one before, and waits for the first screen.
open_terminal() {
    if [ -n "$terminal" ]; then
        kill "$terminal"
        wait_until "the terminal to close" screen_is_empty
    fi
    sakura -c "$columns" -r "$rows" -f 'DejaVu Sans Mono 11' -x "$(printf "'%s' " "$@")" \
        2>/dev/null &
    terminal=$!
    wait_until "the game" screen_has_text
    xdotool search --onlyvisible --class sakura windowfocus --sync
}

# take_still FILE waits until nothing moves.
take_still() {
    wait_until "the screen to settle" screen_has_settled
    convert still.xwd +dither "$1"
}
