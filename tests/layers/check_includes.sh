#!/bin/sh
# Usage: check_includes.sh SOURCE_FOLDER
# Fails if a file includes another folder's state.h, which is private, or if files of the screens
# depend on each other in a circle. A .c file and its header count as one.
set -eu
cd "$1"

# A line for each include: the file that has it, and the file that it names.
includes=$(grep -r --include='*.[ch]' '^#include "' -- * |
    sed 's/\.[ch]:#include "/ /; s/\.h".*//')
[ -n "$includes" ]

printf '%s\n' "$includes" | awk '
    function folder(path) {
        sub(/[^\/]*$/, "", path)
        return path
    }
    $2 ~ /\/state$/ && folder($1) != folder($2) {
        print $1 " includes the private " $2 ".h"
        failed = 1
    }
    END { exit failed }'

# Some versions of tsort report a circle without failing.
circle=$(printf '%s\n' "$includes" | grep '^screens/' | tsort 2>&1 >/dev/null) || true
[ -z "$circle" ] || { printf '%s\n' "$circle" && exit 1; }
