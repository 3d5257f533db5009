"""The days on which nobody could play, because the bot was down throughout."""

from sqlite3 import Connection

from data import state
from solver.competition.kinds import Leaderboard

_KEY = "last day up"


def note_up(db: Connection, today: int) -> None:
    last: int | None = state.get(db, _KEY)
    if last is not None and last >= today:
        return
    state.put(db, _KEY, today)
    if last is not None and (missed := range(last + 1, today)):
        db.executemany("INSERT OR IGNORE INTO days_down (day) VALUES (?)", [(day,) for day in missed])
        # A streak that was alive when the bot went down has that much longer.
        db.execute(
            "UPDATE scores SET lapses = lapses + ? WHERE board = ? AND lapses > ?",
            (len(missed), Leaderboard.DAILY, missed[0]),
        )


def days_down(db: Connection) -> set[int]:
    return {day for (day,) in db.execute("SELECT day FROM days_down")}
