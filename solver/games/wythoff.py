"""Wythoff's game: take any number from one pile, or the same number from both."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt
from typing import Self

from solver.core import limits, parsing
from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Strategy
from solver.core.position import TAKE, Game, Options, Outcome, Phrase, Position
from solver.errors import InputError
from solver.text import words

PLACES = {"a": "A", "b": "B", "ab": "both"}
_EXAMPLE = "Type two piles, like `7 12`."
_EXACT_SIDE, _SKETCH_SIDE = 41, 24
_LISTED_PAIRS = 12


def smaller(gap: int) -> int:
    """The smaller pile of the losing pair with this gap: gap times the golden ratio, rounded down exactly."""
    return (gap + isqrt(5 * gap * gap)) // 2


def partner(pile: int) -> int:
    """The one other pile that makes a losing pair with this one."""
    below = smaller(pile) - pile  # the pile divided by the golden ratio, rounded down
    return pile + below + 1 if smaller(below + 1) == pile else below


@dataclass(frozen=True)
class GoldenPairs(Strategy["Wythoff"]):
    pairs: tuple[tuple[int, int], ...]  # all that can be reached, or none if they are too many

    def sentences(self) -> list[str]:
        if len(self.pairs) == 1:
            return ["With one pile empty, take all of the other."]
        if self.pairs:
            return [
                "Leave one of these pairs, in either order: "
                f"{words.listing((f'({a},{b})' for a, b in self.pairs), 'or')}."
            ]
        return [
            "Leave a pair whose smaller pile is the gap between the two times the golden ratio (1.618...), "
            "rounded down: (1, 2), (3, 5), (4, 7), (6, 10) and so on."
        ]

    def allows(self, position: "Wythoff", move: str) -> bool:
        after = position.after(move)
        low, high = sorted((after.a, after.b))
        return (low, high) in self.pairs if self.pairs else low == smaller(high - low)


@dataclass(frozen=True)
class Wythoff(Position):
    a: int
    b: int

    @property
    def options(self) -> Options:
        return Options("wythoff", f"{self.a} {self.b}")

    def amounts(self) -> dict[str, range]:
        return {
            place: range(1, most + 1)
            for place, most in zip(PLACES, (self.a, self.b, min(self.a, self.b)), strict=True)
        }

    def legal_moves(self) -> Iterator[str]:
        return (f"{place}{amount}" for place, amounts in self.amounts().items() for amount in amounts)

    def move_count(self) -> int:
        return self.a + self.b + min(self.a, self.b)

    @staticmethod
    def _parts(move: str) -> tuple[str, int]:
        amount = move.lstrip("ab")
        return move.removesuffix(amount), int(amount)

    def after(self, move: str) -> Self:
        place, amount = self._parts(move)
        return type(self)(self.a - amount * ("a" in place), self.b - amount * ("b" in place))

    def spell(self, text: str) -> str | None:
        if same := re.fullmatch(r"a ?(\d+)[ ,]*b ?\1", text):
            return f"ab{int(same[1])}"
        # "Both" is read as a third pile, so that the usual spellings of a pile and an amount serve.
        both, found = re.subn(r"both|each|(?<![a-z])(a ?(and|&|\+|,)? ?b|ba)(?![a-z])", "z", text)
        move = parsing.pile_and_amount(both)
        if move and move.isdecimal():
            raise InputError(f"Name the pile too. You can {self.choices()}.")
        return move.replace("z", "ab") if move and found else move

    def check_playable(self) -> None:
        limits.check_playable(max(self.a, self.b))

    def outcome(self) -> Outcome:
        return Outcome.win_if(partner(self.a) != self.b)

    def best_moves(self) -> list[str]:
        both = min(self.a, self.b) - smaller(abs(self.a - self.b))
        amounts = (self.a - partner(self.b), self.b - partner(self.a), both)
        return [f"{place}{amount}" for place, amount in zip(PLACES, amounts, strict=True) if amount > 0]

    def describe(self) -> str:
        return f"piles of {self.landmark()}"

    def rules(self) -> str:
        return "take any number from one pile or the same from both, last counter wins"

    def phrase(self, move: str) -> Phrase:
        place, amount = self._parts(move)
        return Phrase.leaving(
            TAKE, f"{words.number(amount)} from {PLACES[place]}", self.after(move).landmark()
        )

    def ending(self) -> str:
        return "The last counter is gone."

    def choices(self) -> str:
        each = [
            f"up to {len(amounts)} from {PLACES[place]} (`{place}{len(amounts)}`)"
            for place, amounts in self.amounts().items()
            if amounts
        ]
        return f"take {words.listing(each, 'or')}"

    def landmark(self) -> str:
        return words.listing((self.a, self.b))

    def lesson(self, move: str | None) -> Lesson:
        pairs = [(smaller(gap), smaller(gap) + gap) for gap in range(_LISTED_PAIRS + 1)]
        reachable = tuple(p for p in pairs if p[0] <= min(self.a, self.b) and p[1] <= max(self.a, self.b))
        rows = [
            ("Gap", "Smaller", "Larger"),
            *((str(high - low), str(low), str(high)) for low, high in pairs[:8]),
        ]
        return Lesson(
            why=[
                "Think of a queen on a board, A squares across and B squares up. A move takes her left, down "
                "or diagonally, and whoever reaches the corner wins.",
                "Build the losing pairs in order. The gap grows by one each time, and the smaller pile is "
                "the lowest number not used yet:",
                Columns(rows),
                "Every number and every gap appears once, so no move leads from one losing pair to another, "
                "and every other position has a move to one. Wythoff showed in 1907 that the smaller pile is "
                "the gap times the golden ratio, rounded down, which puts the pairs on two rays.",
            ],
            figure=self._figure,
            pattern=GoldenPairs(reachable if len(reachable) <= _LISTED_PAIRS else ()),
        )

    def _figure(self) -> Grids:
        """A board too large to draw is only sketched, with one square for many."""
        exact = max(self.a, self.b) < _EXACT_SIDE
        scale = 1 if exact else max(self.a, self.b) // _SKETCH_SIDE + 1
        side = max(max(self.a, self.b) // scale + 1, 6)

        def shrunk(position: Wythoff) -> tuple[int, int]:
            return position.a // scale, position.b // scale

        gaps = range(0, side * scale, max(scale // 8, 1))
        lost = {shrunk(Wythoff(smaller(gap), smaller(gap) + gap)) for gap in gaps}
        wins = {shrunk(self.after(move)) for move in self.best_moves() if exact}

        def cell(a: int, b: int) -> Cell:
            mark = Mark.WIN if (a, b) in wins else Mark.TARGET if {(a, b), (b, a)} & lost else Mark.PLAIN
            return (
                Cell("Q", mark if exact else Mark.PLAIN, here=True)
                if (a, b) == shrunk(self)
                else Cell(mark=mark)
            )

        every = 1 if side <= 10 else 2 if side <= 16 else 5
        labels = [str(n) if n % every == 0 else "" for n in range(side)] if exact else []
        title = "A across, B up" if exact else "A rough sketch: A across, B up"
        rows = [[cell(a, b) for a in range(side)] for b in reversed(range(side))]
        legend = [
            (Cell("Q", here=True), "now"),
            (Cell(mark=Mark.TARGET), "leave these" if exact else "the two rays"),
        ]
        return Grids(
            f"A queen at {self.landmark()}, with the losing squares on two rays from the corner.",
            [Panel(title, rows, labels, labels[::-1])],
            [*legend, *([(Cell(mark=Mark.WIN), "go here")] if wins else [])],
        )


def _read(options: Options) -> Wythoff:
    piles = parsing.sizes(str(options.position), _EXAMPLE)
    if len(piles) != 2:
        raise InputError(f"Wythoff's game has exactly two piles. {_EXAMPLE}")
    limits.check_explainable(max(piles))
    return Wythoff(*piles)


GAME = Game(
    "Wythoff",
    "take from one pile, or the same from both",
    Options("wythoff", "7 12"),
    _read,
    {"moves": "any number may be taken", "last": "the last counter always wins"},
)
