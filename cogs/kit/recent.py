"""The matches drawn last, so that the next move in one can skip its read."""

from collections import OrderedDict

from data.records import Record

_CAPACITY = 1000


class RecentMatches:
    """Only ever a guess at what is stored: use one solely for a change that the database will check."""

    def __init__(self) -> None:
        self._records: OrderedDict[int, Record] = OrderedDict()

    def keep(self, record: Record) -> None:
        self._records.pop(record.id, None)
        if record.match.is_open:
            self._records[record.id] = record
        if len(self._records) > _CAPACITY:
            self._records.popitem(last=False)

    def at_step(self, id: int, step: int) -> Record | None:
        record = self._records.get(id)
        return record if record and record.match.step == step else None
