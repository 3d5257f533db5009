"""Which Chomp shapes lose, for every shape inside a bar.

A shape is its row lengths, longest first. Its rank is a sum of one binomial for each row, and every
bite lowers it. About 1% of shapes lose, so go up through the ranks: the next unmarked shape loses, and
all shapes that can be bitten down to it are marked as wins.
"""

from bisect import bisect_right
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from solver.core.rules import Outcome
from solver.engines import tables
from solver.engines.search import Shortcut
from solver.games.chomp import sizes
from solver.games.chomp.rules import Chomp, Shape, transposed

_QUICK_SHAPES = 5000
_MOST_REGROWTHS_KEPT = 10_000  # in one array; keeping longer ones would take five times the table's memory


@cache
def _weights(rows: int, columns: int) -> list[list[int]]:
    """What each length of each row adds to the rank."""
    return [[comb(n + rows - 1 - row, rows - row) for n in range(columns + 1)] for row in range(rows)]


def solve_bar(rows: int, columns: int) -> bytes:
    """One bit for each rank, set where the mover wins."""
    weights = _weights(rows, columns)

    @cache
    def regrowths(top: int, end: int, length: int, limit: int) -> NDArray[np.intp]:
        """Rank increases from growing rows `top` to `end`, all `length` long, to at most `limit`."""
        if top == end:
            return np.zeros(1, np.intp)
        gains = [(n, weights[top][n] - weights[top][length]) for n in range(length, limit + 1)]
        return np.concatenate([regrowths(top + 1, end, length, n) + gain for n, gain in gains])

    def mark(ahead: NDArray[np.uint8], top: int, end: int, length: int, limit: int) -> None:
        if comb(end - top + limit - length, end - top) <= _MOST_REGROWTHS_KEPT:
            ahead[regrowths(top, end, length, limit)] = 1
            return
        for n in range(length, limit + 1):
            mark(ahead[weights[top][n] - weights[top][length] :], top + 1, end, length, n)

    marked = bytearray(comb(rows + columns, rows))
    view = np.frombuffer(marked, np.uint8)
    marked[0] = 1  # the empty bar: the other player ate the poison
    rank = marked.find(0)
    while rank >= 0:
        # A bite leaves a block of equal rows, so undoing one regrows exactly one such block.
        ahead, rest = view[rank:], rank
        top, length, limit = 0, columns, columns
        for row, weight in enumerate(weights):
            if rest < weight[length]:
                if row > top and length < limit:
                    mark(ahead, top, row, length, limit)
                top, limit, length = row, length, bisect_right(weight, rest) - 1
            rest -= weight[length]
        mark(ahead, top, rows, length, limit)
        marked[rank] = 0
        rank = marked.find(0, rank + 1)
    regrowths.cache_clear()
    return np.packbits(view, bitorder="little").tobytes()


class _Lookup:
    """Looks up any shape that fits inside the given one, in a cached table if one is large enough."""

    def __init__(self, shape: Shape) -> None:
        self._turned = len(shape) > shape[0]
        rows, columns = sorted((len(shape), shape[0]))
        held = (bar for bar in tables.cache.built_by(solve_bar) if bar[0] >= rows and bar[1] >= columns)
        rows, columns = next(held, (rows, columns))
        self._weights = _weights(rows, columns)
        self._bits = tables.table(solve_bar, rows, columns, slow=comb(rows + columns, rows) > _QUICK_SHAPES)

    def wins(self, shape: Shape) -> bool:
        rank = sum(map(list.__getitem__, self._weights, transposed(shape) if self._turned else shape))
        return bool(self._bits[rank >> 3] >> (rank & 7) & 1)


class RankedShapes(Shortcut[Chomp]):
    """One bit for every shape inside the bar."""

    def holds_for(self, state: Chomp) -> bool:
        return sizes.is_searched(state)  # it is an exhaustive search, in a better order

    def outcome(self, state: Chomp) -> Outcome:
        return Outcome.win_if(_Lookup(state.rows).wins(state.rows))

    def best_moves(self, state: Chomp) -> list[str]:
        lookup = _Lookup(state.rows)
        return [move for move in state.legal_moves() if not lookup.wins(state.after(move).rows)]
