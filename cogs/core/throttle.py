"""One user's share of the bot."""

from collections import OrderedDict

LIMIT = 40
WINDOW = 10


class Throttle:
    """Admits LIMIT actions from a user in any WINDOW seconds."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, list[float]] = OrderedDict()

    def admits(self, user: int, now: float) -> bool:
        times = [time for time in self._recent.pop(user, ()) if 0 <= now - time < WINDOW]
        admitted = len(times) < LIMIT
        self._recent[user] = [*times, now] if admitted else times
        while now - next(iter(self._recent.values()))[-1] >= WINDOW:
            self._recent.popitem(last=False)
        return admitted
