"""Take from one of one or more piles: the rules behind takeaway, coins, rocks, stones and nim."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from solver.core import limits, parsing
from solver.core.lesson import Lesson
from solver.core.position import TAKE, Options, Outcome, Phrase, Position
from solver.engines import sieves
from solver.engines.tables import table
from solver.errors import InputError
from solver.games.piles.lesson import one_pile, several_piles
from solver.games.piles.lesson.one_pile_strategies import Numbering
from solver.games.piles.move_sets import MoveSet
from solver.teaching import nim_sums
from solver.text import words

_LETTERS = "abcdefgh"


@dataclass(frozen=True)
class Piles(Position):
    game: str
    noun: str
    piles: tuple[int, ...]
    takes: MoveSet
    misere: bool

    @property
    def options(self) -> Options:
        last = "loses" if self.misere else "wins"
        return Options(self.game, " ".join(map(str, self.piles)), self.takes.option, last)

    @property
    def family(self) -> str:
        return f"piles {self.takes.option or self.game} {self.options.last}"

    def teaches(self, other: Position) -> bool:
        # A move that is too large for the other's piles does not make the rules different.
        if not isinstance(other, Piles) or other.misere != self.misere:
            return False
        largest = max(other.piles)
        return list(self.takes.up_to(largest)) == list(other.takes.up_to(largest))

    @property
    def is_single(self) -> bool:
        return len(self.piles) == 1

    def name(self, index: int) -> str:
        return _LETTERS[index].upper()

    def move(self, index: int, amount: int) -> str:
        return str(amount) if self.is_single else f"{_LETTERS[index]}{amount}"

    def parts(self, move: str) -> tuple[int, int]:
        """The index of the pile, and the amount."""
        return (0, int(move)) if self.is_single else (_LETTERS.index(move[0]), int(move[1:]))

    def legal_moves(self) -> Iterator[str]:
        for index, pile in enumerate(self.piles):
            for amount in self.takes.up_to(pile):
                yield self.move(index, amount)

    def move_count(self) -> int:
        return sum(len(self.takes.up_to(pile)) for pile in self.piles)

    @property
    def is_over(self) -> bool:
        return not self.takes.up_to(max(self.piles))

    def after(self, move: str) -> Self:
        index, amount = self.parts(move)
        piles = list(self.piles)
        piles[index] -= amount
        return replace(self, piles=tuple(piles))

    def spell(self, text: str) -> str | None:
        move = parsing.pile_and_amount(text)
        if move and move.isdecimal() and not self.is_single:
            raise InputError(f"Name the pile too. You can {self.choices()}.")
        return move.removeprefix("a") if move and self.is_single else move

    def check_playable(self) -> None:
        limits.check_playable(max(self.piles))

    def outcome(self) -> Outcome:
        if self.is_single:
            return Outcome.win_if(self.takes.wins(self.piles[0], self.misere))
        return Outcome.win_if(not nim_sums.is_lost(self.values(), self.misere))

    def values(self) -> list[int]:
        return [self.takes.value(pile) for pile in self.piles]

    def best_moves(self) -> list[str]:
        if self.is_single:
            return [str(amount) for amount in self.takes.winning(self.piles[0], self.misere)]
        values, moves = self.values(), []
        for index, pile in enumerate(self.piles):
            others = values[:index] + values[index + 1 :]
            wanted = nim_sums.nim_sum(others) ^ (self.misere and max(others) <= 1)
            moves += [self.move(index, amount) for amount in self.takes.to_value(pile, wanted)]
        return moves

    def is_by_the_book(self, move: str) -> bool:
        if self.is_single:
            return True
        index, amount = self.parts(move)
        return self.takes.value(self.piles[index] - amount) < self.takes.value(self.piles[index])

    def moves_left(self) -> int | None:
        if not self.is_single or self.piles[0] > limits.PILE_TO_PLAY:
            return None
        moves, size = self.takes.up_to(limits.PILE_TO_PLAY), 1 << self.piles[0].bit_length()
        return table(sieves.lengths, moves, self.misere, size)[self.piles[0]]

    def describe(self) -> str:
        if self.is_single:
            return words.count(self.piles[0], self.noun)
        return f"piles of {words.listing(self.piles)}"

    def rules(self) -> str:
        where = "" if self.is_single else " from one pile"
        last = self.noun if self.takes.up_to(1) else "move"
        return f"take {self.takes.describe()}{where}, last {last} {self.options.last}"

    def phrase(self, move: str) -> Phrase:
        index, amount = self.parts(move)
        what, left = words.number(amount), words.number(self.piles[index] - amount)
        if not self.is_single:
            what += f" from {self.name(index)}"
            is_short = len(self.piles) <= 4 and max(self.piles) <= limits.PILE_TO_PLAY
            left = self.after(move).landmark() if is_short else f"{left} there"
        return Phrase.leaving(TAKE, what, left)

    def ending(self) -> str:
        if left := sum(self.piles):
            return f"No move is possible, with {words.count(left, self.noun)} still left."
        return f"The last {self.noun} is gone."

    def choices(self) -> str:
        if self.is_single:
            return f"take {words.stretches(self.takes.up_to(self.piles[0]))}"
        legal = [(index, self.takes.up_to(pile)) for index, pile in enumerate(self.piles)]
        each = [f"{words.stretches(amounts)} from {self.name(index)}" for index, amounts in legal if amounts]
        if sum(map(len, each)) > 800:
            each = [f"{self.takes.describe()} from any pile that has enough"]
        return f"take {'; '.join(each)} (type it like `{next(self.legal_moves())}`)"

    def landmark(self) -> str:
        return words.listing(self.piles)

    def voice(self) -> Numbering:
        return Numbering(TAKE, "leave", "pile")

    def lesson(self, move: str | None) -> Lesson:
        return one_pile.lesson(self, move) if self.is_single else several_piles.lesson(self, move)


def read_piles(text: str) -> tuple[int, ...]:
    piles = parsing.sizes(text, "Type one pile as `21`, or several as `3 4 5`.")
    if len(piles) > limits.PILES:
        raise InputError(f"There can be at most {limits.PILES} piles.")
    limits.check_explainable(max(piles))
    return tuple(piles)
