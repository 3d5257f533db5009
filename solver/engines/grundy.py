"""Sums of games, by their Grundy values."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from itertools import count
from operator import xor


def mex(values: Collection[int]) -> int:
    """The smallest whole number that is missing."""
    return next(value for value in count() if value not in values)


def nim_sum(values: Iterable[int]) -> int:
    return reduce(xor, values, 0)


def is_lost(values: Sequence[int], misere: bool) -> bool:
    """Bouton's rule. Its misère form holds only for some games, so the caller must know that it does."""
    return nim_sum(values) == (1 if misere and all(value <= 1 for value in values) else 0)
