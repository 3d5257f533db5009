"""Time as the database keeps it."""

from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

HOUR, DAY = 3600, 86_400
_EPOCH = date(1970, 1, 1)
_DAY_BEFORE_PUZZLE_1 = (date(2025, 12, 31) - _EPOCH).days


class Moment(NamedTuple):
    """One instant, on both of the bot's clocks."""

    wall: float  # Unix seconds
    running: float  # on a clock that stops while the bot is down

    @property
    def day(self) -> int:
        """In UTC."""
        return int(self.wall // DAY)

    @property
    def live_days(self) -> range:
        """The days that it is in some time zone, from 12 hours behind UTC to 14 ahead."""
        return range(int((self.wall - 12 * HOUR) // DAY), int((self.wall + 14 * HOUR) // DAY) + 1)

    def time_in(self, timezone: str) -> datetime:
        return datetime.fromtimestamp(self.wall, ZoneInfo(timezone))

    def day_in(self, timezone: str) -> int:
        return (self.time_in(timezone).date() - _EPOCH).days


def date_of(day: int) -> date:
    return _EPOCH + timedelta(days=day)


def puzzle_number(day: int) -> int:
    return day - _DAY_BEFORE_PUZZLE_1


def day_of_puzzle(number: int) -> int:
    return number + _DAY_BEFORE_PUZZLE_1


class Period(StrEnum):
    """How far back a leaderboard looks."""

    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def first_day(self, today: int) -> int:
        """Calendar months, and weeks from Monday."""
        now = date_of(today)
        return {Period.MONTH: today - now.day + 1, Period.WEEK: today - now.weekday()}.get(self, 0)
