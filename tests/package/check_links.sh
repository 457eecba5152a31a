#!/bin/sh
# Usage: check_links.sh FOLDER
# Names each dead relative link or anchor in the folder's README.md and docs/, and then fails.
set -eu
export LC_ALL=C
cd "$1"

# shellcheck disable=SC2016
without_code_blocks() {
    sed '/^```/,/^```/d' "$1"
}

links_of() {
    without_code_blocks "$1" | grep -o '\]([^)]*)' | sed -e 's/^](//' -e 's/)$//' -e '/^[a-z]*:/d'
}

# A heading's anchor is its words in lower case, with hyphens for spaces and no punctuation.
anchors_of() {
    without_code_blocks "$1" | sed -n 's/^##* //p' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

# is_alive PAGE LINK
is_alive() {
    case $2 in
    '#'*) target=$1 ;;
    *) target=$(dirname "$1")/${2%%#*} ;;
    esac
    case $2 in
    *'#'*) [ -f "$target" ] && anchors_of "$target" | grep -qxF -e "${2#*#}" ;;
    *) [ -e "$target" ] ;;
    esac
}

status=0
for page in README.md docs/*.md; do
    [ -f "$page" ] || { echo "$page is missing" && status=1; }
    for link in $(links_of "$page"); do
        is_alive "$page" "$link" || { echo "$page: $link is dead" && status=1; }
    done
done
exit "$status"
