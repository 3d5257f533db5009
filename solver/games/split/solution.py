"""Grundy's game, solved by the Grundy values of its piles."""

from array import array
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.core.patterns import Pattern
from solver.core.rules import Outcome
from solver.engines import tables
from solver.engines.grundy import nim_sum
from solver.engines.search import Shortcut
from solver.games.split.rules import Split, smaller_parts, spell

_QUICK_PILE = 100
_SLOW_STEP = 5_000  # so that a few tables serve every size


def _split_values(values: NDArray[np.intp], pile: int) -> NDArray[np.intp]:
    """What each split of the pile is worth, from the smaller part 1 upwards."""
    splits = len(smaller_parts(pile))
    return values[1 : splits + 1] ^ values[pile - 1 : pile - splits - 1 : -1]


def _grundy_values(largest: int) -> Sequence[int]:
    values = np.zeros(largest + 1, np.intp)
    ceiling = 1  # a power of two above every value so far, and so above the sum of any two
    for pile in range(3, largest + 1):
        reached = np.zeros(ceiling + 1, np.bool_)
        reached[_split_values(values, pile)] = True
        values[pile] = value = reached.argmin()
        if value == ceiling:
            ceiling *= 2
    return array("H", values.tolist())


def values_to(pile: int) -> Sequence[int]:
    """The Grundy values of the piles from 0 to this one, or a little further if it is small."""
    if pile <= _QUICK_PILE:
        return tables.table(_grundy_values, _QUICK_PILE)
    held = [largest for (largest,) in tables.cache.built_by(_grundy_values) if largest >= pile]
    largest = min(held, default=pile + -pile % _SLOW_STEP)
    return tables.table(_grundy_values, largest, slow=True)[: pile + 1]


def wins_by_size(state: Split) -> Pattern | None:
    if len(state.piles) > 1:
        return None
    (pile,) = state.piles
    return Pattern(bytes(map(bool, values_to(pile)[: pile + 1])))


class PileValues(Shortcut[Split]):
    """The piles act like Nim piles of their values."""

    def holds_for(self, state: Split) -> bool:
        return state.final_outcome() is Outcome.LOSS  # the values say nothing of the misère game

    def outcome(self, state: Split) -> Outcome:
        values = values_to(state.piles[0])
        return Outcome.win_if(nim_sum(values[pile] for pile in state.piles))

    def best_moves(self, state: Split) -> list[str]:
        values = np.asarray(values_to(state.piles[0]), np.intp)
        total, moves = nim_sum(values[pile] for pile in state.piles), []
        for pile in state.splittable:
            winning = np.flatnonzero(_split_values(values, pile) == values[pile] ^ total) + 1
            moves += [spell(pile - part, part) for part in winning.tolist()]
        return moves
