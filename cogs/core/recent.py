"""The matches drawn last, so that a click can skip its read and a typed move can be dated."""

from collections import OrderedDict
from typing import NamedTuple

from data.stored_matches import Record

_CAPACITY = 1000


class _Shown(NamedTuple):
    record: Record
    drawing: int  # the first that showed this step, or 0 if that was too long ago to know


class RecentMatches:
    """Only ever a guess at what is stored: use a record solely for a change that the database will check."""

    def __init__(self) -> None:
        self.drawings = 0
        self._shown: OrderedDict[int, _Shown] = OrderedDict()

    def keep(self, record: Record) -> None:
        self.drawings += 1
        shown = self._shown.pop(record.id, _Shown(record, 0))
        if record.match.step > shown.record.match.step:
            shown = _Shown(record, self.drawings)
        elif record.match.step == shown.record.match.step:
            shown = _Shown(record, shown.drawing)
        if record.match.is_open:
            self._shown[record.id] = shown
        if len(self._shown) > _CAPACITY:
            self._shown.popitem(last=False)

    def at_step(self, id: int, step: int) -> Record | None:
        shown = self._shown.get(id)
        return shown.record if shown and shown.record.match.step == step else None

    def has_moved_since(self, record: Record, drawings: int) -> bool:
        """Whether this step had not yet been shown to anyone at that count of drawings."""
        shown = self._shown.get(record.id, _Shown(record, 0))
        return shown.record.match.step != record.match.step or shown.drawing > drawings
