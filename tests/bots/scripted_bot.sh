#!/bin/sh
# A UGI bot that plays the leftmost column with room, for tests on the standard board.
# Usage: scripted_bot.sh [COMMAND], where the command comes before each move.
# It appends all that it hears to the file "heard", and holds the pipe "alive" open if there is one.
if [ -p alive ]; then exec 3>alive; fi
while read -r line; do
    echo "$line" >>heard
    case $line in
    ugi) echo ugiok ;;
    isready) echo readyok ;;
    position*) moves=${line#position startpos} ;;
    go*)
        eval "${1-}"
        for column in a b c d e f g; do
            height=0
            for move in $moves; do
                [ "$move" != $column ] || height=$((height + 1))
            done
            [ $height -ge 6 ] || break
        done
        echo "bestmove $column"
        ;;
    quit) exit ;;
    esac
done
