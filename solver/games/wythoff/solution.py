"""Wythoff's game, solved by the golden ratio."""

from math import isqrt

from solver.core.rules import Outcome
from solver.engines.search import Shortcut
from solver.games.wythoff.rules import PLACES, Wythoff


def smaller(gap: int) -> int:
    """The smaller pile of the losing pair with this gap: gap times the golden ratio, rounded down exactly."""
    return (gap + isqrt(5 * gap * gap)) // 2


def partner(pile: int) -> int:
    """The one other pile that makes a losing pair with this one."""
    below = smaller(pile) - pile  # the pile divided by the golden ratio, rounded down
    return pile + below + 1 if smaller(below + 1) == pile else below


class GoldenRatio(Shortcut[Wythoff]):
    """The losing pairs that Wythoff found in 1907."""

    def holds_for(self, state: Wythoff) -> bool:
        return True  # the theorem covers every pair of piles

    def outcome(self, state: Wythoff) -> Outcome:
        return Outcome.win_if(partner(state.a) != state.b)

    def best_moves(self, state: Wythoff) -> list[str]:
        a, b = state.a, state.b
        amounts = (a - partner(b), b - partner(a), min(a, b) - smaller(abs(a - b)))
        return [f"{place}{amount}" for place, amount in zip(PLACES, amounts, strict=True) if amount > 0]
