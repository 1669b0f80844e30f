#!/usr/bin/env bash
# Shows that `connect4 solve` streams: ten times the input takes ten times as long and the same
# memory. It also compares one thread with two. Needs GNU time.
#
#   bench/streaming.sh CONNECT4 POSITIONS [COUNT [OPTION...]]
#
# The lines of POSITIONS are repeated to make COUNT (a million by default), and a tenth of that.
# Each figure is the best of three runs. With --cold no repeat is helped by an earlier one.
set -euo pipefail

if (($# < 2)); then
    echo "Usage: $0 CONNECT4 POSITIONS [COUNT [OPTION...]]" >&2
    exit 2
fi
connect4=$1
positions=$2
count=${3:-1000000}
options=("${@:4}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure LINES THREADS prints a row of the table.
measure() {
    awk -v wanted="$1" 'NF { line[n++] = $0 } END { for (i = 0; i < wanted; i++) print line[i % n] }' \
        "$positions" >"$scratch/input"
    for _ in 1 2 3; do
        local start=${EPOCHREALTIME/[.,]/}
        command time -f %M -o "$scratch/memory" "$connect4" solve --threads "$2" "${options[@]}" \
            --input "$scratch/input" >"$scratch/output"
        echo "$((${EPOCHREALTIME/[.,]/} - start)) $(<"$scratch/memory")"
    done >"$scratch/runs"
    if (($(wc -l <"$scratch/output") != $1)); then
        echo "$0: some positions got no answer" >&2
        exit 1
    fi
    sort -n "$scratch/runs" | awk -v lines="$1" -v threads="$2" 'NR == 1 {
        printf "%9d %7d %8.3f %11.2f %8.1f\n", lines, threads, $1 / 1e6, $1 / lines, $2 / 1024 }'
}

echo "positions threads  seconds us/position peak MiB"
for threads in 1 2; do
    measure $((count / 10)) "$threads"
    measure "$count" "$threads"
done
