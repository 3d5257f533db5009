"""The matches shown last, so that a click can skip its read and a typed move can be dated."""

from collections import OrderedDict
from typing import NamedTuple

from data.stored_matches import StoredMatch

_CAPACITY = 1000


class _Shown(NamedTuple):
    stored: StoredMatch
    since: int  # the count when this step was first shown, or 0 if that was too long ago to know


class RecentMatches:
    """Only ever a guess at what is stored: use a record solely for a change that the database will check."""

    def __init__(self) -> None:
        self.shown_count = 0
        self._shown: OrderedDict[int, _Shown] = OrderedDict()

    def keep(self, stored: StoredMatch) -> None:
        self.shown_count += 1
        shown = self._shown.pop(stored.id, _Shown(stored, 0))
        if stored.match.step > shown.stored.match.step:
            shown = _Shown(stored, self.shown_count)
        elif stored.match.step == shown.stored.match.step:
            shown = _Shown(stored, shown.since)
        if stored.match.is_open:
            self._shown[stored.id] = shown
        if len(self._shown) > _CAPACITY:
            self._shown.popitem(last=False)

    def forget_games_of(self, user: int) -> None:
        for id in [id for id, shown in self._shown.items() if user in shown.stored.users]:
            del self._shown[id]

    def at_step(self, id: int, step: int) -> StoredMatch | None:
        shown = self._shown.get(id)
        return shown.stored if shown and shown.stored.match.step == step else None

    def has_moved_since(self, stored: StoredMatch, shown_count: int) -> bool:
        """Whether this step had not yet been shown to anyone when the count was this."""
        shown = self._shown.get(stored.id, _Shown(stored, 0))
        return shown.stored.match.step != stored.match.step or shown.since > shown_count
