#!/usr/bin/env bash
# The shared library exports just the names in exports.txt, and the static one defines no name that
# could clash with a user's. A name in that list is promised for good: add to it, never take away.
# Usage: exports.sh SHARED_LIBRARY STATIC_LIBRARY
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

# Names that begin with an underscore are the compiler's and the sanitizers'.
names() {
    nm --defined-only --extern-only --portability "$@" |
        awk 'NF > 1 && $1 ~ /^[A-Za-z][A-Za-z0-9_]*$/ { print $1 }' | LC_ALL=C sort -u
}

names --dynamic "$1" | diff "$root/tests/install/exports.txt" - ||
    fail "the exported names (>) differ from the promised ones (<)"
names "$2" | sed '/^dji_/d' | diff "$root/tests/install/exports.txt" - ||
    fail "the static library's internal names (>) must begin with dji_"
