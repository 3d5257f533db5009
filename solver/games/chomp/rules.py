"""Bite a square and everything right of and below it. The poison, a1, cannot be bitten."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase, digits
from typing import Self

from solver.core.rules import State

Shape = tuple[int, ...]  # row lengths, longest first


def transposed(shape: Shape) -> Shape:
    return tuple(sum(length > column for length in shape) for column in range(shape[0]))


def is_l(shape: Shape) -> bool:
    """Whether only the top row and the left column remain. A single line is an L too."""
    return len(shape) == 1 or shape[1] == 1


def column_name(column: int) -> str:
    """From 0: `a` to `z`, then `aa`, `ab` and so on."""
    laps, letter = divmod(column, len(ascii_lowercase))
    return (column_name(laps - 1) if laps else "") + ascii_lowercase[letter]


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
        return f"{column_name(column)}{row + 1}"

    @staticmethod
    def row_and_column(square: str) -> tuple[int, int]:
        letters, column = square.rstrip(digits), 0
        for letter in letters:
            column = column * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
        return int(square[len(letters) :]) - 1, column - 1

    def legal_moves(self) -> Iterator[str]:
        for column in range(self.rows[0]):
            for row, length in enumerate(self.rows):
                if column < length and (row or column):
                    yield self.square(row, column)

    def move_count(self) -> int:
        return sum(self.rows) - 1

    def after(self, move: str) -> Self:
        row, column = self.row_and_column(move)
        bitten = (min(length, column) for length in self.rows[row:] if column)
        return type(self)((*self.rows[:row], *bitten))
