"""The lesson for several piles: Nim, and games whose piles act like Nim piles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.lesson import Columns, Lesson, Strategy
from solver.games.piles.move_sets import AnyAmount, Listed, Repeat
from solver.teaching import nim_sums
from solver.teaching.nim_sums import ValueList
from solver.text import words

if TYPE_CHECKING:
    from solver.games.piles.rules import Piles

_MOST_VALUES = 100


@dataclass(frozen=True)
class Sizes:
    """A pile is worth its size."""

    def sentence(self) -> str:
        return ""

    def of(self, pile: int) -> int:
        return pile


@dataclass(frozen=True)
class Division:
    period: int
    smallest: int

    def sentence(self) -> str:
        again = f", divided by {self.smallest} and rounded down" if self.smallest > 1 else ""
        return f"A pile's value is its remainder after dividing by {self.period}{again}."

    def of(self, pile: int) -> int:
        return pile % self.period // self.smallest


@dataclass(frozen=True)
class PairUp(Strategy["Piles"]):
    worth: Sizes | Division | ValueList
    goal: str
    misere: bool

    def sentences(self) -> list[str]:
        return [*filter(None, [self.worth.sentence()]), self.goal]

    def allows(self, position: Piles, move: str) -> bool:
        return nim_sums.is_lost([self.worth.of(pile) for pile in position.after(move).piles], self.misere)


def _goal(position: Piles, thing: str, at_the_twist: bool) -> str:
    two_piles = len(position.piles) == 2
    if at_the_twist:
        usual = f"the two {thing}s equal" if two_piles else f"the {thing}s' powers of two in pairs"
        return f"Leave no {thing} above 1, and an odd number of 1s. (Until that is possible, leave {usual}.)"
    goal = f"Always leave the two {thing}s equal." if two_piles else nim_sums.pairing(thing)
    twist = f" One exception: when you leave no {thing} above 1, leave an odd number of 1s."
    return goal + twist if position.misere else goal


def _worth(position: Piles, repeat: Repeat | None) -> Sizes | Division | ValueList | None:
    takes, needed = position.takes, max(position.piles) + 1
    if isinstance(takes, AnyAmount):
        return Sizes()
    if isinstance(takes, Listed) and isinstance(takes.amounts, range):
        return Division(takes.amounts[0] + takes.amounts[-1], takes.amounts[0])
    period = repeat.period if repeat and sum(repeat) < needed else None
    length = sum(repeat) if repeat and period else needed
    return (
        ValueList("pile", tuple(map(takes.value, range(length))), period) if length <= _MOST_VALUES else None
    )


def _rows(position: Piles, is_nim: bool) -> nim_sums.Rows:
    def label(index: int, value: int) -> str:
        name = position.name(index)
        return name if value > 9999 else f"{name} {value}" if is_nim else f"{name}={value}"

    return [(label(index, value), value) for index, value in enumerate(position.values())]


def lesson(position: Piles, move: str | None) -> Lesson:
    repeat = position.takes.value_repeat(max(position.piles))
    worth = _worth(position, repeat)
    is_nim = isinstance(worth, Sizes)
    thing = "pile" if is_nim else "value"
    after = position.after(move) if move else None
    rows, rows_after = _rows(position, is_nim), _rows(after, is_nim) if after else None
    at_the_twist = position.misere and max((after or position).values()) <= 1
    goal = _goal(position, thing, at_the_twist)

    notes = [] if is_nim else [f"These piles have the values {words.listing(position.values())}."]
    if not at_the_twist and len(rows) > 2:
        notes.append(nim_sums.unpaired(rows))
    why = [] if is_nim else _why_values(position, repeat)
    if not at_the_twist:
        why += nim_sums.reasoning(rows, rows_after, thing)
    if position.misere:
        why.append(
            f"Here the last move loses (misère play). Once no {thing} is above 1, the players use up the 1s "
            "in turn, so whoever faces an odd number of them makes the last move. Until then, the usual way "
            f"of playing keeps you in control: it is always you who brings down the last {thing} above 1, "
            "and you choose whether to leave 0 or 1 of it."
        )

    def figure() -> Grids:
        if at_the_twist:
            return _ones_figure(position, after, thing)
        return nim_sums.figure(rows, rows_after, f"The {thing}s in binary")

    unlearnable = f"Each pile has a value, in no pattern short enough to learn. {goal}"
    return Lesson(why, figure, PairUp(worth, goal, position.misere) if worth else unlearnable, notes)


def _ones_figure(position: Piles, after: Piles | None, thing: str) -> Grids:
    def panel(title: str, shown: Piles) -> Panel:
        marks = {0: Mark.FAINT, 1: Mark.TARGET}
        cells = [Cell(short(value), marks.get(value, Mark.PLAIN)) for value in shown.values()]
        return Panel(title, [cells], [shown.name(index) for index in range(len(cells))])

    panels = [panel(f"The {thing}s now", position), *([panel("After the move", after)] if after else [])]
    alt = f"The {thing}s, with each 1 circled. Leave an odd number of 1s."
    return Grids(alt, panels, [(Cell("1", Mark.TARGET), "leave an odd number of these")])


def _why_values(position: Piles, repeat: Repeat | None) -> list[str | Columns]:
    piles = enumerate(zip(position.piles, position.values(), strict=True))
    rows = [(position.name(index), words.number(pile), str(value)) for index, (pile, value) in piles]
    late = f", from {words.number(repeat.preperiod)} up" if repeat and repeat.preperiod else ""
    period = f" The values repeat every {words.number(repeat.period)}{late}." if repeat else ""
    return [
        "A pile's value, its Grundy value, is the smallest number that is not the value of a pile it can "
        "move to; with no move it is 0. So a move can bring a pile to any lower value but never keep the "
        f"same one, just like a Nim pile of that size. If they raise a value, you can bring it back.{period}",
        Columns([("", "Pile", "Value"), *rows]),
    ]
