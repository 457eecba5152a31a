# Usage: zsh offers.zsh COMPLETION LINE
# zsh completes only in its line editor, so this types the line and a Tab into a second zsh.
zmodload zsh/zpty

mkdir -p ~/functions
cp $1 ~/functions/_snake
: >~/offers
cat >~/.zshrc <<'SETUP'
fpath=(~/functions $fpath)
autoload compinit && compinit -u

# Every match passes through compadd. With -A, -D or -O the caller is only filtering a list.
compadd() {
    local -a found
    if [[ -z ${(M)@[1,(i)(-|--)]:#-[ADO]*} ]]; then
        builtin compadd -O found "$@"
        print -rl -- $found >>~/offers
    fi
    builtin compadd "$@"
}

complete-and-exit() {
    zle complete-word
    exit
}
zle -N complete-and-exit
bindkey '^I' complete-and-exit
PROMPT='ready> '
SETUP

zpty editor ZDOTDIR=${(q)HOME} TERM=vt100 zsh --no-globalrcs -i
zpty -r editor screen '*ready> *'
zpty -w -n editor $2$'\t'
zpty -r editor >/dev/null
grep . ~/offers
