"""Positions stored under a short key, for controls to carry."""

from hashlib import blake2s
from sqlite3 import Connection
from typing import NamedTuple

from data.calendar import DAY, Moment
from data.stored_matches import position_of
from solver.core.position import Position

LIFETIME_DAYS = 30


class Bookmark(NamedTuple):
    position: Position
    parent: str | None = None  # the key that stepping back leads to
    under_way: bool = False

    @property
    def key(self) -> str:
        return blake2s(repr((*self.position.options, *self[1:])).encode(), digest_size=10).hexdigest()


def save(db: Connection, bookmark: Bookmark, now: Moment) -> None:
    row = (bookmark.key, *bookmark.position.options, *bookmark[1:], now.wall + LIFETIME_DAYS * DAY)
    db.execute("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def find(db: Connection, key: str, now: Moment) -> Bookmark | None:
    row = db.execute("SELECT * FROM bookmarks WHERE key = ? AND expires > ?", (key, now.wall)).fetchone()
    return Bookmark(position_of(row), row["parent"], bool(row["under_way"])) if row else None


def drop_expired(db: Connection, now: Moment) -> None:
    db.execute("DELETE FROM bookmarks WHERE expires <= ?", (now.wall,))
