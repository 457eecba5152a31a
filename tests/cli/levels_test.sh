#!/bin/sh
# `snake levels` and --level.
. "$(dirname "$0")/support.sh"

# expect_bad_level DRAWING TEXT..., with the drawing in the escapes of printf.
expect_bad_level() {
    printf '%b' "$1" >bad.nsnake
    shift
    refuses 1 'sim --level bad.nsnake' 'snake: bad.nsnake:' "$@"
}

# Every level in data/levels is built in, and needs no file.
snake levels
cp "$out" listed
for file in "$top"/data/levels/*.nsnake; do
    name=$(basename "$file" .nsnake | cut -d - -f 2-)
    grep -q "^$name .* built in " listed || fail "$name is not listed as built in"
    snake sim --level "$file" --json
    from_file=$(cat "$out")
    snake sim --level "$name" --json
    expect_output "$from_file"
done

write_gate_level
snake sim --level gate.nsnake --json
expect_output_has '"size":[10,4]' '"body":[[1,2]]' '"walls":[[4,0],[5,0],[4,3],[5,3]]' '"wrap":true'
gate=$(cat "$out")
snake sim --level gate.nsnake
expect_output_has '|  @ '
snake sim --level gate.nsnake --no-wrap --moves LLL --json
expect_output_has '"status":"dead","ticks":2,'

awk '{ printf "%s \r\n", $0 }' gate.nsnake | sed 's/^start/START/' >windows.txt
snake sim --level windows.txt --json
expect_output "$gate"

# The player's own levels go by name. A bad one is reported, and spoils nothing.
own=$HOME/.local/share/snake/levels
mkdir -p "$own"
cp gate.nsnake "$own/mine.nsnake"
printf '....\n.@..\n..@.\n....\n' >"$own/broken.nsnake"
run levels
expect_error 0 "$own/broken.nsnake:3:" 'a second'
expect_line_count $(($(grep -c '' listed) + 1))
expect_output_has 'mine                    10x4  wrap  yours     Gate'
snake sim --level mine --json
expect_output "$gate"
refuses 1 'sim --level broken' 'broken.nsnake:3:'
rm "$own/broken.nsnake"

# nSnake keeps its scores beside its levels.
mkdir -p "$HOME/.local/share/nsnake/levels"
echo 'scores' >"$HOME/.local/share/nsnake/levels/mine.nsnakescores"
snake levels
expect_output_lacks nsnakescores

# A level that may be misread plays, and says so.
sed 's/^#          #$/  &/' gate.nsnake >"$own/slip.nsnake"
run levels
expect_error 0 "$own/slip.nsnake:" 'warning: this row is indented'
expect_output_has 'slip                    12x4'
run sim --level slip --json
expect_error 0 "$own/slip.nsnake:" 'warning: this row is indented'
expect_output_has '"size":[12,4]'

# Portals, with the worked values of docs/rules.md.
cp "$top/tests/fixtures/format-2/gap.nsnake" .
snake sim --level gap.nsnake --moves .. --json --record gap.replay
expect_output_has '"food":[7,2]' '"body":[[6,3],[2,1],[1,1]]' '"portals":[[[3,1],[5,3]]]'
expect_equal "$(head -n 1 gap.replay)" 'format = snake replay 2'
snake replay --check gap.replay
sed 's/^portals.*/portals = b/' gap.replay >changed.replay
refuses 1 'replay --check changed.replay' 'not in the drawing'
sed '/^portals/d' gap.nsnake >plain.nsnake
snake sim --level plain.nsnake --moves .. --json --record plain.replay
expect_output_lacks portals
expect_equal "$(head -n 1 plain.replay)" 'format = snake replay 1'

refuses 1 'sim --level atlantis' atlantis 'snake levels'
refuses 1 'sim --level ./atlantis' ./atlantis 'No such file'
expect_bad_level '' 'empty'
expect_bad_level '....\n....\n....\n....\n' 'to mark the start'
expect_bad_level '...\n.@.\n...\n' 'too small'
expect_bad_level "@$(printf '%0300d' 0)\n.\n.\n.\n" 'too large'
expect_bad_level '....\n.@..\n.\t..\n....\n' ':3:' 'tab'
expect_bad_level 'start\n######\n#@   #\n' ':1:' 'has no'
expect_bad_level '\0377\0376#\0000#\0000' 'UTF-16'
expect_bad_level '....\n.@\0000.\n' 'not a text file'
dd if=/dev/zero bs=1024 count=1025 2>/dev/null | tr '\0' . >huge.nsnake
refuses 1 'sim --level huge.nsnake' huge.nsnake '1 MiB'
