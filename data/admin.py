"""What a server's admins can change about its leaderboards. No game is deleted."""

from sqlite3 import Connection
from typing import NamedTuple

from data import matches, members, scores, stored_matches
from data.calendar import Moment
from data.stored_matches import Cancellation


class MemberStatus(NamedTuple):
    """What an admin's tools need to know of a member."""

    has_played: bool
    is_removed: bool


def status_of(db: Connection, user: int, server: int) -> MemberStatus:
    result = db.execute("SELECT 1 FROM results WHERE user = ? AND server = ?", (user, server)).fetchone()
    return MemberStatus(result is not None, members.is_removed(db, user, server))


def new_season(db: Connection, server: int, current: int, now: Moment) -> list[int] | None:
    """Start the season after `current`, and return the games that this ends. None if it has begun already."""
    if members.season(db, server) != current:
        return None
    ladders = stored_matches.open_ladders(db, server)  # dealt for a rung that nobody will be on
    for stored in ladders:
        matches.cancel(db, stored, Cancellation.ADMIN, now)
    db.execute(
        "INSERT INTO servers (id, season) VALUES (?, 2) ON CONFLICT DO UPDATE SET season = season + 1",
        (server,),
    )
    db.execute("DELETE FROM scores WHERE server = ?", (server,))
    return [stored.id for stored in ladders]


def set_removed(db: Connection, user: int, server: int, removed: bool, today: int) -> None:
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
    db.execute(
        """INSERT INTO members (user, server, name, removed) VALUES (?, ?, '', ?)
        ON CONFLICT DO UPDATE SET removed = excluded.removed""",
        (user, server, removed),
    )
    scores.refresh(db, user, server, today)
