#!/usr/bin/env bash
# The GNU parallel routes of docs/many-machines.md, over ssh to a server of the test's own on
# loopback. One worker is killed midway, and all must come out just as from one process.
# Usage: many_machines.sh CONNECT4
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

program=$1
size=(--columns 5 --rows 4)
book=("${size[@]}" --plies 5)

# The first worker to start gives five answers, and is killed.
worker() {
    [[ -n $SSH_CONNECTION ]] || exit
    mkdir "$scratch/killed" 2>/dev/null || exec "$program" "$@"
    "$program" "$@" | head -n 5
    kill -KILL $$
}

# Sets up a login whose `connect4` is that worker.
start_server() {
    local port
    port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
    mkdir bin
    printf '%s\n' "#!$BASH" "$(declare -p program scratch)" "$(declare -f worker)" 'worker "$@"' \
        >bin/connect4
    chmod +x bin/connect4
    ssh-keygen -q -t ed25519 -N '' -f host_key
    ssh-keygen -q -t ed25519 -N '' -f user_key
    echo "worker $(<host_key.pub)" >known_hosts
    printf '%s\n' "ListenAddress 127.0.0.1:$port" "HostKey $scratch/host_key" 'PidFile none' \
        "AuthorizedKeysFile $scratch/user_key.pub" 'AuthenticationMethods publickey' \
        'StrictModes no' 'PermitUserRC no' "SetEnv HOME=$scratch PATH=$scratch/bin:/usr/bin:/bin" \
        >sshd_config
    printf '%s\n' 'HostName 127.0.0.1' "Port $port" 'HostKeyAlias worker' 'BatchMode yes' \
        "IdentityFile $scratch/user_key" 'IdentityAgent none' 'KexAlgorithms curve25519-sha256' \
        "UserKnownHostsFile $scratch/known_hosts" 'ConnectionAttempts 60' >ssh_config
    ((EUID != 0)) || mkdir -p /run/sshd # As root, sshd will not start without this empty folder.
    /usr/sbin/sshd -D -f "$scratch/sshd_config" -E "$scratch/sshd.log" &
    server=$!
    trap 'kill "$server"; rm -rf "$scratch"' EXIT
    expect "$scratch/bin/connect4" ssh -n -F ssh_config worker command -v connect4
    export PARALLEL_SSH="ssh -F $scratch/ssh_config"
    echo 2/worker >machines
}

# spread OPTION... is the documented command.
spread() {
    HOME=$scratch PARALLEL_HOME=$scratch PARALLEL_SHELL=$BASH \
        parallel --plain --will-cite --block 1k --sshloginfile machines --joblog jobs.log "$@" \
        connect4 solve "${size[@]}" --memory 8 "${style[@]}" >>scores.txt
}

# first_round OPTION... starts from nothing, and loses a worker.
first_round() {
    rm -rf killed jobs.log scores.txt
    if spread "$@"; then
        fail "the killed worker went unnoticed"
    fi
    [[ -d killed && -s scores.txt ]] || fail "no worker ran: $(<sshd.log)"
}

# solved_twice COUNT
solved_twice() {
    [[ $(sort scores.txt | uniq -d | wc -l) == "$1" ]] || fail "finished work was done again"
}

check_book() {
    local style=()
    "$program" book build "${book[@]}" --threads 1 --scores alone.txt alone.book
    first_round --pipepart -a all.txt
    "$program" book list "${book[@]}" --scores scores.txt >todo.txt
    [[ -s todo.txt ]] || fail "the killed worker's positions should be missing"
    spread --pipepart -a todo.txt
    [[ -z $("$program" book list "${book[@]}" --scores scores.txt) ]] || fail "some are missing"
    solved_twice 0
    "$program" book build "${book[@]}" --scores scores.txt spread.book
    cmp alone.book spread.book
}

all_labelled() {
    awk 'NF == 6 { print $1 }' scores.txt | sort -u | cmp --silent - positions.txt
}

# check_data_set FILE OPTION...
check_data_set() {
    local style=(--each-move)
    first_round --pipe --resume "${@:2}" <"$1"
    spread --pipe --resume "${@:2}" <"$1"
    ! all_labelled || fail "the check passes though a job failed"
    spread --pipe --resume-failed "${@:2}" <"$1"
    all_labelled
    solved_twice 5
    sort -u scores.txt | diff <("$program" solve "${size[@]}" --each-move <all.txt | sort) -
}

start_server
"$program" book list "${book[@]}" --scores none.txt >all.txt
(echo id,position && nl -s , all.txt) >data.csv
"$program" convert "${size[@]}" --to moves --input data.csv | sort -u >positions.txt
check_book
check_data_set positions.txt
check_data_set data.csv --header :
