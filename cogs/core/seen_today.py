"""Keeping names, and the record of which servers are in use, up to date."""

from collections import OrderedDict
from contextlib import suppress

from cogs.core.recent import RecentMatches
from data import last_seen
from data.storage.database import Database, StorageError

_CAPACITY = 5000


class SeenToday:
    """Remembers who has been seen today, so that their next interactions skip the database."""

    def __init__(self) -> None:
        self._day: int | None = None
        self._names: OrderedDict[tuple[int, int], str] = OrderedDict()

    async def note(
        self, db: Database, recent: RecentMatches, user: int, server: int, name: str, day: int
    ) -> None:
        if day == self._day and self._names.get((user, server)) == name:
            return
        with suppress(StorageError):  # the interaction itself may need no write
            if day != self._day or await db.read(last_seen.is_news, user, server, name):
                await db.write(last_seen.note, user, server, name, day)
                recent.forget_games_of(user)  # they hold the old name
            self._day, self._names[user, server] = day, name
            if len(self._names) > _CAPACITY:
                self._names.popitem(last=False)

    def forget(self) -> None:
        """Check everyone again, as after a server's removal or a user's erasure."""
        self._names.clear()
