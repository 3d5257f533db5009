"""Fibonacci nim: first take anything but all, then at most twice the last take."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from solver.core import limits, parsing
from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.lesson import Lesson, Strategy
from solver.core.position import TAKE, Game, Options, Outcome, Phrase, Position
from solver.errors import InputError
from solver.text import words

_EXAMPLE = "Type a pile as `20`, or a game under way as `17 max 4`."
_NUMBERS = [1, 2]
while _NUMBERS[-1] < limits.PILE_TO_EXPLAIN:
    _NUMBERS.append(_NUMBERS[-1] + _NUMBERS[-2])


def zeckendorf(pile: int) -> list[int]:
    """The pile as a sum of Fibonacci numbers, no two of them neighbours, largest first."""
    terms = []
    for number in reversed(_NUMBERS):
        if number <= pile:
            terms.append(number)
            pile -= number
    return terms


def _as_sum(pile: int) -> str:
    terms = list(map(words.number, zeckendorf(pile)))
    if len(terms) == 1:
        return f"{terms[0]} is itself a Fibonacci number"
    return (
        f"{words.number(pile)} = {' + '.join(terms if len(terms) <= 6 else [terms[0], '...', *terms[-3:]])}"
    )


class SmallestPart(Strategy["Fibonacci"]):
    def sentences(self) -> list[str]:
        return [
            "Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13, ...), always using the largest that "
            "fits. Take the smallest part."
        ]

    def allows(self, position: "Fibonacci", move: str) -> bool:
        return int(move) == zeckendorf(position.pile)[-1]


@dataclass(frozen=True)
class Fibonacci(Position):
    pile: int
    most: int  # never more than the pile

    @property
    def options(self) -> Options:
        is_opening = self.most == max(self.pile - 1, 0)
        return Options("fibonacci", str(self.pile) if is_opening else f"{self.pile} max {self.most}")

    def legal_moves(self) -> Iterator[str]:
        return map(str, range(1, self.most + 1))

    def move_count(self) -> int:
        return self.most

    def after(self, move: str) -> Self:
        left = self.pile - int(move)
        return type(self)(left, min(2 * int(move), left))

    def spell(self, text: str) -> str | None:
        return parsing.pile_and_amount(text)

    def check_playable(self) -> None:
        limits.check_playable(self.pile)

    def outcome(self) -> Outcome:
        return Outcome.win_if(self.pile and zeckendorf(self.pile)[-1] <= self.most)

    def best_moves(self) -> list[str]:
        # Any take that is not the sum of the smallest few parts leaves a part within the opponent's reach.
        takes = [str(take) for take in accumulate(reversed(zeckendorf(self.pile))) if take <= self.most]
        return [take for take in takes if self.after(take).outcome() is Outcome.LOSS]

    def describe(self) -> str:
        return words.count(self.pile, "counter")

    def rules(self) -> str:
        now = f"take up to {words.number(self.most)} now, then" if self.most else "take"
        return f"{now} at most twice the last take, last counter wins"

    def phrase(self, move: str) -> Phrase:
        return Phrase.leaving(TAKE, words.number(int(move)), words.number(self.pile - int(move)))

    def ending(self) -> str:
        return "The first move may not take everything." if self.pile else "The last counter is gone."

    def choices(self) -> str:
        return f"take {words.stretches(range(1, self.most + 1))}"

    def landmark(self) -> str:
        return words.number(self.pile)

    def lesson(self, move: str | None) -> Lesson:
        reach = "which you may take" if move else f"but you may take only {words.number(self.most)}"
        smallest = words.number(min(zeckendorf(self.pile), default=0))
        return Lesson(
            why=[
                "Each Fibonacci number is the sum of the two before it. Splitting off the largest that fits, "
                "again and again, never uses two neighbours. This is the pile's Zeckendorf sum.",
                "So each part is more than twice the next smaller one. When you take the smallest part, the "
                "next is out of their reach. They can only break into it, and that always leaves a smallest "
                "part no more than twice what they took, which you can take.",
                "You keep taking whole parts and they never do, so the last part, and the last counter, are "
                "yours. A player who cannot take the smallest part has to break into it, and "
                "loses in just this way.",
            ],
            figure=self._figure,
            pattern=SmallestPart(),
            notes=[f"Here {_as_sum(self.pile)}. The smallest part is {smallest}, {reach}."]
            if self.pile
            else [],
        )

    def _figure(self) -> Grids:
        terms = zeckendorf(self.pile)
        takeable = Mark.WIN if self.outcome() is Outcome.WIN else Mark.LOSS
        first = max(_NUMBERS.index(terms[-1]) - 12, 0) if terms else 0
        numbers = [number for number in _NUMBERS[first : first + 18] if number <= max(self.pile, 1)]

        def cell(number: int) -> Cell:
            if number not in terms:
                return Cell(short(number), Mark.FAINT)
            return (
                Cell(short(number), takeable, here=True)
                if number == terms[-1]
                else Cell(short(number), Mark.TARGET)
            )

        title = _as_sum(self.pile) if 0 < self.pile < 5000 else "The Fibonacci numbers near the smallest part"
        rows = words.chunks(list(map(cell, numbers)), 6)
        smallest = "smallest: take it" if takeable is Mark.WIN else "smallest: too large"
        legend = [(Cell(mark=Mark.TARGET), "a part"), (Cell(mark=takeable, here=True), smallest)]
        return Grids(
            f"Fibonacci numbers, with the parts of the pile marked. {title}.", [Panel(title, rows)], legend
        )


def _read(options: Options) -> Fibonacci:
    halves = re.split(r"max(?:imum)? ?[:=.]?|at most|up to", str(options.position))
    parts = [parsing.sizes(half, _EXAMPLE) for half in halves]
    if len(parts) > 2 or any(len(part) > 1 for part in parts):
        raise InputError(f"Fibonacci nim has one pile. {_EXAMPLE}")
    pile, most = parts[0][0], parts[1][0] if len(parts) == 2 else max(parts[0][0] - 1, 0)
    limits.check_explainable(pile)
    if len(parts) == 2 and most < 1:
        raise InputError(f"`max` must be at least 1. {_EXAMPLE}")
    return Fibonacci(pile, min(most, pile))


GAME = Game(
    "Fibonacci nim",
    "take at most twice the last take",
    Options("fibonacci", "20"),
    _read,
    {"moves": "the last take sets the limit, as in `17 max 4`", "last": "the last counter always wins"},
)
