# shellcheck shell=bash
# Usage: bash offers.bash COMPLETION LINE
# Calls the function that is registered for snake, as bash does on Tab.

# shellcheck source=../../data/completions/snake.bash.in
. "$1"
read -ra COMP_WORDS <<<"$2"
[[ $2 != *' ' ]] || COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))

read -r _ _ completer _ < <(complete -p snake)
"$completer"
printf '%s\n' "${COMPREPLY[@]}"
