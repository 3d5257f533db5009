"""Split any pile into two unequal piles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from solver.core.rules import State


def spell(one: int, other: int) -> str:
    """The move that makes these two parts."""
    return f"{max(one, other)}+{min(one, other)}"


def parts(move: str) -> tuple[int, int]:
    """The larger part, then the smaller."""
    larger, smaller = move.split("+")
    return int(larger), int(smaller)


def smaller_parts(pile: int) -> range:
    return range(1, (pile + 1) // 2)


@dataclass(frozen=True)
class Split(State):
    """A move is the two parts, such as `7+3`. It names sizes, so equal piles give one move."""

    piles: tuple[int, ...]  # largest first

    @property
    def splittable(self) -> list[int]:
        """The different sizes that have a move."""
        return [pile for pile in dict.fromkeys(self.piles) if pile > 2]

    def legal_moves(self) -> Iterator[str]:
        return (spell(pile - part, part) for pile in self.splittable for part in smaller_parts(pile))

    def move_count(self) -> int:
        return sum(len(smaller_parts(pile)) for pile in self.splittable)

    def after(self, move: str) -> Self:
        larger, smaller = parts(move)
        piles = [*self.piles, larger, smaller]
        piles.remove(larger + smaller)
        return type(self)(tuple(sorted(piles, reverse=True)))
