"""First take anything but all, then at most twice the last take."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from solver.core.rules import State


@dataclass(frozen=True)
class Fibonacci(State):
    """A move is the amount taken."""

    pile: int
    most: int  # never more than the pile

    @classmethod
    def opening(cls, pile: int) -> Self:
        return cls(pile, max(pile - 1, 0))

    def legal_moves(self) -> Iterator[str]:
        return map(str, range(1, self.most + 1))

    def move_count(self) -> int:
        return self.most

    def after(self, move: str) -> Self:
        left = self.pile - int(move)
        return type(self)(left, min(2 * int(move), left))
