#!/usr/bin/env bash
# Each classroom program builds alone with one command, as C and as C++, and plays a game.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/../install/common.sh"

play() {
    printf '%s\n' "${@:2}" | "./$1"
}

for compiler in 'cc -std=c99' g++; do
    for program in coin_jump connect_four; do
        cp "$root/examples/classroom/$program.c" .
        expect 6 grep -cE '^ \* (Program|Author|Purpose|Input|Output|Build): ' "$program.c"
        $compiler -Wall -Wextra -pedantic -Werror "$program.c" -o "$program"
    done
    expect Solved play coin_jump 1 2 3 1 4 3 2 4 0 2 1 0 3 1 2 3
    expect 'Player X wins' play connect_four 1 2 1 2 1 2 1
done
