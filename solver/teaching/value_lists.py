"""Grundy values, listed for a person to look up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from solver.core.sequences import chunks
from solver.text import N_, _
from solver.text.words import sentences

# Up to ten values go in a sentence, and more go in lines of ten under a heading.
_PILES = N_("Piles of 0 to {top} have the values {values}."), N_("Piles of 0 to {top} have the values:")
_ROWS = N_("Rows of 0 to {top} have the values {values}."), N_("Rows of 0 to {top} have the values:")
_REMAINDERS = (
    N_("Remainders 0 to {top} have the values {values}."),
    N_("Remainders 0 to {top} have the values:"),
)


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
        tens = [" ".join(map(str, ten)) for ten in chunks(self.values, 10)]
        top = len(self.values) - 1
        if self.period == len(self.values):
            lead = _("Divide each pile by {period}.", period=self.period)
            inline, heading = _REMAINDERS
        else:
            lead = ""
            inline, heading = _ROWS if self.of_rows else _PILES
        if len(tens) == 1:
            lines = [sentences(lead, inline(top=top, values=tens[0]))]
        else:
            lines = [sentences(lead, heading(top=top))]
            lines += [_("From {size}: {values}", size=10 * n, values=ten) for n, ten in enumerate(tens)]
        if self.period and not lead:
            lines.append(_("The last {period} then repeat for ever.", period=self.period))
        return "\n".join(lines)


def worked_cuts(size: int, cuts: Iterable[tuple[int, int]], values: Sequence[int]) -> list[list[str]]:
    """A line for each way to leave two parts, with what they are worth. The last has the size's own value."""
    lines = [
        ["", f"{one}+{other}" if other else str(one), str(values[one] ^ values[other]), ""]
        for one, other in cuts
    ]
    lines[0][0], lines[-1][-1] = str(size), str(values[size])
    return lines
