"""The `moves` option."""

import re
from collections.abc import Collection

from solver.core import limits, parsing
from solver.errors import InputError
from solver.games.piles.move_sets import AnyAmount, Listed, MoveSet, Squares
from solver.text import N_, _, words

_EXAMPLE = N_("Type the moves as `1-3`, `1,3,4` or `any`.")
_ENDLESS_SETS: dict[MoveSet, str] = {AnyAmount(): "any", Squares(): "squares"}
_ANY = re.compile(r"any( number| amount)?|unlimited")
_UP_TO = re.compile(r"^(up to|at most|max) ?")
_RANGE_SIGN = re.compile(r"(?<=\d) ?(-|\.{2,3}|~|(up )?to|through) ?(?=\d)")
_RANGE_DASH = re.compile(r"(?<=\d)-")


def parse(text: str) -> MoveSet:
    text = parsing.without_nouns(text).removeprefix("take ").removeprefix("add ").removeprefix("from ")
    if text.startswith("between "):
        text = text.removeprefix("between ").replace(" and ", "-")
    if _ANY.fullmatch(text):
        return AnyAmount()
    text = parsing.join_thousands(_UP_TO.sub("1-", text), refuse_ambiguous=False)
    tokens = parsing.split(_RANGE_SIGN.sub("-", text)) or [""]
    listed = _listed({amount for token in tokens for amount in _parse_range(token)})
    if not isinstance(listed.amounts, range) and len(listed.amounts) > limits.DIFFERENT_MOVES:
        raise InputError(
            _(
                "There can be at most {limit} different moves, unless they are one unbroken range such as "
                "`1-100`.",
                limit=limits.DIFFERENT_MOVES,
            )
        )
    return listed


def _parse_range(token: str) -> range:
    ends = [parsing.whole_number(end, _EXAMPLE) for end in _RANGE_DASH.split(token)]
    if len(ends) > 2:
        raise parsing.refusal(_("A range has two ends, so separate single moves with commas."), _EXAMPLE)
    if min(ends) < 1:
        raise InputError(_("A move must take at least 1."))
    if max(ends) > limits.MOVE_SIZE:
        limit = words.grouped(limits.MOVE_SIZE)
        raise InputError(_("A move can take at most {limit}. For no limit, type `any`.", limit=limit))
    return range(min(ends), max(ends) + 1)


def _listed(amounts: Collection[int]) -> Listed:
    unbroken = range(min(amounts), max(amounts) + 1)
    return Listed(unbroken if len(amounts) == len(unbroken) else tuple(sorted(amounts)))


def write(move_set: MoveSet) -> str:
    if not isinstance(move_set, Listed):
        return _ENDLESS_SETS[move_set]
    amounts = move_set.amounts
    if isinstance(amounts, range) and len(amounts) > 1:
        return f"{amounts[0]}-{amounts[-1]}"
    return ",".join(map(str, amounts))


def load(text: str) -> MoveSet:
    if text == "any":
        return AnyAmount()
    low, is_range, high = text.partition("-")
    return Listed(range(int(low), int(high) + 1)) if is_range else _listed(list(map(int, text.split(","))))
