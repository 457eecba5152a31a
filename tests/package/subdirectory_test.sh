#!/bin/sh
# Snake inside another project, as a shared library, on a system that has no curses.
. "$(dirname "$0")/../cli/support.sh"
cmake=$2 nm=$3

capture "$cmake" -S "$top/tests/package/parent" -B built -DBUILD_SHARED_LIBS=ON \
    -DCMAKE_FIND_ROOT_PATH="$PWD/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY
expect_status 0
capture "$cmake" --build built
expect_status 0
capture built/consumer
expect_output 'score 1 after 10 ticks'

capture "$cmake" --install built --prefix installed
expect_equal "$(find . -name installed -o -name 'CPack*' -o -name 'CTest*')" ''

library=built/snake/src/core/libsnake.so.1
[ -e "$library" ] || [ -e "${library%.so.1}.1.dylib" ] || fail "the library is not shared"
if [ -e "$library" ]; then
    capture "$nm" -D -P --defined-only "$library"
    expect_output_has snake_game_tick
    while read -r symbol _; do
        grep -q "[ *]$symbol(" "$top"/include/snake/*.h || fail "$symbol is exported, and not public"
    done <"$out"
fi
