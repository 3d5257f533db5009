"""The Grundy value of each unbroken row, and the proof that the values repeat."""

from array import array

import numpy as np
from numpy.typing import NDArray

from solver.core.amounts import Amounts
from solver.core.patterns import Pattern
from solver.engines import tables
from solver.errors import InputError
from solver.games.kayles.rules import Kayles
from solver.text import _, words

PINS_WITHOUT_A_REPEAT = 1_000
_QUICK_SEARCH = 200  # enough to prove the repeat for 1 or 2, and for 2 alone
_LONGEST_SEARCH = 10_000


def search_values(amounts: Amounts, longest: int) -> Pattern:
    """The values of rows up to `longest`, or up to where a repeat is proved."""
    values = np.zeros(longest + 1, np.intp)
    splits: list[int] = []  # for each number of pins, a bit for each value that they have as two rows
    next_check = _QUICK_SEARCH
    for pins in range(longest + 1):
        reached = 0
        for amount in amounts:
            if amount > pins:
                break
            reached |= splits[pins - amount]
        values[pins] = (~reached & reached + 1).bit_length() - 1  # the lowest bit that is not set
        half = pins // 2 + 1
        found = np.bincount(values[:half] ^ values[pins::-1][:half]) > 0
        splits.append(int.from_bytes(np.packbits(found, bitorder="little").tobytes(), "little"))
        if pins in (next_check, longest):
            next_check *= 2
            if repeating := _proved_repeat(values[: pins + 1], amounts[-1]):
                return repeating
    return Pattern(array("I", values.tolist()))


def _proved_repeat(values: NDArray[np.intp], largest_move: int) -> Pattern | None:
    """Guy and Smith: a period p from s holds for ever if it holds for 2s + 2p + the largest move values."""
    text, middle = "".join(map(chr, values.tolist())), len(values) // 2
    if (earlier := text.rfind(text[middle:], 0, -1)) < 0:
        return None
    period = middle - earlier
    exceptions = np.flatnonzero(values[period:] != values[:-period])
    start = int(exceptions[-1]) + 1 if len(exceptions) else 0
    if 2 * (start + period) + largest_move > len(values):
        return None
    return Pattern(array("I", values[: start + period].tolist()), period, start)


def values_for(state: Kayles) -> Pattern:
    """Values that reach the state's longest row. Many pins are refused if no repeat is found."""
    pins = sum(state.rows)
    for longest in (_QUICK_SEARCH, PINS_WITHOUT_A_REPEAT, _LONGEST_SEARCH):
        values = tables.table(search_values, state.amounts, longest, slow=longest > _QUICK_SEARCH)
        if values.period or pins <= min(longest, PINS_WITHOUT_A_REPEAT):
            return values
    raise InputError(
        _(
            "With these moves I found no repeat in rows of up to {searched} pins, so Kayles can have at "
            "most {limit} pins.",
            searched=words.grouped(_LONGEST_SEARCH),
            limit=words.grouped(PINS_WITHOUT_A_REPEAT),
        )
    )


def as_array(values: Pattern, longest: int) -> NDArray[np.intp]:
    """The values of the rows from 0 to `longest`."""
    listed = np.array(values.listed, np.intp)
    if longest < len(listed):
        return listed[: longest + 1]
    cycle = listed[values.preperiod :]
    return np.concatenate([listed, np.tile(cycle, longest // len(cycle) + 1)])[: longest + 1]
