#!/usr/bin/env bash
# The C that users build stays clear of five names that Linux has and macOS lacks.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

cd "$root"
status=0
grep -rnwE --include '*.[ch]' 'pipe2|ppoll|pthread_condattr_setclock|st_mtim|reallocarray' \
    app examples include lib python || status=$?
((status == 1)) || fail "macOS lacks these, or the sources could not be read"
