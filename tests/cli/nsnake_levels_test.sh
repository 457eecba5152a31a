#!/bin/sh
# The levels of Debian's nsnake package load as they are. They are GPL, so none is kept here.
. "$(dirname "$0")/support.sh"

folder=/usr/share/games/nsnake/levels
[ -d "$folder" ] || skip "nsnake is not installed"

set -- "$folder"/*.nsnake
[ -e "$1" ] || skip "nsnake has no levels"

# Here alone, what the game reports about those levels counts.
ignore_system_levels() {
    :
}

snake levels
expect_equal "$(grep -c ' nSnake ' "$out") levels" "$# levels"

# The autopilot's eating shows that there is room to play.
for file; do
    snake sim --level "$(basename "$file" .nsnake)" --bot autopilot --max-ticks 400 --json
    expect_output_has '"walls":['
    expect_output_lacks '"score":0,'
done
