"""The `moves` option."""

import re

from solver.core import amounts, parsing
from solver.games.piles.move_sets import AnyAmount, Listed, MoveSet, Squares
from solver.text import N_

_EXAMPLE = N_("Type the moves as `1-3`, `1,3,4` or `any`.")
_ENDLESS_SETS: dict[MoveSet, str] = {AnyAmount(): "any", Squares(): "squares"}
_ANY = re.compile(r"any( number| amount)?|unlimited")


def parse(text: str) -> MoveSet:
    text = parsing.without_nouns(text).removeprefix("take ").removeprefix("add ").removeprefix("from ")
    if text.startswith("between "):
        text = text.removeprefix("between ").replace(" and ", "-")
    return AnyAmount() if _ANY.fullmatch(text) else Listed(amounts.parse(text, _EXAMPLE))


def write(move_set: MoveSet) -> str:
    return amounts.write(move_set.amounts) if isinstance(move_set, Listed) else _ENDLESS_SETS[move_set]


def load(text: str) -> MoveSet:
    return AnyAmount() if text == "any" else Listed(amounts.load(text))
