"""What the running bot last recorded about itself."""

from sqlite3 import Connection
from typing import NamedTuple

from data import state

_KEY = "status"


class Status(NamedTuple):
    """The bot at one moment."""

    version: str
    at: float
    is_connected: bool
    servers: int
    errors: int  # since it started
    latest_errors: list[tuple[float, str]]


def save(db: Connection, status: Status) -> None:
    state.put(db, _KEY, status)


def clear(db: Connection) -> None:
    state.put(db, _KEY, None)


def latest(db: Connection) -> Status | None:
    saved = state.get(db, _KEY)
    return Status(*saved) if saved else None


def open_games(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches WHERE ending IS NULL").fetchone()[0])
