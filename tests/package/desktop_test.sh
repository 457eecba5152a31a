#!/bin/sh
# The entry for a desktop's menu is valid, and names the game and its icon.
. "$(dirname "$0")/../cli/support.sh"
entry=$top/data/desktop/snake.desktop

command -v desktop-file-validate >/dev/null || skip "desktop-file-validate is not installed"
capture desktop-file-validate "$entry"
expect_status 0
expect_output ''

expect_equal "$(sed -n 's/^Exec=//p' "$entry")" "${program##*/}"
[ -f "$top/data/desktop/$(sed -n 's/^Icon=//p' "$entry").svg" ] || fail "the icon is missing"
