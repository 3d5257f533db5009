"""Pieces of text art that several games use."""

from collections.abc import Sequence
from math import ceil

from solver.text import _

_LINE = 10
_MOST_PIECES = 40
_PIECES_BESIDE_A_LABEL, _BAR = 8, 12


def heap(size: int, piece: str, last: str | None = None) -> list[str]:
    """Lines of ten, in fives. Whole lines that do not fit are counted instead."""
    pieces = [piece] * (size - 1) + [last or piece] if size else []
    hidden = (ceil((size - _MOST_PIECES) / _LINE) + 1) * _LINE if size > _MOST_PIECES else 0
    lines = [_("{hidden} {piece} on top of these:", hidden=hidden, piece=piece)] if hidden else []
    for start in range(hidden, size, _LINE):
        left, right = pieces[start : start + 5], pieces[start + 5 : start + _LINE]
        lines.append(f"{''.join(left)} {''.join(right)}".strip())
    return lines


def lettered_piles(sizes: Sequence[int], piece: str) -> str:
    """The pieces themselves if they all fit, else bars to scale."""
    most = max(sizes)
    marks = [
        piece * size if most <= _PIECES_BESIDE_A_LABEL else "▰" * ceil(size * _BAR / most) for size in sizes
    ]
    labels = [f"`{chr(ord('A') + index)} {size:>{len(str(most))}}`" for index, size in enumerate(sizes)]
    return "\n".join(f"{label} {mark}".strip() for label, mark in zip(labels, marks, strict=True))


def labelled_grid(rows: Sequence[Sequence[str]]) -> str:
    """Up to nine rows of emoji, with letters above and numbers beside."""
    # Two regional indicators in a row would join into a flag.
    letters = [chr(ord("🇦") + column) + "\u200b" for column in range(len(rows[0]))]
    lines = [f"{number}\ufe0f\u20e3{''.join(row)}" for number, row in enumerate(rows, 1)]
    return "\n".join(["⬛" + "".join(letters), *lines])
