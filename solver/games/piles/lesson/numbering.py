"""One pile, as a lesson speaks of it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.games.piles.move_sets import AnyAmount
from solver.games.piles.pile_tables import pile_table
from solver.games.piles.rules import Piles, Race
from solver.text import Message

_FURTHEST_ABOVE = 200


class Numbering(NamedTuple):
    """A pile is numbered by what is left of it, or in a race by the total so far."""

    target: int | None

    @classmethod
    def of(cls, state: Piles) -> "Numbering":
        return cls(state.target if isinstance(state, Race) else None)

    def shown(self, pile: int) -> int:
        """The number that the player sees for a pile. Applied to that number, it gives the pile back."""
        return pile if self.target is None else self.target - pile

    def say(self, *, pile: Message, race: Message, **arguments: str | int) -> str:
        """Whichever of two sentences fits."""
        return pile(**arguments) if self.target is None else race(**arguments)


def wins(state: Piles, pile: int) -> bool:
    """Whether the mover wins another pile under the same rules."""
    return pile_table(state.move_set).wins(pile, state.misere)


def lost_piles(state: Piles, below: int) -> Iterator[int]:
    """The piles that lose for the mover, going down."""
    start = min(below, 2) if isinstance(state.move_set, AnyAmount) else below
    table = pile_table(state.move_set)
    return (pile for pile in reversed(range(start)) if not table.wins(pile, state.misere))


def piles_to_leave(state: Piles, move: str | None) -> list[int]:
    """A few losing piles: those around the one that the move leaves, or else the nearest."""
    pile = state.piles[0]
    target = pile - int(move) if move else pile
    above = range(target + 1, min(target + _FURTHEST_ABOVE, pile))
    lost_above = islice((each for each in above if not wins(state, each)), 2)
    return [*reversed(list(lost_above)), *islice(lost_piles(state, min(target + 1, pile)), 4)]
