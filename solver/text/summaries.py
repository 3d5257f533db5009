"""Long lists, made short enough to read."""

from collections.abc import Iterable, Sequence

from solver.text import words
from solver.text.translation import _, ngettext

_MOST_STRETCHES = 60
_FEWEST_ALTERNATE = 5


def first_few(items: Sequence[str | int], most: int) -> list[str | int]:
    """The items that fit, then a count of the rest, to be listed as `1, 2 and 7 more`."""
    if len(items) <= most:
        return list(items)
    return [*items[:most], ngettext("{count} more", "{count} more", len(items) - most)]


def runs(values: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken stretch of rising values."""
    found: list[tuple[int, int]] = []
    for value in values:
        if found and found[-1][1] == value - 1:
            found[-1] = (found[-1][0], value)
        else:
            found.append((value, value))
    return found


def span(low: int, high: int) -> str:
    """`1 to 3`."""
    return words.number(low) if low == high else _("{low} to {high}", low=low, high=high)


def stretch_list(values: Iterable[int]) -> list[str | int]:
    """`1 to 3`, 7 and 8, ready to be listed."""
    parts: list[str | int] = []
    for low, high in runs(values):
        parts += [span(low, high)] if high - low > 1 else range(low, high + 1)
    return parts


def stretches(values: Iterable[int]) -> str:
    """`1 to 3, 7 or 8`."""
    return words.alternatives(first_few(stretch_list(values), _MOST_STRETCHES))


def progressions(values: Sequence[int]) -> list[str | int]:
    """Like `stretch_list`, and a long run of every other number is one item too."""
    parts: list[str | int] = []
    start = 0
    while start < len(values):
        low, end = values[start], start + 1
        step = min(values[end] - low, 2) if end < len(values) else 1
        while end < len(values) and values[end] == values[end - 1] + step:
            end += 1
        high = values[end - 1]
        if end - start < (3 if step == 1 else _FEWEST_ALTERNATE):
            parts.append(low)
            end = start + 1
        elif step == 1:
            parts.append(span(low, high))
        elif low % 2:
            parts.append(_("the odd numbers from {low} to {high}", low=low, high=high))
        else:
            parts.append(_("the even numbers from {low} to {high}", low=low, high=high))
        start = end
    return parts
