#!/usr/bin/env bash
# The GNU parallel routes of docs/many-machines.md, with local workers of which one is killed
# midway: the book must come out just as from one process.
# Usage: many_machines.sh CONNECT4
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

export program=$1
size=(--columns 5 --rows 4)
book=("${size[@]}" --plies 5)

# The first worker to start answers five positions, and is killed while it waits for a sixth.
worker() {
    mkdir killed 2>/dev/null || exec "$program" solve "$@"
    coproc solver { exec "$program" solve "$@"; }
    local pid=$! answer
    head -n 5 >&"${solver[1]}"
    for _ in 1 2 3 4 5; do
        read -r answer <&"${solver[0]}" && echo "$answer"
    done
    kill -KILL "$pid"
    wait "$pid"
}
export -f worker

# spread OPTION... is the documented command. The login ":" is this machine, without ssh.
spread() {
    HOME=$scratch PARALLEL_HOME=$scratch PARALLEL_SHELL=$BASH \
        parallel --plain --will-cite --block 400 --sshloginfile machines --joblog jobs.log "$@" \
        worker "${size[@]}" --memory 8 >>scores.txt
}

missing() {
    "$program" book list "${book[@]}" --scores scores.txt
}

# first_round OPTION... starts from nothing, and loses a worker.
first_round() {
    rm -rf killed jobs.log scores.txt
    missing >todo.txt
    if spread "$@" <todo.txt; then
        fail "the killed worker went unnoticed"
    fi
    [[ -n $(missing) ]] || fail "the killed worker's positions should be missing"
}

# check_book COUNT expects that many positions to have been solved twice.
check_book() {
    [[ -z $(missing) ]] || fail "some positions are still missing"
    [[ $(sort scores.txt | uniq -d | wc -l) == "$1" ]] || fail "finished work was done again"
    "$program" book build "${book[@]}" --scores scores.txt spread.book
    cmp alone.book spread.book
    rm spread.book
}

echo 2/: >machines
"$program" book build "${book[@]}" --threads 1 --scores alone.txt alone.book

first_round --pipepart -a todo.txt
missing >todo.txt
spread --pipepart -a todo.txt
check_book 0

first_round --pipe --resume
spread --pipe --resume <todo.txt
spread --pipe --resume-failed <todo.txt
check_book 5
