# shellcheck shell=bash
# What the checks of an installed copy share. Each works in a scratch folder, which is removed.

set -Eeuo pipefail
trap 'echo "FAILED: ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR

# shellcheck disable=SC2034 # the scripts that source this use it
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect TEXT COMMAND... runs the command, which must succeed and print a line that holds TEXT.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2}: exit status $?"
    grep -qF -- "$1" <<<"$output" || fail "${*:2}: no '$1' in: $output"
}

# quietly COMMAND... shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*: $output"
}

# Skips a test that builds from a clone, where there is nothing to clone.
need_git() {
    if [[ ! -e $root/.git ]]; then
        echo "skipped: this is not a git checkout"
        exit 77
    fi
}
