"""Bite a square and everything right of and below it. The poison, a1, cannot be bitten."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

from solver.core.rules import State

Shape = tuple[int, ...]  # row lengths, longest first


def transposed(shape: Shape) -> Shape:
    return tuple(sum(length > column for length in shape) for column in range(shape[0]))


@dataclass(frozen=True)
class Chomp(State):
    """A move is the square that is bitten, such as `c2`."""

    rows: Shape

    @property
    def is_bar(self) -> bool:
        """Whether it is still a rectangle."""
        return self.rows[0] == self.rows[-1]

    @staticmethod
    def square(row: int, column: int) -> str:
        return f"{ascii_lowercase[column]}{row + 1}"

    def legal_moves(self) -> Iterator[str]:
        for column in range(self.rows[0]):
            for row, length in enumerate(self.rows):
                if column < length and (row or column):
                    yield self.square(row, column)

    def after(self, move: str) -> Self:
        column, row = ascii_lowercase.index(move[0]), int(move[1:]) - 1
        bitten = (min(length, column) for length in self.rows[row:] if column)
        return type(self)((*self.rows[:row], *bitten))
