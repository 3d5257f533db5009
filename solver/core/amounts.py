"""Lists of amounts, such as `1-3` or `1,3,4`, as they are typed and stored."""

import re
from collections.abc import Collection

from solver.core import limits, parsing
from solver.errors import InputError
from solver.text import Message, _, words

Amounts = range | tuple[int, ...]  # rising; an unbroken stretch is always a range

_UP_TO = re.compile(r"^(up to|at most|max|no more than) ?")
_RANGE_SIGN = re.compile(r"(?<=\d) ?(-|\.{2,3}|~|(up )?to|through) ?(?=\d)")
_RANGE_DASH = re.compile(r"(?<=\d)-")


def of(amounts: Collection[int]) -> Amounts:
    if not amounts:
        return ()
    unbroken = range(min(amounts), max(amounts) + 1)
    return unbroken if len(amounts) == len(unbroken) else tuple(sorted(amounts))


def parse(text: str, example: Message) -> Amounts:
    """Read tidied text that has only numbers, ranges and separators."""
    text = parsing.join_thousands(_UP_TO.sub("1-", text), refuse_ambiguous=False)
    tokens = parsing.split(_RANGE_SIGN.sub("-", text)) or [""]
    amounts = of({amount for token in tokens for amount in _parse_range(token, example)})
    if not isinstance(amounts, range) and len(amounts) > limits.DIFFERENT_MOVES:
        raise InputError(
            _(
                "There can be at most {limit} different moves, unless they are one unbroken range such as "
                "`1-100`.",
                limit=limits.DIFFERENT_MOVES,
            )
        )
    return amounts


def _parse_range(token: str, example: Message) -> range:
    ends = [parsing.whole_number(end, example) for end in _RANGE_DASH.split(token)]
    if len(ends) > 2:
        raise parsing.refusal(_("A range has two ends, so separate single moves with commas."), example)
    if min(ends) < 1:
        raise InputError(_("A move must take at least 1."))
    if max(ends) > limits.MOVE_SIZE:
        limit = words.grouped(limits.MOVE_SIZE)
        raise InputError(_("A move can take at most {limit}. For no limit, type `any`.", limit=limit))
    return range(min(ends), max(ends) + 1)


def write(amounts: Amounts) -> str:
    if isinstance(amounts, range) and len(amounts) > 1:
        return f"{amounts[0]}-{amounts[-1]}"
    return ",".join(map(str, amounts))


def load(text: str) -> Amounts:
    low, is_range, high = text.partition("-")
    return range(int(low), int(high) + 1) if is_range else of(list(map(int, text.split(","))))
