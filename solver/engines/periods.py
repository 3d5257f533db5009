"""The proof that a table repeats. It holds only where a pile depends on a fixed number of those below it."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence

from solver.core.patterns import Pattern


def with_period(listed: Sequence[int], window: int) -> Pattern:
    """A pile depends only on the `window` piles below it, so a repeat of that many proves a period."""
    raw, width = (listed.tobytes(), listed.itemsize) if isinstance(listed, array) else (bytes(listed), 1)
    tail = raw[-window * width :]

    def find(start: int) -> int:
        found = raw.find(tail, start * width)
        while found > 0 and found % width:  # it began in the middle of an entry
            found = raw.find(tail, found + 1)
        return found // width

    first = find(0)
    if (second := find(first + 1)) < 0:
        return Pattern(listed)
    period = second - first
    preperiod = bisect_left(
        range(first), True, key=lambda start: listed[start:first] == listed[start + period : second]
    )
    return Pattern(listed[: preperiod + period], period, preperiod)


def search(solve: Callable[[int], Sequence[int]], window: int, limit: int) -> Pattern:
    """Solve more and more piles, until they repeat or reach the limit."""
    size = max(64, 4 * window)
    while True:
        pattern = with_period(solve(min(size, limit)), window)
        if pattern.period or size >= limit:
            return pattern
        # Each round starts afresh, so never do one that is nearly the whole search.
        size = size * 8 if size * 32 < limit else limit


def projected(pattern: Pattern, read: Callable[[int], int]) -> Pattern:
    """One fact about each entry, with its own smallest period, which divides the whole pattern's."""
    listed = bytes(map(read, pattern.listed))
    if pattern.period is None:
        return Pattern(listed)
    cycle = listed[pattern.preperiod :]
    period, preperiod = (cycle * 2).find(cycle, 1), pattern.preperiod
    while preperiod and listed[preperiod - 1] == listed[preperiod - 1 + period]:
        preperiod -= 1
    return Pattern(listed[: preperiod + period], period, preperiod)
