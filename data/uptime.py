"""The days on which nobody could play, because the bot was down throughout."""

from sqlite3 import Connection

from data import state
from solver.competition.kinds import Leaderboard

_KEY = "last day up"


def note_up(db: Connection, today: int) -> None:
    last: int | None = state.get(db, _KEY)
    if last is None:
        state.put(db, _KEY, today)
    elif today > last:
        _add_days_down(db, range(last + 1, today))
        state.put(db, _KEY, today)
    elif _was_a_wrong_clock(db, range(today + 1, last)):
        _take_back_days_down(db, today, last)
        state.put(db, _KEY, today)


def _was_a_wrong_clock(db: Connection, days_to_come: range) -> bool:
    """Days that have not come yet are marked as down only by a clock that had jumped ahead."""
    return bool(days_to_come) and days_down(db).issuperset(days_to_come)


def _add_days_down(db: Connection, missed: range) -> None:
    if missed:
        db.executemany("INSERT OR IGNORE INTO days_down (day) VALUES (?)", [(day,) for day in missed])
        _lengthen_streaks(db, len(missed), alive_on=missed[0])


def _take_back_days_down(db: Connection, today: int, last: int) -> None:
    days = db.execute("DELETE FROM days_down WHERE day >= ?", (today,)).rowcount
    _lengthen_streaks(db, -days, alive_on=last)


def _lengthen_streaks(db: Connection, days: int, alive_on: int) -> None:
    db.execute(
        "UPDATE scores SET lapses = lapses + ? WHERE board = ? AND lapses > ?",
        (days, Leaderboard.DAILY, alive_on),
    )


def days_down(db: Connection) -> set[int]:
    return {day for (day,) in db.execute("SELECT day FROM days_down")}
