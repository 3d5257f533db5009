"""Subtract a square: piles from which any square number may be taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt

from solver.core import limits
from solver.core.position import Game, Options
from solver.engines import sieves
from solver.engines.tables import table
from solver.errors import InputError
from solver.games.piles.move_sets import MoveSet, read_misere
from solver.games.piles.rules import Piles, read_piles

LARGEST_PILE = 100_000


@cache
def _squares(root: int) -> tuple[int, ...]:
    return tuple(n * n for n in range(1, root + 1))


def _reach(pile: int) -> int:
    """The last pile of the table that answers this one."""
    return limits.PILE_TO_PLAY if pile <= limits.PILE_TO_PLAY else LARGEST_PILE


def _wins(last: int, misere: bool) -> bytes:
    return sieves.wins(_squares(isqrt(last)), misere, last + 1)


def _values(last: int) -> bytes:
    return sieves.grundy_values(_squares(isqrt(last)), last + 1)


@dataclass(frozen=True)
class Squares(MoveSet):
    @property
    def option(self) -> None:
        return None

    def describe(self) -> str:
        return "a square number (1, 4, 9, ...)"

    def up_to(self, pile: int) -> Sequence[int]:
        return _squares(isqrt(pile))

    def wins(self, pile: int, misere: bool) -> bool:
        return bool(table(_wins, _reach(pile), misere)[pile])

    def value(self, pile: int) -> int:
        return table(_values, _reach(pile), slow=pile > limits.PILE_TO_PLAY)[pile]

    def no_repeat(self) -> str:
        return "There is no known repeat in this game."


def _read(options: Options) -> Piles:
    piles = read_piles(str(options.position))
    if max(piles) > LARGEST_PILE:
        raise InputError(f"In Squares a pile can be at most {LARGEST_PILE:,}, since no repeat is known.")
    return Piles("squares", "counter", piles, Squares(), read_misere(str(options.last)))


GAME = Game(
    "Squares",
    "take 1, 4, 9, 16 and so on",
    Options("squares", "30", last="wins"),
    _read,
    {"moves": "the moves are always the square numbers"},
)
