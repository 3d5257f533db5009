"""A result for every size, listed or repeating."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import InputError
from solver.text import _, words


@dataclass(frozen=True)
class Pattern:
    """A small number for each size: listed from 0 up, then repeating if a period has been proved."""

    listed: Sequence[int]
    period: int | None = None
    preperiod: int = 0

    def reaches(self, size: int) -> bool:
        return self.period is not None or size < len(self.listed)

    def __getitem__(self, size: int) -> int:
        if size < len(self.listed):
            return self.listed[size]
        if self.period is None:
            raise InputError(
                _(
                    "These moves show no repeat in the first {limit} piles, which is as far as I search. "
                    "I can explain any pile below that.",
                    limit=words.grouped(len(self.listed)),
                )
            )
        return self.listed[self.preperiod + (size - self.preperiod) % self.period]

    def __sizeof__(self) -> int:
        return sys.getsizeof(self.listed)
