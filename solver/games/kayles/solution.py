"""Kayles, solved by the Grundy values of its rows."""

from solver.core.rules import Outcome
from solver.engines.grundy import mex, nim_sum
from solver.engines.search import Shortcut
from solver.games.kayles.rules import Kayles

# Guy and Smith, 1956.
PERIOD, PREPERIOD = 12, 71


def _first_values() -> tuple[int, ...]:
    values: list[int] = []
    for pins in range(PREPERIOD + PERIOD):
        splits = [(left, pins - hit - left) for hit in (1, 2) for left in range(pins - hit + 1)]
        values.append(mex({values[left] ^ values[right] for left, right in splits}))
    return tuple(values)


FIRST_VALUES = _first_values()


def value(pins: int) -> int:
    """The Grundy value of an unbroken row."""
    return FIRST_VALUES[pins if pins < PREPERIOD else PREPERIOD + (pins - PREPERIOD) % PERIOD]


class RowValues(Shortcut[Kayles]):
    """The rows act like Nim piles of their values."""

    def holds_for(self, state: Kayles) -> bool:
        return state.final_outcome() is Outcome.LOSS  # the values say nothing of misère Kayles

    def outcome(self, state: Kayles) -> Outcome:
        return Outcome.win_if(nim_sum(map(value, state.rows)))

    def best_moves(self, state: Kayles) -> list[str]:
        total = nim_sum(map(value, state.rows))
        return [
            move
            for move, row, left, right in state.throws()
            if value(row) ^ value(left) ^ value(right) == total
        ]
