"""A whole UGI bot for the standard board: connect4 match 'ugi:python3 bot.py' easy"""

import sys


def wins(columns: list[str], x: int, disc: str) -> bool:
    cells = "".join((c + disc * (i == x)).ljust(7) for i, c in enumerate(columns))  # by columns
    return any(disc * 4 in cells[start::step] for step in (1, 6, 7, 8) for start in range(step))


def choose(moves: list[int]) -> int:
    """Wins if it can, blocks if it must, and otherwise keeps to the middle. Put your idea here."""
    columns = ["".join("XO"[n % 2] for n, m in enumerate(moves) if m == x) for x in range(7)]
    me, you = ("O", "X") if len(moves) % 2 else ("X", "O")
    legal = [x for x in (3, 2, 4, 1, 5, 0, 6) if len(columns[x]) < 6]
    return max(legal, key=lambda x: (wins(columns, x, me), wins(columns, x, you)))


for command, *words in (line.split() for line in sys.stdin if line.strip()):
    if command == "ugi":
        print("id name Example\nid author You\nugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":  # position startpos moves d d e
        moves = ["abcdefg".index(move) for move in words[2:]]
    elif command == "go":
        print("bestmove", "abcdefg"[choose(moves)], flush=True)
    elif command == "quit":
        break
