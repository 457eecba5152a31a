#!/bin/sh
# No link of the manual is dead, in the tree or as it is installed.
. "$(dirname "$0")/../cli/support.sh"
cmake=$2 build=$3 installed=$PWD/staged$4

check_links() {
    capture sh "$top/tests/package/check_links.sh" "$1"
}

mkdir -p sample/docs
echo '[a](docs/a.md#two-words) [b](docs/a.md#code) [c](docs/c.md) [d](https://example.org)' \
    >sample/README.md
printf '%s\n' '## Two, words' '[a](#two-words) [b](#none) [c](../README.md)' '```' '# code' '```' \
    >sample/docs/a.md
check_links sample
expect_status 1
expect_output 'README.md: docs/a.md#code is dead
README.md: docs/c.md is dead
docs/a.md: #none is dead'

check_links "$top"
expect_status 0

capture env DESTDIR="$PWD/staged" "$cmake" --install "$build" --component manual
expect_status 0
check_links "$installed"
expect_status 0
expect_in "$installed/docs/sim.md" '](../examples/bot.py)'
expect_in "$installed/docs/install.md" '](../examples/library/main.c)'
