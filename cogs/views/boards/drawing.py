"""How a game looks on a board, and how its moves are laid out as controls."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solver.core.figures import Figure
from solver.core.position import Position
from solver.text import words

P = TypeVar("P", bound=Position)

# Discord allows five rows of five, and one row is kept for the other controls.
KEYPAD_ROWS, KEYPAD_COLUMNS = 4, 5
MOST_BUTTONS = 10


class Key(NamedTuple):
    label: str
    move: str | None = None  # None only holds a place


class Keypad(NamedTuple):
    rows: Sequence[Sequence[Key]]


class Groups(NamedTuple):
    """Moves chosen in two steps, such as a pile and then an amount."""

    moves: Mapping[str, Sequence[str]]  # by the group's label


class Drawing(ABC, Generic[P]):
    @abstractmethod
    def text(self, position: P) -> str:
        """Markdown that reads well at phone width, which is about ten emoji."""

    def figure(self, position: P) -> Figure | None:
        """A picture, where the board is too large for text."""
        return None

    def layout(self, position: P) -> Keypad | Groups | None:
        """None lists the moves plainly."""
        return None

    def label(self, position: P, move: str) -> str:
        return words.capital(position.phrase(move).brief)
