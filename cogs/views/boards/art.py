"""Pieces of text art that several games use."""

from collections.abc import Sequence

from solver.core.position import Position
from solver.text import words

_LINE = 10
_MOST_PIECES = 40
_PIECES_BESIDE_A_LABEL, _BAR = 8, 12


def heading(position: Position) -> str:
    return f"### {words.capital(position.describe())}"


def heap(position: Position, size: int, piece: str, last: str | None = None) -> str:
    """Under a heading, lines of ten, in fives. Whole lines that do not fit are counted instead."""
    pieces = [piece] * (size - 1) + [last or piece] * bool(size)
    hidden = -(-(size - _MOST_PIECES + _LINE) // _LINE) * _LINE if size > _MOST_PIECES else 0
    lines = [heading(position), *([f"{hidden} {piece} on top of these:"] if hidden else [])]
    for start in range(hidden, size, _LINE):
        lines.append(
            f"{''.join(pieces[start : start + 5])} {''.join(pieces[start + 5 : start + _LINE])}".strip()
        )
    return "\n".join(lines)


def lettered_piles(sizes: Sequence[int], piece: str) -> str:
    """The pieces themselves if they all fit, else bars to scale."""
    most = max(sizes)
    marks = [
        piece * size if most <= _PIECES_BESIDE_A_LABEL else "▰" * -(-size * _BAR // most) for size in sizes
    ]
    labels = [f"`{chr(ord('A') + index)} {size:>{len(str(most))}}`" for index, size in enumerate(sizes)]
    return "\n".join(f"{label} {mark}".strip() for label, mark in zip(labels, marks, strict=True))


def labelled_grid(rows: Sequence[Sequence[str]]) -> str:
    """Up to nine rows of emoji, with letters above and numbers beside."""
    # Two regional indicators in a row would join into a flag.
    letters = [chr(ord("🇦") + column) + "\u200b" for column in range(len(rows[0]))]
    lines = [f"{number}\ufe0f\u20e3{''.join(row)}" for number, row in enumerate(rows, 1)]
    return "\n".join(["⬛" + "".join(letters), *lines])
