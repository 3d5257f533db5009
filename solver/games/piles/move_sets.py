"""How many may be taken from a pile."""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt


class MoveSet(ABC):
    """The amounts that a move may take. Immutable and hashable."""

    @abstractmethod
    def up_to(self, pile: int) -> Sequence[int]:
        """The legal amounts for this pile, smallest first."""


class SubtractionSet(MoveSet):
    """The same amounts for every pile, apart from those that are larger than it."""


@dataclass(frozen=True)
class AnyAmount(SubtractionSet):
    """As in Nim."""

    def up_to(self, pile: int) -> Sequence[int]:
        return range(1, pile + 1)


@dataclass(frozen=True)
class Listed(SubtractionSet):
    """A finite set of amounts. An unbroken stretch is always a `range`."""

    amounts: range | tuple[int, ...]

    def up_to(self, pile: int) -> Sequence[int]:
        return self.amounts[: bisect_right(self.amounts, pile)]


@dataclass(frozen=True)
class Squares(SubtractionSet):
    """Any square number."""

    def up_to(self, pile: int) -> Sequence[int]:
        return _squares(isqrt(pile))


@cache
def _squares(root: int) -> tuple[int, ...]:
    return tuple(n * n for n in range(1, root + 1))
