#!/bin/sh
# Usage: check_symbols.sh NM RULE LIBRARY...
# Fails if the libraries use a symbol that none of them defines and that the rule does not allow.
# The rules list what is allowed, as a list of what is not could never be whole.
set -eu
nm=$1 rule=$2
shift 2

memory='malloc|calloc|realloc|free|abort|mem(chr|cmp|cpy|move|set)|memset_pattern16|bcmp|bzero'
text='str(chr|cmp|cpy|cspn|len|ncmp|rchr|spn|str)|stpcpy|v?snprintf'
arithmetic='qsort|bsearch|l*abs'
files='open|close|read|write|fsync|flock|fcntl|fchmod|access|[fl]?x?stat|fx?statat|rename|unlink'
files="$files|link|fchown|lseek|poll"
folders='mkdir|opendir|readdir|closedir|dirfd|readlink|realpath'
streams='fopen|fclose|fread|feof|ferror|getc'
process='getenv|getpid|geteuid|sigaction|strerror|errno_location|errno|error'

# What a compiler adds by itself: sanitizers, coverage, stack guards, assertions and long division.
compiler='(asan|ubsan|sanitizer|sancov|gcov|llvm|stack_chk|assert|aeabi)_.*|(start|stop)_.*'
compiler="$compiler|GLOBAL_OFFSET_TABLE_|u?(div|mod)di3|popcount.i2"

allowed="$memory|$text|$arithmetic|$compiler"
case $rule in
pure) ;;
files) allowed="$allowed|$files|$folders|$streams|$process" ;;
*) echo "$rule is not a rule" && exit 2 ;;
esac

symbols=$("$nm" -P -g "$@")
printf '%s\n' "$symbols" | awk -v allowed="^($allowed)\$" '
    NF < 2 { next }
    $2 == "U" { used[$1] = 1; next }
    { defined[$1] = 1; count++ }

    # C libraries rename their functions: memcpy may be __memcpy_chk, and open may be open64.
    function plain(symbol) {
        sub(/^_+/, "", symbol)
        sub(/@.*/, "", symbol)
        sub(/(64)?(_chk|_2|_time64|[$].*)?$/, "", symbol)
        return symbol
    }

    END {
        for (symbol in used)
            if (!(symbol in defined) && plain(symbol) !~ allowed)
                forbidden = forbidden " " plain(symbol)
        if (!count)
            print "nm found no symbols"
        if (forbidden != "")
            print "this layer may not use:" forbidden
        exit !count || forbidden != ""
    }'
