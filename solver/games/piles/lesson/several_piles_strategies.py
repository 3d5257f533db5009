"""The strategies for several piles: copying, Nim on their sizes or values, and the end of misère play."""

from dataclasses import dataclass

from solver.core.lesson import Strategy
from solver.core.patterns import Pattern
from solver.engines import grundy
from solver.games.piles.rules import Piles
from solver.games.piles.terms import ANY
from solver.teaching import nim_sums
from solver.teaching.value_lists import ValueList
from solver.text import _

_FEWEST_VALUES, _MOST_VALUES = 10, 100


@dataclass(frozen=True)
class Division:
    """The values for an unbroken range of amounts, or for a set with a modulus."""

    period: int
    smallest: int

    def sentence(self) -> str:
        if self.smallest == 1:
            return _("A pile's value is its remainder after dividing by {period}.", period=self.period)
        return _(
            "A pile's value is its remainder after dividing by {period}, divided by {smallest} and rounded "
            "down.",
            period=self.period,
            smallest=self.smallest,
        )

    def of(self, pile: int) -> int:
        return pile % self.period // self.smallest


Worth = Division | ValueList


def has_values(state: Piles) -> bool:
    """In Nim itself, a pile is worth its size."""
    return ANY not in state.move_set.terms


def worth_of(state: Piles, values: Pattern) -> Worth | None:
    """How a person can find each pile's value. None if there is too much to learn."""
    move_set, needed = state.move_set, max(*state.piles, _FEWEST_VALUES - 1) + 1
    if move_set.modulus:
        return Division(move_set.modulus, 1)
    if move_set.is_finite and isinstance(move_set.listed, range):
        return Division(move_set.listed[0] + move_set.listed[-1], move_set.listed[0])
    period = values.period if len(values.listed) < needed else None
    length = len(values.listed) if period else needed
    return ValueList(tuple(values.listed[:length]), period) if length <= _MOST_VALUES else None


@dataclass(frozen=True)
class Copy(Strategy[Piles]):
    """Leave the piles in equal pairs. It holds only where the last move wins."""

    has_two_piles: bool

    def sentences(self) -> list[str]:
        if self.has_two_piles:
            return [
                _(
                    "Always leave the two piles equal: take the difference from the larger. Then copy each "
                    "of their moves in the other pile. Go second if they start equal."
                )
            ]
        return [
            _(
                "Leave the piles in equal pairs, apart from empty ones: empty a pile that has no twin, or "
                "make two such piles equal. Then copy each of their moves in the twin pile. Go second if "
                "they start in pairs."
            )
        ]

    def allows(self, state: Piles, move: str) -> bool:
        return not nim_sums.unmatched(state.after(move).piles)


class CopyUntilOnes(Strategy[Piles]):
    """Two Nim piles, where the last counter loses."""

    def sentences(self) -> list[str]:
        return [
            _(
                "Always leave the two piles equal: take the difference from the larger. Go second if they "
                "start equal."
            ),
            _("One exception: once a pile is down to 0 or 1, leave a single counter in all."),
        ]

    def allows(self, state: Piles, move: str) -> bool:
        one, other = state.after(move).piles
        return one == other if min(state.piles) > 1 else one + other == 1


@dataclass(frozen=True)
class NimOnSizes(Strategy[Piles]):
    """Leave every power of 2 in pairs."""

    misere: bool

    def sentences(self) -> list[str]:
        twist = _("One exception: once at most one pile is above 1, leave only 0s and an odd number of 1s.")
        return [*nim_sums.recipe(of_values=False), *([twist] if self.misere else [])]

    def allows(self, state: Piles, move: str) -> bool:
        return grundy.is_lost(state.after(move).piles, self.misere)


@dataclass(frozen=True)
class NimOnValues(Strategy[Piles]):
    """Find each pile's value, then play Nim with the values."""

    worth: Worth
    misere: bool

    def sentences(self) -> list[str]:
        return [self.worth.sentence(), *nim_on_values(self.misere)]

    def allows(self, state: Piles, move: str) -> bool:
        return grundy.is_lost([self.worth.of(pile) for pile in state.after(move).piles], self.misere)


def nim_on_values(misere: bool) -> list[str]:
    twist = _("One exception: once at most one value is above 1, leave only 0s and an odd number of 1s.")
    return [
        *nim_sums.recipe(of_values=True),
        _("Try that pile's moves until one leaves a pile of that value."),
        *([twist] if misere else []),
    ]


@dataclass(frozen=True)
class OddOnes(Strategy[Piles]):
    """The end of misère play, once at most one value is above 1. With no `worth`, a value is a size."""

    worth: Worth | None

    def sentences(self) -> list[str]:
        if self.worth:
            return [self.worth.sentence(), odd_values()]
        return [
            _(
                "Leave no pile above 1, and an odd number of 1s. Bring the largest pile down to 0 or 1, "
                "whichever does that. Go second if the piles start that way."
            )
        ]

    def allows(self, state: Piles, move: str) -> bool:
        values = [self.worth.of(pile) if self.worth else pile for pile in state.after(move).piles]
        return max(values) == 1 and sum(values) % 2 == 1


def odd_values() -> str:
    return _(
        "Leave no value above 1, and an odd number of 1s. Try moves in the pile of highest value that has "
        "any, until one does that. Go second if the piles start that way."
    )
