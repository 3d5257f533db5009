"""Knock down one pin, or two neighbours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from solver.core.rules import State


class Throw(NamedTuple):
    """A move, the length of the row that it hits, and the two lengths that it leaves."""

    move: str
    row: int
    left: int
    right: int


@dataclass(frozen=True)
class Kayles(State):
    """A move is the pins that fall, by their numbers: `4` or `4-5`."""

    pins: str  # "o" stands and "." is down; a pin keeps its number

    @property
    def rows(self) -> list[int]:
        return [len(row) for row in self.pins.split(".") if row]

    def standing(self) -> list[range]:
        """The pins' numbers, row by row."""
        return [range(row.start() + 1, row.end() + 1) for row in re.finditer("o+", self.pins)]

    def throws(self) -> Iterator[Throw]:
        for row in self.standing():
            for left, pin in enumerate(row):
                yield Throw(str(pin), len(row), left, len(row) - left - 1)
                if pin + 1 in row:
                    yield Throw(f"{pin}-{pin + 1}", len(row), left, len(row) - left - 2)

    def legal_moves(self) -> Iterator[str]:
        return (throw.move for throw in self.throws())

    @staticmethod
    def hit(move: str) -> list[int]:
        """The pins that a move knocks down."""
        return list(map(int, move.split("-")))

    def after(self, move: str) -> Self:
        hit = self.hit(move)
        return type(self)(self.pins[: hit[0] - 1] + "." * len(hit) + self.pins[hit[-1] :])
