#!/bin/sh
# `snake scores`.
. "$(dirname "$0")/support.sh"

# write_scores FOLDER
write_scores() {
    mkdir -p "$1"
    cat >"$1/scores" <<'SCORES'
format = snake scores 1
entry = 7 2026-03-01 2026-03-01-7-1.replay 20x20, speed 5
entry = 12 2026-03-02 2026-03-02-12-1.replay 20x20, speed 5
entry = 3 2026-03-03 2026-03-03-3-1.replay The "Pit" \ é
end
SCORES
}

snake scores
expect_output 'No scores yet.'
snake scores --json
expect_output ''
expect_equal "$(ls -A "$HOME")" ''

data=$HOME/.local/share/snake
write_scores "$data"
snake scores
expect_output "20x20, speed 5
  rank  score  date
     1     12  2026-03-02
     2      7  2026-03-01

The \"Pit\" \\ é
  rank  score  date
     1      3  2026-03-03"
snake scores --json
expect_line_count 3
expect_output_has '{"rules":"20x20, speed 5","rank":2,"score":7,"date":"2026-03-01","replay":'\
"\"$data/replays/2026-03-01-7-1.replay\"}" '{"rules":"The \"Pit\" \\ é","rank":1,'

# XDG_DATA_HOME moves the scores, and a control code in its name is never printed as one.
escape=$(printf '\033')
export XDG_DATA_HOME="$PWD/a${escape}b"
write_scores "$XDG_DATA_HOME/snake"
snake scores --json
expect_output_has 'a\u001bb/snake/replays/'
snake scores
expect_line_count 8
expect_output_lacks "$escape"
unset XDG_DATA_HOME

# From a damaged file the whole lines are listed, and the player is told once.
sed 's/^entry = 7 /entry = seven /' "$data/scores" >damaged
cp damaged "$data/scores"
run scores --json
expect_error 0 'scores:2:' 'scores.damaged-1'
expect_line_count 2
cmp -s damaged "$data/scores.damaged-1" || fail "the damaged file is not kept as it was"
snake scores --json
expect_line_count 2

echo 'format = snake scores 99' >"$data/scores"
refuses 1 scores 'newer version'
expect_equal "$(cat "$data/scores")" 'format = snake scores 99'
