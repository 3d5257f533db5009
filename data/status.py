"""What the running bot last recorded about itself."""

from pathlib import Path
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


def latest(db: Connection) -> Status | None:
    saved = state.get(db, _KEY)
    return Status(*saved) if saved else None


def open_games(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches WHERE ending IS NULL").fetchone()[0])


def megabytes(path: Path) -> float:
    """With SQLite's log."""
    return (
        sum(each.stat().st_size for each in (path, path.with_name(f"{path.name}-wal")) if each.exists()) / 1e6
    )
