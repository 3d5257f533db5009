"""The bot's one clock, and the running time that deadlines are measured in."""

from collections.abc import Callable

from data.calendar import Moment

TICK = 60
# A longer silence than this means that the machine was asleep.
_LONGEST_TICK = 3 * TICK


class Clock:
    """Running time is wall time less every stretch in which the bot could not be reached."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self.wall = wall
        self._lost = 0.0
        self._ticked = wall()
        self._offline_shards: set[int] = set()
        self._stopped_at: float | None = None

    def now(self) -> Moment:
        wall = self.wall()
        return Moment(wall, wall - self._lost if self._stopped_at is None else self._stopped_at)

    @property
    def is_connected(self) -> bool:
        return self._stopped_at is None

    def carry_on_from(self, running: float) -> None:
        self._ticked = self.wall()
        self._lost = self._ticked - running

    def tick(self) -> None:
        wall = self.wall()
        if wall - self._ticked > _LONGEST_TICK:
            self._lost += wall - self._ticked
        self._ticked = wall

    def disconnected(self, shard: int) -> None:
        self.tick()
        self._stopped_at = self.now().running
        self._offline_shards.add(shard)

    def connected(self, shard: int) -> None:
        self._offline_shards.discard(shard)
        if self._stopped_at is not None and not self._offline_shards:
            self.carry_on_from(self._stopped_at)
            self._stopped_at = None
