"""Fibonacci nim, solved by Zeckendorf sums (Whinihan, 1963)."""

from bisect import bisect_right
from itertools import accumulate

from solver.core.patterns import Pattern
from solver.core.rules import Outcome
from solver.engines.search import Shortcut
from solver.errors import InputError
from solver.games.fibonacci.rules import Fibonacci
from solver.text import _

_LARGEST_COUNTED = 100_000
NUMBERS = [1, 2]
while NUMBERS[-1] < 2**64:
    NUMBERS.append(NUMBERS[-1] + NUMBERS[-2])


def zeckendorf(pile: int) -> list[int]:
    """The pile as a sum of Fibonacci numbers, no two of them neighbours, largest first."""
    terms = []
    for number in reversed(NUMBERS):
        if number <= pile:
            terms.append(number)
            pile -= number
    return terms


class Zeckendorf(Shortcut[Fibonacci]):
    """The mover wins when the smallest term of the pile's sum may be taken."""

    def holds_for(self, state: Fibonacci) -> bool:
        return state.pile <= NUMBERS[-1]

    def outcome(self, state: Fibonacci) -> Outcome:
        return Outcome.win_if(state.pile and zeckendorf(state.pile)[-1] <= state.most)

    def best_moves(self, state: Fibonacci) -> list[str]:
        # Any take that is not the sum of the smallest few parts leaves a part within the opponent's reach.
        takes = [str(take) for take in accumulate(reversed(zeckendorf(state.pile))) if take <= state.most]
        return [take for take in takes if self.outcome(state.after(take)) is Outcome.LOSS]


def wins_by_size(state: Fibonacci) -> Pattern | None:
    """A first move may not take the whole pile, so the Fibonacci numbers lose."""
    if state != Fibonacci.opening(state.pile):
        return None
    if state.pile > _LARGEST_COUNTED:
        raise InputError(_("In Fibonacci nim I can count the starts up to {limit}.", limit=_LARGEST_COUNTED))
    wins = bytearray(b"\1" * (state.pile + 1))
    for pile in (0, *NUMBERS[: bisect_right(NUMBERS, state.pile)]):
        wins[pile] = 0
    return Pattern(bytes(wins))
