"""English for numbers and lists."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def number(value: int) -> str:
    return f"{value:,}" if value >= 10_000 else str(value)


def count(amount: int, one: str, many: str = "") -> str:
    return f"{number(amount)} {one if amount == 1 else many or one + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(items: Iterable[str | int], joiner: str = "and") -> str:
    """`1, 2 and 3`."""
    *most, last = [number(item) if isinstance(item, int) else item for item in items]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def some(items: Sequence[str | int], most: int, joiner: str = "and") -> str:
    """A listing that counts what does not fit: `1, 2 and 7 more`."""
    if len(items) <= most:
        return listing(items, joiner)
    return listing([*items[:most], f"{number(len(items) - most)} more"], joiner)


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def runs(values: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken stretch of rising values."""
    found: list[tuple[int, int]] = []
    for value in values:
        if found and found[-1][1] == value - 1:
            found[-1] = (found[-1][0], value)
        else:
            found.append((value, value))
    return found


def stretches(values: Iterable[int], joiner: str = "or") -> str:
    """`1 to 3, 7 or 8`."""
    parts: list[str | int] = []
    for low, high in runs(values):
        parts += [f"{number(low)} to {number(high)}"] if high - low > 1 else range(low, high + 1)
    return listing(parts, joiner)
