"""Telling the demo's database from a real bot's."""

from sqlite3 import Connection

from data import state
from data.stored_matches import NO_SERVER

_KEY = "made by the demo"


def mark(db: Connection) -> None:
    state.put(db, _KEY, True)


def is_only_the_demos(db: Connection, demo_server: int) -> bool:
    """Whether the demo made this file, and no real server has been played in it since."""
    if not db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'state'").fetchone():
        return False
    real_server = db.execute("SELECT 1 FROM servers WHERE id NOT IN (?, ?)", (demo_server, NO_SERVER))
    return state.get(db, _KEY) is True and real_server.fetchone() is None
