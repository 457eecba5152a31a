#!/bin/sh
# The man page, as it is installed, is one that mandoc has nothing to say about.
. "$(dirname "$0")/../cli/support.sh"

command -v mandoc >/dev/null || skip "mandoc is not installed"
capture mandoc -Tlint "$2"
expect_status 0
