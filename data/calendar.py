"""Time as the database keeps it."""

from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

DAY = 86_400


class Moment(NamedTuple):
    """One instant, on both of the bot's clocks."""

    wall: float  # Unix seconds
    running: float  # on a clock that stops while the bot is down

    @property
    def day(self) -> int:
        return int(self.wall // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(days=day)


class Period(StrEnum):
    """How far back a leaderboard looks."""

    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def first_day(self, today: int) -> int:
        """Calendar months, and weeks from Monday, in UTC."""
        now = date_of(today)
        return {Period.MONTH: today - now.day + 1, Period.WEEK: today - now.weekday()}.get(self, 0)
