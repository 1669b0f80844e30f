"""A whole UGI bot for the standard board: connect4 match 'ugi:python3 bot.py' easy"""

import sys


def won(moves: list[int]) -> bool:
    """Whether the side that moved last has four in a line. A move of -1 is a pass."""
    columns = ("".join("XO"[n % 2] for n, m in enumerate(moves) if m == x) for x in range(7))
    cells, four = "".join(column.ljust(7) for column in columns), "OX"[len(moves) % 2] * 4
    return any(four in cells[start::step] for step in (1, 6, 7, 8) for start in range(step))


def choose(moves: list[int]) -> int:
    """Wins if it can, blocks if it must, and otherwise keeps to the middle. Put your idea here."""
    legal = [x for x in (3, 2, 4, 1, 5, 0, 6) if moves.count(x) < 6]
    return max(legal, key=lambda x: (won([*moves, x]), won([*moves, -1, x])))


for command, *words in (line.split() for line in sys.stdin if line.strip()):
    if command == "ugi":
        print("id name Example\nid author You\nugiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":  # position startpos moves d d e
        moves = ["abcdefg".index(move) for move in words[2:]]
    elif command == "go":
        print("bestmove", "abcdefg"[choose(moves)], flush=True)
    elif command == "query":  # from match runners that do not know the rules
        result = f"p{2 - len(moves) % 2}win" if won(moves) else "draw" if moves[41:] else "none"
        answers = {"p1turn": len(moves) % 2 == 0, "gameover": result != "none", "result": result}
        print("response", str(answers[words[0]]).lower(), flush=True)
    elif command == "quit":
        break
