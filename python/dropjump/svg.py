"""Draws a board for a notebook. Each disc has its letter too, so nothing rests on colour."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .board import Board

CELL = 40
FILLS = {None: "#f4f6fa", "X": "#d6333c", "O": "#f6c833"}
INKS = {None: "#000000", "X": "#ffffff", "O": "#3a2f00"}


def draw(board: Board, signs: dict[int, str] | None = None, first_number: int = 0) -> str:
    """An SVG picture, with a ring round a four or else the last disc.

    A column's sign goes in the cell where a disc would land.
    """
    width, height = board.columns * CELL, board.rows * CELL
    moves = board.moves
    ringed = board.winning_cells or [(column, moves.count(column) - 1) for column in moves[-1:]]
    state = board.result if board.is_over else f"{board.turn} to move"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + CELL // 2}" '
        'role="img" font-family="sans-serif" font-size="15" text-anchor="middle">',
        f"<title>{board.to_text()}: {state}</title>",
        f'<rect width="{width}" height="{height}" rx="8" fill="#2456b8"/>',
    ]
    for column in range(board.columns):
        x, number = column * CELL + CELL // 2, first_number + column
        parts.append(f'<text x="{x}" y="{height + 16}" fill="#808080">{number}</text>')
        for row in range(board.rows):
            y, side = height - row * CELL - CELL // 2, board[column, row]
            ring = ' stroke="#ffffff" stroke-width="3"' if (column, row) in ringed else ""
            parts.append(f'<circle cx="{x}" cy="{y}" r="16" fill="{FILLS[side]}"{ring}/>')
            sign = signs.get(column) if signs and row == moves.count(column) else side
            if sign:
                parts.append(f'<text x="{x}" y="{y + 5}" fill="{INKS[side]}">{sign}</text>')
    return "".join(parts) + "</svg>"
