# shellcheck shell=bash
# Bash completion for connect4 and coinjump. The program itself says what may come next.

_dropjump() {
    local current=${COMP_WORDS[COMP_CWORD]} before=() word offered

    # Bash cuts --option=value into three words.
    [[ $current != = ]] || current=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || before+=("$word")
    done

    offered=$("${COMP_WORDS[0]/#\~\//$HOME/}" --complete "${before[@]}" "$current" 2>/dev/null)
    if [[ $offered == FILE ]]; then
        compopt -o default 2>/dev/null # with no words on offer, bash then completes file names
        offered=
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current")
}

complete -F _dropjump connect4 coinjump
