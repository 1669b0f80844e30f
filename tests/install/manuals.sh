#!/usr/bin/env bash
# The manual pages and the completion know every subcommand and option that --help does, and roff
# finds no fault in the pages.
# Usage: manuals.sh BUILD_FOLDER
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=packaging/completion.bash
source "$root/packaging/completion.bash"

build=$1
PATH=$build/bin:$PATH

options_in() {
    grep -oE -- '--[a-z][a-z0-9-]*| -[[:alpha:]]\b' | tr -d ' ' | sort -u
}

page_of() {
    sed 's/\\-/-/g' "$build/packaging/$1.6"
}

# offered WORD... prints, on one line, what a Tab after these words completes to.
offered() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _dropjump || true
    echo " ${COMPREPLY[*]} "
}

# check_command PROGRAM SUBCOMMAND... also checks the subcommands that its help lists in turn.
check_command() {
    local help option subcommand
    help=$("$@" --help)
    grep -E '^ {2,6}-' <<<"$help" | cut -c 1-26 | options_in | tee own.options >>"$1.options"
    expect "$*" page_of "$1"
    offered "$@" - >offers
    sed -n '/^--/p' own.options | while read -r option; do
        expect " $option " cat offers
    done
    sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help" | while read -r subcommand; do
        # Other words are listed in the same way, but have no help of their own.
        [[ $("$@" "$subcommand" --help 2>&1) == "Usage: $* $subcommand "* ]] || continue
        expect " $subcommand " offered "$@" ''
        check_command "$@" "$subcommand"
    done
}

# check_values PROGRAM WORD... holds what is offered against what the program lists on a bad value.
check_values() {
    local listed value
    listed=$("$@" '?' 2>&1) && fail "$* accepts anything"
    [[ $(offered "$@" '') == *[a-z]* ]] || fail "nothing is offered after: $*"
    for value in $(offered "$@" ''); do
        grep -qw "$value" <<<"$listed" || fail "$* does not take $value"
    done
}

for program in connect4 coinjump; do
    check_command "$program"
    warnings=$(groff -man -ww -z "$build/packaging/$program.6" 2>&1)
    [[ -z $warnings ]] || fail "$warnings"
    page_of "$program" | grep -A 1 -x '\.TP' | options_in | diff <(sort -u "$program.options") - ||
        fail "the options of $program --help (<) differ from those of its manual page (>)"
done
grep -qx -- --plies connect4.options || fail "the subcommands were not found"

check_values connect4 --vs
check_values connect4 --first
check_values connect4 convert --to
check_values connect4 convert -t
check_values connect4 --columns 5 convert --to
check_values coinjump --jumps
[[ $(offered connect4 --second = h) == ' human hard ' ]] || fail "--option=value"
[[ $(offered connect4 --rows '') == '  ' ]] || fail "words are offered for a number"
[[ $(offered connect4 --rows 5 book b) == ' build ' ]] || fail "options hide a subcommand"
[[ $(offered connect4 match easy h) == ' hard ' ]] || fail "a match is offered other players"
expect FILE connect4 --complete solve --input ''
expect FILE connect4 --complete review ''
