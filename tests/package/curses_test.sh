#!/bin/sh
# Another curses on the PATH, as conda has, must not lend the game half of itself. And one
# that is too old must be refused with advice.
. "$(dirname "$0")/../cli/support.sh"
cmake=$2

mkdir -p ours/lib ours/include other/lib other/include other/bin
touch ours/lib/libncursesw.a ours/lib/libtinfo.a
echo '#define NCURSES_VERSION "6.1"' >ours/include/curses.h
touch other/lib/libtinfow.a other/include/curses.h
capture "$cmake" -S "$top" -B built -DBUILD_TESTING=OFF -DCMAKE_PREFIX_PATH="$PWD/other" \
    -DCURSES_LIBRARY="$PWD/ours/lib/libncursesw.a"
expect_status 0
capture grep -rhoE '(ours|other)/(lib/[a-z]*\.a|include)' built
expect_output_has ours/lib/libtinfo.a ours/include
expect_output_lacks other/

echo '#define NCURSES_VERSION "6.0"' >ours/include/curses.h
capture "$cmake" -S "$top" -B built
expect_status 1
expect_in "$err" 'ncurses 6.1' 'brew'
