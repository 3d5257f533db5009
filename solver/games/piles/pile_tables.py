"""Which single piles win, and what each is worth, for a subtraction set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from solver.core import limits
from solver.core.patterns import Pattern
from solver.engines import sieves
from solver.engines.tables import table
from solver.games.piles.move_sets import AnyAmount, Listed, MoveSet, SubtractionSet

_QUICK_SEARCH = 4096
_LONG_SIEVE = 100_000


class Repeat(NamedTuple):
    """A proved pattern: results repeat every `period` piles, from the pile `preperiod` up."""

    period: int
    preperiod: int


class PileTable(ABC):
    """The result and the Grundy value of every pile, under one move set."""

    def __init__(self, move_set: MoveSet) -> None:
        self.move_set = move_set

    @abstractmethod
    def wins(self, pile: int, misere: bool) -> bool:
        """Whether the mover wins this pile on its own."""

    @abstractmethod
    def value(self, pile: int) -> int: ...

    def win_repeat(self, misere: bool) -> Repeat | None:
        return None

    def value_repeat(self, pile: int) -> Repeat | None:
        """As far as is known from finding this pile's value."""
        return None

    def winning(self, pile: int, misere: bool) -> list[int]:
        """The amounts that leave a losing pile."""
        return [take for take in self.move_set.up_to(pile) if not self.wins(pile - take, misere)]

    def to_value(self, pile: int, value: int) -> list[int]:
        """The amounts that leave a pile of this value."""
        return [take for take in self.move_set.up_to(pile) if self.value(pile - take) == value]


class NimTable(PileTable):
    """When any amount may be taken, a pile is worth its size."""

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


class PeriodicTable(PileTable):
    """With a finite list of amounts, one repeat as long as the largest of them proves a period."""

    def __init__(self, move_set: Listed) -> None:
        super().__init__(move_set)
        self._amounts = move_set.amounts
        self._quick: dict[Hashable, Pattern] = {}

    def wins(self, pile: int, misere: bool) -> bool:
        return bool(self._pattern(pile, sieves.search_wins, misere)[pile])

    def value(self, pile: int) -> int:
        if isinstance(self._amounts, range):
            return pile % (self._amounts[0] + self._amounts[-1]) // self._amounts[0]
        return self._pattern(pile, sieves.search_values)[pile]

    def win_repeat(self, misere: bool) -> Repeat | None:
        return self._repeat(limits.PILE_TO_EXPLAIN, sieves.search_wins, misere)

    def value_repeat(self, pile: int) -> Repeat | None:
        if isinstance(self._amounts, range):
            return Repeat(self._amounts[0] + self._amounts[-1], 0)
        return self._repeat(pile, sieves.search_values)

    def _repeat(self, pile: int, search: Callable[..., Pattern], *arguments: Hashable) -> Repeat | None:
        pattern = self._pattern(pile, search, *arguments)
        return Repeat(pattern.period, pattern.preperiod) if pattern.period else None

    def _pattern(self, pile: int, search: Callable[..., Pattern], *arguments: Hashable) -> Pattern:
        """The quick search covers every playable pile, so no move waits for the long one."""
        if (quick := self._quick.get(key := (search, arguments))) is None:
            quick = self._quick[key] = table(search, self._amounts, *arguments, _QUICK_SEARCH)
        if quick.reaches(pile):
            return quick
        return table(search, self._amounts, *arguments, limits.REPEAT_SEARCH, slow=True)


class SievedTable(PileTable):
    """With endlessly many amounts no repeat proves anything, so every pile is worked out."""

    def wins(self, pile: int, misere: bool) -> bool:
        return bool(table(_wins, self.move_set, _reach(pile), misere)[pile])

    def value(self, pile: int) -> int:
        return table(_values, self.move_set, _reach(pile), slow=pile > limits.PILE_TO_PLAY)[pile]

    def winning(self, pile: int, misere: bool) -> list[int]:
        wins = table(_wins, self.move_set, _reach(pile), misere)  # fetched once, for hundreds of moves
        return [take for take in self.move_set.up_to(pile) if not wins[pile - take]]


def _reach(pile: int) -> int:
    """The last pile of the table that answers this one."""
    return limits.PILE_TO_PLAY if pile <= limits.PILE_TO_PLAY else max(pile, _LONG_SIEVE)


def _wins(move_set: MoveSet, last: int, misere: bool) -> bytes:
    return sieves.wins(move_set.up_to(last), misere, last + 1)


def _values(move_set: MoveSet, last: int) -> bytes:
    return sieves.grundy_values(move_set.up_to(last), last + 1)


@lru_cache(maxsize=256)
def pile_table(move_set: MoveSet) -> PileTable:
    if not isinstance(move_set, SubtractionSet):
        raise TypeError(f"No table is proved for {move_set}.")
    if isinstance(move_set, AnyAmount):
        return NimTable(move_set)
    return PeriodicTable(move_set) if isinstance(move_set, Listed) else SievedTable(move_set)
