"""Backward induction for any rule that says what may be taken from each pile.

An amount may be larger than the pile, and then ends the game just as taking all of it does.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]
AmountsAt = Callable[[int], Numbers]  # for a pile, in any order and perhaps with repeats


def _induct(sides: Sequence[AmountsAt], size: int, judge: Callable[[Numbers], int]) -> list[Numbers]:
    """A table for each side as the mover. `judge` is given the entries that a pile's moves lead to."""
    tables = [np.zeros(size, np.intp) for _ in sides]
    for pile in range(size):
        for side, amounts_at in enumerate(sides):
            replies = tables[side - 1]  # the other side's, or with one side its own
            tables[side][pile] = judge(replies.take(pile - amounts_at(pile), mode="clip"))
    return tables


def wins(sides: Sequence[AmountsAt], misere: bool, size: int) -> bytes:
    """Bit 0 is set where the first side wins as the mover, and bit 1 where any second side does."""
    tables = _induct(sides, size, lambda replies: not replies.all() if replies.size else misere)
    return np.sum([table << side for side, table in enumerate(tables)], 0, np.uint8).tobytes()


def grundy_values(amounts_at: AmountsAt, size: int) -> Sequence[int]:
    def mex(values: Numbers) -> int:
        seen = np.zeros(size + 1, np.bool_)
        seen[values] = True
        return int(seen.argmin())

    return array("I", _induct([amounts_at], size, mex)[0].tolist())


def lengths(sides: Sequence[AmountsAt], misere: bool, size: int) -> Sequence[int]:
    """With the first side to move, the moves left if the winner hurries and the loser stalls."""

    def score(replies: Numbers) -> int:
        """`size - length` for a win and its negative for a loss, so the mover wants the highest."""
        if not replies.size:
            return size if misere else -size
        best = -int(replies.min())
        return best - 1 if best > 0 else best + 1

    return array("H", (size - abs(_induct(sides, size, score)[0])).tolist())


def misere_wins(amounts_at: AmountsAt, sizes: Sequence[int]) -> NDArray[np.uint8]:
    """For several piles, each below its size: 1 where the mover wins if the last move loses."""
    amounts = [amounts_at(pile) for pile in range(max(sizes))]
    reaches = np.zeros((max(sizes), max(sizes)), np.uint8)  # by the pile left, then the pile before
    for pile, taken in enumerate(amounts):
        reaches[pile - taken, pile] = 1
    is_stuck = np.array([not taken.size for taken in amounts])
    marked = bytearray(reduce(np.logical_and.outer, (is_stuck[:size] for size in sizes)).tobytes())
    flat = np.frombuffer(marked, np.uint8)
    strides = flat.reshape(sizes).strides
    # For each pile and size, how far ahead in the table the positions that have a move to it are.
    steps = [
        [(np.flatnonzero(reaches[left, :size]) - left) * stride for left in range(size)]
        for size, stride in zip(sizes, strides, strict=True)
    ]
    loss = marked.find(0)
    while loss >= 0:
        ahead = [each[loss // stride % len(each)] for each, stride in zip(steps, strides, strict=True)]
        flat[loss:][np.concatenate(ahead)] = 1
        loss = marked.find(0, loss + 1)
    return flat.reshape(sizes).copy()
