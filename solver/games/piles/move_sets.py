"""How many may be taken from a pile, and what that makes each pile worth."""

import re
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.core import limits, parsing
from solver.engines import sieves
from solver.engines.sieves import Pattern
from solver.engines.tables import table
from solver.errors import InputError
from solver.text import words

_QUICK_SEARCH = 4096
_EXAMPLE = "Type the moves as `1-3`, `1,3,4` or `any`."
_ANY = re.compile(r"any( number| amount)?|unlimited")
_UP_TO = re.compile(r"^(up to|at most|max) ?")
_RANGE_SIGN = re.compile(r"(?<=\d) ?(-|\.{2,3}|~|(up )?to|through) ?(?=\d)")
_RANGE_DASH = re.compile(r"(?<=\d)-")
_LAST = re.compile(r"(?:last )?(?:(wins?|normal)|loses?|mis[eè]re)")


class Repeat(NamedTuple):
    period: int
    preperiod: int


class MoveSet(ABC):
    @property
    @abstractmethod
    def option(self) -> str | None:
        """As the `moves` option spells it."""

    @abstractmethod
    def describe(self) -> str:
        """To follow "take"."""

    @abstractmethod
    def up_to(self, pile: int) -> Sequence[int]:
        """The legal amounts, smallest first."""

    @abstractmethod
    def wins(self, pile: int, misere: bool) -> bool:
        """Whether the mover wins this pile on its own."""

    @abstractmethod
    def value(self, pile: int) -> int:
        """The Grundy value."""

    def win_repeat(self, misere: bool) -> Repeat | None:
        return None

    def value_repeat(self, pile: int) -> Repeat | None:
        """As far as is known from finding this pile's value."""
        return None

    def no_repeat(self) -> str:
        """What to say where there is no repeat."""
        return f"I found no repeat in the first {limits.REPEAT_SEARCH:,} piles."

    def winning(self, pile: int, misere: bool) -> list[int]:
        return [take for take in self.up_to(pile) if not self.wins(pile - take, misere)]

    def to_value(self, pile: int, value: int) -> list[int]:
        return [take for take in self.up_to(pile) if self.value(pile - take) == value]


@dataclass(frozen=True)
class AnyAmount(MoveSet):
    @property
    def option(self) -> str:
        return "any"

    def describe(self) -> str:
        return "any number"

    def up_to(self, pile: int) -> Sequence[int]:
        return range(1, pile + 1)

    def wins(self, pile: int, misere: bool) -> bool:
        return pile != int(misere)

    def value(self, pile: int) -> int:
        return pile

    def win_repeat(self, misere: bool) -> Repeat:
        return Repeat(1, 1 + misere)

    def winning(self, pile: int, misere: bool) -> list[int]:
        return self.to_value(pile, int(misere))

    def to_value(self, pile: int, value: int) -> list[int]:
        return [pile - value] if value < pile else []


@dataclass(frozen=True)
class Listed(MoveSet):
    """A finite set of amounts. An unbroken stretch is always a `range`."""

    amounts: range | tuple[int, ...]
    _quick: dict[Hashable, Pattern] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def option(self) -> str:
        if isinstance(self.amounts, range) and len(self.amounts) > 1:
            return f"{self.amounts[0]}-{self.amounts[-1]}"
        return ",".join(map(str, self.amounts))

    def describe(self) -> str:
        return words.stretches(self.amounts)

    def up_to(self, pile: int) -> Sequence[int]:
        return self.amounts[: bisect_right(self.amounts, pile)]

    def wins(self, pile: int, misere: bool) -> bool:
        return bool(self._pattern(pile, sieves.search_wins, misere)[pile])

    def value(self, pile: int) -> int:
        if isinstance(self.amounts, range):
            return pile % (self.amounts[0] + self.amounts[-1]) // self.amounts[0]
        return self._pattern(pile, sieves.search_values)[pile]

    def win_repeat(self, misere: bool) -> Repeat | None:
        return self._repeat(limits.PILE_TO_EXPLAIN, sieves.search_wins, misere)

    def value_repeat(self, pile: int) -> Repeat | None:
        if isinstance(self.amounts, range):
            return Repeat(self.amounts[0] + self.amounts[-1], 0)
        return self._repeat(pile, sieves.search_values)

    def _repeat(self, pile: int, search: Callable[..., Pattern], *arguments: Hashable) -> Repeat | None:
        pattern = self._pattern(pile, search, *arguments)
        return Repeat(pattern.period, pattern.preperiod) if pattern.period else None

    def _pattern(self, pile: int, search: Callable[..., Pattern], *arguments: Hashable) -> Pattern:
        """The quick search covers every playable pile, so no move waits for the long one."""
        if (quick := self._quick.get(key := (search, arguments))) is None:
            quick = self._quick[key] = table(search, self.amounts, *arguments, _QUICK_SEARCH)
        if quick.reaches(pile):
            return quick
        return table(search, self.amounts, *arguments, limits.REPEAT_SEARCH, slow=True)


def read_takes(text: str) -> MoveSet:
    text = parsing.without_nouns(text).removeprefix("take ").removeprefix("add ").removeprefix("from ")
    if text.startswith("between "):
        text = text.removeprefix("between ").replace(" and ", "-")
    if _ANY.fullmatch(text):
        return AnyAmount()
    text = parsing.join_thousands(_UP_TO.sub("1-", text), refuse_ambiguous=False)
    text = _RANGE_SIGN.sub("-", text)
    amounts: set[int] = set()
    for token in parsing.split(text) or [""]:
        ends = [parsing.whole_number(end, _EXAMPLE) for end in _RANGE_DASH.split(token)]
        if len(ends) > 2:
            raise InputError(f"A range has two ends, so separate single moves with commas. {_EXAMPLE}")
        if min(ends) < 1:
            raise InputError("A move must take at least 1.")
        if max(ends) > limits.MOVE_SIZE:
            raise InputError(f"A move can take at most {limits.MOVE_SIZE:,}. For no limit, type `any`.")
        amounts.update(range(min(ends), max(ends) + 1))
    if len(amounts) == len(unbroken := range(min(amounts), max(amounts) + 1)):
        return Listed(unbroken)
    if len(amounts) > limits.DIFFERENT_MOVES:
        raise InputError(
            f"There can be at most {limits.DIFFERENT_MOVES} different moves, unless they are one "
            "unbroken range such as `1-100`."
        )
    return Listed(tuple(sorted(amounts)))


def read_misere(text: str) -> bool:
    if match := _LAST.fullmatch(text):
        return match[1] is None
    raise InputError("`last` is `wins` or `loses`: what happens to the player who makes the last move.")
