# shellcheck shell=bash
# Bash completion for connect4 and coinjump. It reads the options from --help, so they are always
# those of the installed release.

# Prints the subcommands that may follow these words.
_dropjump_subcommands() {
    case "${*##*/}" in
    connect4) echo solve analyze review puzzle games convert book engine match grade sample ;;
    'connect4 book') echo list build ;;
    coinjump) echo solve table ;;
    esac
}

# Prints the values of an option, by the name that --help gives them.
_dropjump_values() {
    local levels='beginner easy medium hard expert perfect'
    case $1 in
    LEVEL) echo "$levels" ;;
    WHO) echo "human $levels random" ;;
    FORMAT) echo moves moves0 cells grid kaggle uci fen ;;
    LAYOUT) echo top bottom columns ;;
    THEME) echo fork stack zugzwang quiet defence ;;
    OUTCOME) echo win draw loss balanced ;;
    RULE) echo any opposite ;;
    esac
}

_dropjump() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command=("${COMP_WORDS[0]/#\~\//$HOME/}") word options value words
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ " $(_dropjump_subcommands "${command[@]}") " == *" $word "* ]] || continue
        command+=("$word")
    done

    # Bash cuts --option=value into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    # A line for each option: its name, its value's if it takes one, and its short form.
    options=$("${command[@]}" --help 2>/dev/null |
        sed -nE 's/^ {2,6}((-[[:alpha:]]), )?(--[a-z0-9-]+)( ([A-Z]+))?( .*)?$/\3:\5:\2/p')
    value=$(awk -F : -v option="$previous" '$1 == option || $3 == option { print $2 }' <<<"$options")

    COMPREPLY=()
    if [[ -n $value && $value != FILE ]]; then
        words=$(_dropjump_values "$value")
    elif [[ -z $value && $current == -* ]]; then
        words=$(cut -d : -f 1 <<<"$options")
    elif [[ $value == FILE || ${command[-1]} == review || ${command[-1]} == build ]]; then
        compopt -o default 2>/dev/null # with no words on offer, bash then completes file names
        return 0
    elif [[ ${command[-1]} == match || ${command[-1]} == grade ]]; then
        words=$(_dropjump_values WHO)
        words=${words#human }
    elif ((COMP_CWORD == ${#command[@]})); then
        words=$(_dropjump_subcommands "${command[@]}")
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -F _dropjump connect4 coinjump
