"""The lesson for several piles: Nim, and games whose piles act like Nim piles."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from solver import nim_sums, words
from solver.games.piles.takes import AnyAmount, Listed
from solver.lesson import Lesson, Rule, Table

if TYPE_CHECKING:
    from solver.games.piles.position import Piles

_MOST_VALUES = 24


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
class Lookup:
    values: tuple[int, ...]
    repeats: bool

    def sentence(self) -> str:
        top, values = len(self.values) - 1, " ".join(map(str, self.values))
        if self.repeats:
            return f"Divide each pile by {top + 1}. Remainders 0 to {top} have the values {values}."
        return f"Piles of 0 to {top} have the values {values}."

    def of(self, pile: int) -> int:
        return self.values[pile % len(self.values)]


@dataclass(frozen=True)
class PairUp(Rule["Piles"]):
    worth: Sizes | Division | Lookup
    two_piles: bool
    misere: bool

    def sentences(self) -> list[str]:
        thing = "pile" if isinstance(self.worth, Sizes) else "value"
        return [f"{self.worth.sentence()} {_goal(thing, self.two_piles, self.misere)}".strip()]

    def allows(self, position: Piles, move: str) -> bool:
        return nim_sums.is_lost([self.worth.of(pile) for pile in position.after(move).piles], self.misere)


def _goal(thing: str, two_piles: bool, misere: bool) -> str:
    goal = f"Always leave the two {thing}s equal." if two_piles else nim_sums.pairing(thing)
    twist = f" One exception: when you leave no {thing} above 1, leave an odd number of 1s."
    return goal + twist if misere else goal


def _worth(position: Piles) -> Sizes | Division | Lookup | None:
    takes = position.takes
    if isinstance(takes, AnyAmount):
        return Sizes()
    if isinstance(takes, Listed) and isinstance(takes.amounts, range):
        return Division(takes.amounts[0] + takes.amounts[-1], takes.amounts[0])
    repeat = takes.value_repeat()
    if repeat and not repeat.preperiod and repeat.period <= _MOST_VALUES:
        return Lookup(tuple(map(takes.value, range(repeat.period))), repeats=True)
    if max(position.piles) < _MOST_VALUES:
        return Lookup(tuple(map(takes.value, range(max(position.piles) + 1))), repeats=False)
    return None


def _rows(position: Piles, is_nim: bool) -> nim_sums.Rows:
    def label(index: int, value: int) -> str:
        name = position.name(index)
        return name if value > 9999 else f"{name} {value}" if is_nim else f"{name}={value}"

    return [(label(index, value), value) for index, value in enumerate(position.values())]


def lesson(position: Piles, move: str | None) -> Lesson:
    worth, values = _worth(position), position.values()
    is_nim, two_piles = isinstance(worth, Sizes), len(values) == 2
    thing = "pile" if is_nim else "value"
    after = position.after(move) if move else None
    rows, rows_after = _rows(position, is_nim), _rows(after, is_nim) if after else None
    at_the_twist = position.misere and max((after or position).values()) <= 1

    notes = []
    if worth is None:
        notes.append(f"{_value_pattern(position)} {_goal(thing, two_piles, position.misere)}")
    if not is_nim:
        notes.append(f"These piles have the values {words.listing(values)}.")
    if at_the_twist:
        notes.append("The exception applies now.")
    elif not two_piles:
        notes.append(nim_sums.unpaired(rows))

    why = [] if is_nim else _why_values(position)
    why += nim_sums.reasoning(rows, rows_after, thing)
    if position.misere:
        why.append(
            f"Here the last move loses (misère play). Play just the same until you can leave no {thing} "
            "above 1. Then leave an odd number of 1s instead of an even one, and the last move falls to them."
        )
    return Lesson(
        why,
        lambda: nim_sums.figure(rows, rows_after, f"The {thing}s in binary"),
        PairUp(worth, two_piles, position.misere) if worth else None,
        notes,
    )


def _value_pattern(position: Piles) -> str:
    if repeat := position.takes.value_repeat():
        late = f", from {words.number(repeat.preperiod)} up" if repeat.preperiod else ""
        return f"Each pile has a value, in a pattern that repeats every {words.number(repeat.period)}{late}."
    return f"Each pile has a value. {position.takes.no_repeat()}"


def _why_values(position: Piles) -> list[str | Table]:
    piles = zip(position.piles, position.values(), strict=True)
    rows = [
        (position.name(index), words.number(pile), str(value)) for index, (pile, value) in enumerate(piles)
    ]
    return [
        "A pile's value, its Grundy value, is the smallest number that is not the value of a pile it can "
        "move to; with no move it is 0. So a move can bring a pile to any lower value but never keep the "
        "same one, just like a Nim pile of that size. If they raise a value, you can bring it back. "
        + _value_pattern(position),
        Table([("", "Pile", "Value"), *rows]),
    ]
