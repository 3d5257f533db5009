"""Backward induction for one pile, and the proof that its result repeats."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence

import numpy as np

from solver.core.patterns import Pattern


def _sieve(marked: bytearray, moves: Sequence[int], size: int) -> None:
    """Going up through the unmarked piles, mark every pile that has a move to one."""
    view, steps = np.frombuffer(marked, np.uint8), np.array(moves)
    marks, find = np.ones(len(steps), np.uint8), marked.find
    pile = find(0, 0, size)
    while pile >= 0:
        view[pile:][steps] = marks
        pile = find(0, pile + 1, size)


def wins(moves: Sequence[int], misere: bool, size: int) -> bytes:
    """1 for each pile below `size` that the mover wins."""
    marked = bytearray(size + moves[-1])
    if misere:
        marked[: moves[0]] = b"\1" * moves[0]
    _sieve(marked, moves, size)
    return bytes(marked[:size])


def grundy_values(moves: Sequence[int], size: int) -> bytes:
    """The piles of value v are those that lose once all piles of lower value are set aside."""
    values, valued = np.zeros(size, np.uint8), np.zeros(size, np.bool_)
    value = 0
    while not valued.all():
        marked = bytearray(valued.tobytes() + bytes(moves[-1]))
        _sieve(marked, moves, size)
        layer = np.frombuffer(marked, np.uint8, size) == 0
        values[layer] = value
        valued |= layer
        value += 1
    return values.tobytes()


def _with_period(listed: bytes, window: int) -> Pattern:
    """A pile depends only on the `window` piles below it, so a repeat of that many proves a period."""
    tail = listed[-window:]
    first = listed.find(tail)
    second = listed.find(tail, first + 1)
    if second < 0:
        return Pattern(listed)
    period = second - first
    preperiod = bisect_left(
        range(first), True, key=lambda start: listed[start:first] == listed[start + period : second]
    )
    return Pattern(listed[: preperiod + period], period, preperiod)


def _search(solve: Callable[[int], bytes], window: int, limit: int) -> Pattern:
    size = max(64, 4 * window)
    while True:
        pattern = _with_period(solve(min(size, limit)), window)
        if pattern.period or size >= limit:
            return pattern
        # Each round starts afresh, so never do one that is nearly the whole search.
        size = size * 8 if size * 32 < limit else limit


def search_wins(moves: Sequence[int], misere: bool, limit: int) -> Pattern:
    return _search(lambda size: wins(moves, misere, size), moves[-1], limit)


def search_values(moves: Sequence[int], limit: int) -> Pattern:
    return _search(lambda size: grundy_values(moves, size), moves[-1], limit)


def lengths(moves: Sequence[int], misere: bool, size: int) -> Sequence[int]:
    """For each pile below `size`, the moves left if the winner hurries and the loser stalls."""
    # A score is `size - length` for a win and its negative for a loss, so the mover wants the highest.
    scores = [size if misere else -size] * min(moves[0], size)
    for pile in range(moves[0], size):
        if isinstance(moves, range):
            best = -min(scores[max(pile - moves[-1], 0) : pile - moves[0] + 1])
        else:
            best = -min(scores[pile - move] for move in moves if move <= pile)
        scores.append(best - 1 if best > 0 else best + 1)
    return array("H", (size - abs(score) for score in scores))
