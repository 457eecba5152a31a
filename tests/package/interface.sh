# shellcheck shell=sh
# Asks the game itself for its commands, options and values, so that no list here can go stale.
. "$(dirname "$0")/../cli/support.sh"

# shellcheck disable=SC2034
filled=$(dirname "$program")/data

all_commands() {
    "$program" --help | sed -n 's/^  *snake \([a-z][a-z]*\) .*/\1/p'
}

help_of() {
    "$program" "$1" --help | sed -n 's/^  \(--[a-z-]*\) .*/\1/p'
}

every_option=$(for listed in $(all_commands); do help_of "$listed"; done | sort -u)
all_options() {
    printf '%s\n' "$every_option"
}

# options_of COMMAND. Should an option pass without its value, --version stops the game starting.
options_of() {
    for option in $every_option; do
        case $("$program" --version "$1" "$option" 2>&1) in
        *'does not apply'*) ;;
        *) echo "$option" ;;
        esac
    done
}

# values_of COMMAND OPTION reads the list in the error for a bad value: `use a, b or c`.
values_of() {
    "$program" "$1" "$2" nonsense 2>&1 |
        sed -e 's/.*: use //' -e 's/ or in a duel / /' -e 's/ or / /' -e 's/,//g' | tr ' ' '\n'
}

# Every check is a loop over these lists, and would pass on empty ones.
all_commands | grep -qx sim || fail "no commands were found in --help"
all_options | grep -qx -e --size || fail "no options were found in --help"
