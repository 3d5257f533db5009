"""What a game has to teach about a position, as plain text and data."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from solver.core.figures import Figure

if TYPE_CHECKING:
    from solver.core.position import Position

P = TypeVar("P", bound="Position")


class Strategy(ABC, Generic[P]):
    """A rule to remember. Its sentences and its choice of moves come from the same fields."""

    @abstractmethod
    def sentences(self) -> list[str]:
        """The pattern, then any detail."""

    @abstractmethod
    def allows(self, position: P, move: str) -> bool:
        """Whether someone who knows only this rule might play the move. Never asks the solver."""


@dataclass(frozen=True)
class Columns:
    """Rows of short texts, any headings first."""

    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in self.rows)


@dataclass(frozen=True)
class Lesson:
    why: Sequence[str | Columns]
    figure: Callable[[], Figure]  # built only when it is shown
    pattern: Strategy[Any] | str  # what to remember: a rule where one is complete, else plain advice
    notes: Sequence[str] = ()  # how it applies to this position
    period: int | None = None
    preperiod: int | None = None

    @property
    def to_remember(self) -> list[str]:
        return [self.pattern] if isinstance(self.pattern, str) else self.pattern.sentences()

    @property
    def advice(self) -> list[str]:
        return [*self.to_remember, *self.notes]
