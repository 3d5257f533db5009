"""The binary table that explains Nim, and every game whose parts act like Nim piles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns
from solver.text import words

Rows = Sequence[tuple[str, int]]  # a label and a value
_COLUMNS = 6  # that fit a phone with their headings
_NARROW_COLUMNS = 10  # enough for every playable pile


def nim_sum(values: Iterable[int]) -> int:
    return reduce(xor, values, 0)


def is_lost(values: Sequence[int], misere: bool) -> bool:
    """Bouton's rule. Its misère form holds for all subtraction games (Gurvich and Ho, arXiv:1508.06343)."""
    return nim_sum(values) == (1 if misere and all(value <= 1 for value in values) else 0)


def pairing(thing: str) -> str:
    return (
        f"Split each {thing} into different powers of two (13 is 8 + 4 + 1). Leave every power in pairs: "
        f"find the largest that is left over, and shrink a {thing} that has it until none is."
    )


@dataclass(frozen=True)
class ValueList:
    """The values of the sizes from 0 up, whose last `period` go on repeating."""

    thing: str
    values: tuple[int, ...]
    period: int | None = None

    def sentence(self) -> str:
        top, tens = len(self.values) - 1, [" ".join(map(str, ten)) for ten in words.chunks(self.values, 10)]
        lines = "".join(f"\nFrom {10 * n}: {ten}" for n, ten in enumerate(tens))
        listed = f" {tens[0]}." if len(tens) == 1 else f":{lines}"
        if self.period == len(self.values):
            return f"Divide each {self.thing} by {self.period}. Remainders 0 to {top} have the values{listed}"
        again = f"\nThe last {self.period} then repeat for ever." if self.period else ""
        return f"{words.capital(self.thing)}s of 0 to {top} have the values{listed}{again}"

    def of(self, size: int) -> int:
        if self.period and size >= len(self.values):
            size = (size - len(self.values)) % self.period - self.period
        return self.values[size]


def _power(bit: int) -> str:
    return str(1 << bit) if bit < 10 else f"2^{bit}"


def _bits(rows: Rows) -> range:
    """The columns to show, from the highest odd one if they do not all fit."""
    width = max(1, *(value.bit_length() for _, value in rows))
    if width <= _NARROW_COLUMNS:
        return range(width - 1, -1, -1)
    top = max(_COLUMNS, nim_sum(value for _, value in rows).bit_length() or width)
    return range(top - 1, max(top - _COLUMNS, 0) - 1, -1)


def _columns_left_out(rows: Rows) -> bool:
    return any(value >> _NARROW_COLUMNS for _, value in rows)


def unpaired(rows: Rows) -> str:
    """Apply the pairing rule, with the working if it is short."""

    def powers(value: int) -> list[str]:
        return [_power(bit) for bit in reversed(range(value.bit_length())) if value >> bit & 1]

    values = [value for _, value in rows if value]
    odd = powers(nim_sum(values))
    result = (
        f"{words.some(odd, 5)} {'is' if len(odd) == 1 else 'are'} left over" if odd else "none is left over"
    )
    if not values or len(values) > 4 or max(values) >> _COLUMNS:
        return f"After pairing the powers of two, {result}."
    return (
        f"Here the split is {words.listing('+'.join(powers(value)) for value in values)}. After "
        f"pairing, {result}."
    )


def reasoning(rows: Rows, after: Rows | None, thing: str) -> list[str | Columns]:
    """Why even columns lose, with the tables before and after the move."""
    bits = _bits(rows)

    def table(shown: Rows) -> Columns:
        total = nim_sum(value for _, value in shown)
        body = [[label, *(str(value >> bit & 1) for bit in bits)] for label, value in shown]
        odd = ["odd?", *("y" if total >> bit & 1 else "-" for bit in bits)]
        if len(bits) > _COLUMNS:
            return Columns([[label, "".join(digits)] for label, *digits in [*body, odd]])
        return Columns([["", *map(_power, bits)], *body, odd])

    part = f" These are {len(bits)} of the columns." if _columns_left_out(rows) else ""
    result: list[str | Columns] = ["After the move:", table(after)] if after else []
    return [
        f"Write each {thing} in binary: a 1 under each power of two that it holds.{part}",
        table(rows),
        *result,
        f"If every column is even, any move changes one {thing} and so makes some column odd. If some "
        f"column is odd, pick a {thing} with a 1 in the highest odd column and flip its digits in all the "
        "odd columns: it gets smaller, and every column is even again. The game ends with all columns "
        "even, so whoever keeps leaving them even makes the last move.",
    ]


def figure(rows: Rows, after: Rows | None, title: str) -> Grids:
    bits = _bits(rows)

    def panel(name: str, shown: Rows) -> Panel:
        total = nim_sum(value for _, value in shown)
        cells = [
            [
                Cell("1", Mark.LOSS if total >> bit & 1 else Mark.TARGET)
                if value >> bit & 1
                else Cell("0", Mark.FAINT)
                for bit in bits
            ]
            for _, value in shown
        ]
        return Panel(name, cells, [_power(bit) for bit in bits], [label for label, _ in shown])

    title += f" ({len(bits)} of the columns)" if _columns_left_out(rows) else ""
    return Grids(
        f"{title}. {unpaired(rows)}" + (" A second table follows the move." if after else ""),
        [panel(title, rows), *([panel("After the move", after)] if after else [])],
        [(Cell("1", Mark.TARGET), "in pairs"), (Cell("1", Mark.LOSS), "odd column")],
    )
