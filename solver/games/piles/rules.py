"""Take from one of one or more piles. A race is one pile: the distance left to its target."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Self

from solver.core.rules import Outcome, State
from solver.games.piles.move_sets import MoveSet


@dataclass(frozen=True)
class Piles(State):
    """A move is an amount, such as `3`, with its pile's letter first if there are several: `b3`."""

    piles: tuple[int, ...]
    move_set: MoveSet
    misere: bool  # whoever makes the last move loses

    @property
    def is_single(self) -> bool:
        return len(self.piles) == 1

    @staticmethod
    def name(index: int) -> str:
        return ascii_lowercase[index].upper()

    def move(self, index: int, amount: int) -> str:
        return str(amount) if self.is_single else f"{ascii_lowercase[index]}{amount}"

    def parts(self, move: str) -> tuple[int, int]:
        """The index of the pile, and the amount."""
        return (0, int(move)) if self.is_single else (ascii_lowercase.index(move[0]), int(move[1:]))

    def legal_moves(self) -> Iterator[str]:
        for index, pile in enumerate(self.piles):
            for amount in self.move_set.up_to(pile):
                yield self.move(index, amount)

    def move_count(self) -> int:
        return sum(len(self.move_set.up_to(pile)) for pile in self.piles)

    @property
    def is_over(self) -> bool:
        return not any(map(self.move_set.up_to, self.piles))

    def after(self, move: str) -> Self:
        index, amount = self.parts(move)
        piles = list(self.piles)
        piles[index] -= amount
        return replace(self, piles=tuple(piles))

    def final_outcome(self) -> Outcome:
        return Outcome.win_if(self.misere)

    def rules_cover(self, other: State) -> bool:
        # A move that is too large for the other's piles does not make the rules different.
        if not isinstance(other, Piles) or other.misere != self.misere:
            return False
        largest = max(other.piles)
        return list(self.move_set.up_to(largest)) == list(other.move_set.up_to(largest))

    def is_same_problem(self, other: State) -> bool:
        if not isinstance(other, Piles) or sorted(filter(None, self.piles)) != sorted(
            filter(None, other.piles)
        ):
            return False
        return self.rules_cover(other)


@dataclass(frozen=True)
class Race(Piles):
    """A total that climbs to a target."""

    target: int

    @property
    def total(self) -> int:
        return self.target - self.piles[0]
