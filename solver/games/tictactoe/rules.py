"""Three in a line wins. Each side's marks are nine bits, one for each square."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from solver.core.rules import Outcome, State

SQUARES = [column + row for row in "123" for column in "abc"]
FULL = 0o777
_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
HAS_LINE = [any(marks & line == line for line in _LINES) for marks in range(FULL + 1)]


def threats(marks: int, blockers: int) -> list[str]:
    """The free squares that would complete a line."""
    taken = marks | blockers
    return [name for bit, name in enumerate(SQUARES) if not taken >> bit & 1 and HAS_LINE[marks | 1 << bit]]


@dataclass(frozen=True)
class TicTacToe(State):
    """A move is a square, such as `b2`."""

    mover: int
    other: int
    can_draw = True

    @property
    def signs(self) -> str:
        """The mover's sign, then the other's."""
        return "xo" if self.mover.bit_count() == self.other.bit_count() else "ox"

    def sign_at(self, square: str) -> str:
        bit = 1 << SQUARES.index(square)
        return self.signs[0] if self.mover & bit else self.signs[1] if self.other & bit else "."

    def legal_moves(self) -> Iterator[str]:
        taken = FULL if HAS_LINE[self.other] else self.mover | self.other
        return (square for bit, square in enumerate(SQUARES) if not taken >> bit & 1)

    def after(self, move: str) -> Self:
        return type(self)(self.other, self.mover | 1 << SQUARES.index(move))

    def final_outcome(self) -> Outcome:
        return Outcome.LOSS if HAS_LINE[self.other] else Outcome.DRAW
