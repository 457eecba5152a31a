# shellcheck shell=bash
# Completion of snake for bash. It does not need the bash-completion package.

_snake_options_of() {
    local board='--size --wrap --no-wrap' pace='--seed --speed --tick'
    local arcade='--bonus --no-bonus --grace --no-grace'
    local classic="$board $pace $arcade --level --speed-up --no-speed-up --record"
    echo --theme --ascii --no-ascii --color --help --version
    case $1 in
    '' | play) echo "$classic --daily --no-daily --ghost" ;;
    campaign) echo "$pace $arcade --record" ;;
    duel) echo "$board $pace --rival --record" ;;
    demo) echo "$board $pace --level" ;;
    resume) echo --record ;;
    scores) echo --json ;;
    replay) echo --check --json --show-moves ;;
    sim) echo "$classic --moves --bot --rival --rival-moves --games --max-ticks" \
        --json --trace --show-moves ;;
    esac
}

# The _snake_offer functions reply with what starts like their caller's $current.
_snake_offer() {
    local word
    while IFS= read -r word; do
        if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
    done
}

_snake_offer_words() {
    _snake_offer < <(compgen -W "$*")
}

_snake_offer_files() {
    compopt -o filenames 2>/dev/null
    local file
    while IFS= read -r file; do
        COMPREPLY+=("$file")
    done < <(compgen -f -- "$current")
}

_snake_offer_levels() {
    _snake_offer < <("${COMP_WORDS[0]}" levels 2>/dev/null | sed -E 's/ +[0-9]+x[0-9]+  .*//')
}

_snake() {
    local commands='play campaign duel demo resume scores levels replay sim'
    local duel_bots='random greedy easy normal hard'
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && " $commands " == *" $word "* ]]; then command=$word; fi
    done

    # bash splits --theme=lcd into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    COMPREPLY=()
    case $command:$previous in
    *:--theme) _snake_offer_words default lcd colorblind ;;
    *:--color) _snake_offer_words auto always never ;;
    *:--speed) _snake_offer_words {1..9} ;;
    *:--bot) _snake_offer_words autopilot "$duel_bots" ;;
    sim:--rival) _snake_offer_words "$duel_bots" ;;
    *:--rival) _snake_offer_words easy normal hard human ;;
    *:--ghost | *:--record) _snake_offer_files ;;
    *:--level)
        _snake_offer_levels
        _snake_offer_files
        ;;
    *:--size | *:--seed | *:--tick | *:--moves | *:--rival-moves | *:--games | *:--max-ticks) ;;
    *)
        if [[ -z $command && $current != -* ]]; then
            _snake_offer_words "$commands"
        elif [[ $command == replay && $current != -* ]]; then
            _snake_offer_files
        else
            _snake_offer_words "$(_snake_options_of "$command")"
        fi
        ;;
    esac
}

complete -F _snake snake
