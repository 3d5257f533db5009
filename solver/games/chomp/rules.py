"""Chomp: bite a square and everything right of and below it. The poison, a1, cannot be bitten."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_lowercase
from typing import Self

from solver.core import parsing
from solver.core.lesson import Lesson
from solver.core.position import Options, Outcome, Phrase, Position, Verb
from solver.errors import InputError
from solver.games.chomp import lesson
from solver.games.chomp.solution import Shape, Solution
from solver.text import words

MOST_SQUARES = 144
LONGEST_SIDE = 26
_BITE = Verb("bite", "bit", "biting")
_EXAMPLE = "Type a bar as `4x6` (rows x columns), or its row lengths as `6 6 4 2`."


@dataclass(frozen=True)
class Chomp(Position):
    rows: Shape

    @property
    def is_bar(self) -> bool:
        return self.rows[0] == self.rows[-1]

    @property
    def options(self) -> Options:
        text = f"{len(self.rows)}x{self.rows[0]}" if self.is_bar else " ".join(map(str, self.rows))
        return Options("chomp", text)

    @staticmethod
    def square(row: int, column: int) -> str:
        return f"{ascii_lowercase[column]}{row + 1}"

    def legal_moves(self) -> Iterator[str]:
        for column in range(self.rows[0]):
            for row, length in enumerate(self.rows):
                if column < length and (row or column):
                    yield self.square(row, column)

    def after(self, move: str) -> Self:
        column, row = ascii_lowercase.index(move[0]), int(move[1:]) - 1
        bitten = (min(length, column) for length in self.rows[row:] if column)
        return type(self)((*self.rows[:row], *bitten))

    def spell(self, text: str) -> str | None:
        move = parsing.letter_and_number(text, "bite|eat|take")
        if move == "a1":
            raise InputError(f"a1 is the poison, which cannot be bitten. You can {self.choices()}.")
        return move

    def outcome(self) -> Outcome:
        return Outcome.win_if(Solution(self.rows).wins(self.rows))

    def best_moves(self) -> list[str]:
        solution = Solution(self.rows)
        return [move for move in self.legal_moves() if not solution.wins(self.after(move).rows)]

    def is_by_the_book(self, move: str) -> bool:
        rule = lesson.rule_for(self.rows)
        return rule is None or rule.allows(self, move)

    def describe(self) -> str:
        if self.is_bar:
            return f"the {self.options.position} bar"
        return f"a bar with rows of {words.listing(self.rows)}"

    def rules(self) -> str:
        return "a bite takes a square and all below and right of it, and being left with the poison loses"

    def phrase(self, move: str) -> Phrase:
        return Phrase(_BITE, move)

    def ending(self) -> str:
        return "Only the poison is left."

    def lesson(self, move: str | None) -> Lesson:
        return lesson.lesson(self, move)


def read_chomp(options: Options) -> Chomp:
    sides = re.split(r"x|by|(?<!\*)\*(?!\*)", str(options.position))
    numbers = [parsing.sizes(side, _EXAMPLE) for side in sides]
    if len(sides) > 2 or (len(sides) == 2 and max(map(len, numbers)) > 1):
        raise InputError(f"A bar has two sides. {_EXAMPLE}")
    if len(sides) == 2:
        (height,), (width,) = numbers
        _check_size(height, width)
        return Chomp((width,) * height)
    rows = numbers[0]
    _check_size(sum(map(bool, rows)), max(rows))
    if any(below > above for above, below in pairwise(rows)):
        guess = f"For a full bar, type `{rows[0]}x{rows[1]}`." if len(rows) == 2 else _EXAMPLE
        raise InputError(f"A row cannot be longer than the one above it. {guess}")
    return Chomp(tuple(filter(None, rows)))


def _check_size(height: int, width: int) -> None:
    if not height or not width:
        raise InputError("A bar needs at least its poisoned square.")
    if max(height, width) > LONGEST_SIDE or height * width > MOST_SQUARES:
        raise InputError(
            f"A bar can have at most {LONGEST_SIDE} on a side, and rows times longest row at "
            f"most {MOST_SQUARES}."
        )
