# shellcheck shell=bash
# Completion for slosh. It asks the program, so it is never out of date.

_slosh() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices=
    [ "$COMP_CWORD" -eq 1 ] || command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null | sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p')
    elif [ "$COMP_CWORD" -eq 1 ]; then
        choices=$("$1" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _slosh slosh
