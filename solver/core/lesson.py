"""What a game has to teach about a state, as plain text and data."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from solver.core.figures import Figure
from solver.core.rules import S_contra


class Strategy(ABC, Generic[S_contra]):
    """A way to win that a person can remember. Its sentences and its moves come from the same fields."""

    @abstractmethod
    def sentences(self) -> list[str]:
        """The pattern, then any detail."""

    @abstractmethod
    def allows(self, state: S_contra, move: str) -> bool:
        """Whether someone who knows only this strategy might play the move. Never asks the solver."""


@dataclass(frozen=True)
class Columns:
    """Rows of short texts that line up, any headings first."""

    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in self.rows)


@dataclass(frozen=True)
class Lesson:
    """What to remember, why it works, and a picture."""

    why: Sequence[str | Columns]
    figure: Callable[[], Figure]  # built only when it is shown
    pattern: Strategy[Any] | str  # plain advice, where no strategy is complete
    notes: Sequence[str] = ()  # how the pattern applies to this state
    period: int | None = None
    preperiod: int | None = None
    is_proved: bool = False  # for every size, by an argument under `why` that needs no repeat

    @property
    def to_remember(self) -> list[str]:
        return [self.pattern] if isinstance(self.pattern, str) else self.pattern.sentences()

    @property
    def advice(self) -> list[str]:
        return [*self.to_remember, *self.notes]


class Teacher(ABC, Generic[S_contra]):
    """Writes a game's lessons."""

    @abstractmethod
    def lesson(self, state: S_contra, move: str | None) -> Lesson:
        """`move` is the best move that the reader has been told."""

    def method_finds(self, state: S_contra, move: str) -> bool:
        """Whether the lesson's method finds this best move. It settles which of several is named."""
        return True
