"""Grundy values, listed for a person to look up."""

from dataclasses import dataclass

from solver.core.sequences import chunks
from solver.text import _


@dataclass(frozen=True)
class ValueList:
    """The values of the sizes from 0 up, whose last `period` go on repeating."""

    values: tuple[int, ...]
    period: int | None = None
    of_rows: bool = False  # rather than of piles

    def of(self, size: int) -> int:
        if self.period and size >= len(self.values):
            size = (size - len(self.values)) % self.period - self.period
        return self.values[size]

    def sentence(self) -> str:
        top, values = len(self.values) - 1, self._listed()
        if self.period == len(self.values):
            return _(
                "Divide each pile by {period}. Remainders 0 to {top} have the values{values}",
                period=self.period,
                top=top,
                values=values,
            )
        if self.of_rows:
            listed = _("Rows of 0 to {top} have the values{values}", top=top, values=values)
        else:
            listed = _("Piles of 0 to {top} have the values{values}", top=top, values=values)
        if not self.period:
            return listed
        return "\n".join([listed, _("The last {period} then repeat for ever.", period=self.period)])

    def _listed(self) -> str:
        """The end of the sentence: ten values inline, or more as lines of ten."""
        tens = [" ".join(map(str, ten)) for ten in chunks(self.values, 10)]
        if len(tens) == 1:
            return f" {tens[0]}."
        lines = [_("From {size}: {values}", size=10 * n, values=ten) for n, ten in enumerate(tens)]
        return "\n".join([":", *lines])
