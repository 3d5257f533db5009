"""Work that is done again and again."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any

from discord.ext import tasks
from discord.utils import MISSING, utcnow

Work = Callable[[], Coroutine[Any, Any, None]]


class Every(tasks.Loop[Work]):
    """Rests for so many seconds after each round.

    discord.py's own loop sleeps until a time of day, so a step back of the wall clock would stop it.
    """

    def __init__(self, seconds: float, work: Work) -> None:
        super().__init__(
            work, seconds, hours=0, minutes=0, time=MISSING, count=None, reconnect=True, name=None
        )
        self._rest = timedelta(seconds=seconds)

    def _try_sleep_until(self, dt: datetime) -> Any:
        return super()._try_sleep_until(utcnow() + self._rest)
