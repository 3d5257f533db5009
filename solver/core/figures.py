"""Pictures as data. They hold no emoji and no names, and a mark differs by shape as well as colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Mark(Enum):
    """What a cell means, which sets its colour and shape."""

    PLAIN = auto()
    FAINT = auto()  # gone, or of no account
    SOLID = auto()  # a piece on the board
    TARGET = auto()  # something to aim for
    WIN = auto()
    DRAW = auto()
    LOSS = auto()


class Cell(NamedTuple):
    """One square of a grid. `here` frames it."""

    text: str = ""
    mark: Mark = Mark.PLAIN
    here: bool = False


@dataclass(frozen=True)
class Panel:
    """One grid, with its headings."""

    title: str
    rows: Sequence[Sequence[Cell | None]]
    column_labels: Sequence[str] = ()
    row_labels: Sequence[str] = ()


@dataclass(frozen=True)
class Grids:
    """One or more grids, one above the other."""

    alt: str
    panels: Sequence[Panel]
    legend: Sequence[tuple[Cell, str]] = ()


@dataclass(frozen=True)
class Chart:
    """A line through heights from 0 to 1. `levels` label the heights evenly, from the top down."""

    alt: str
    title: str
    heights: Sequence[float]
    levels: Sequence[str]
    ends: tuple[str, str]
    flagged: int | None = None
    flag: str = ""


Figure = Grids | Chart


def short(value: int) -> str:
    """A number that fits in a cell: its last three digits if it is long."""
    return str(value) if value < 10_000 else f"..{value % 1000:03}"
