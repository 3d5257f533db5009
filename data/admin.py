"""What a server's admins can change about its boards. No game is deleted."""

from sqlite3 import Connection

from data import matches, members, scores, stored_matches
from data.calendar import Moment
from data.stored_matches import StoredMatch
from solver.teaching.grading import Tally


def cancel(db: Connection, stored: StoredMatch, now: Moment) -> StoredMatch | None:
    """End a game with no winner."""
    return matches.advance(db, stored, stored.match.cancelled(), [Tally(0, 0)] * 2, now)


def new_season(db: Connection, server: int, current: int, now: Moment) -> bool:
    """Start the season after `current`, unless that has been done."""
    if members.season(db, server) != current:
        return False
    for stored in stored_matches.open_ladders(db, server):  # dealt for a rung that nobody will be on
        cancel(db, stored, now)
    db.execute(
        "INSERT INTO servers (id, season) VALUES (?, 2) ON CONFLICT DO UPDATE SET season = season + 1",
        (server,),
    )
    db.execute("DELETE FROM scores WHERE server = ?", (server,))
    return True


def set_removed(db: Connection, user: int, server: int, removed: bool, today: int) -> None:
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
    db.execute(
        """INSERT INTO members (user, server, name, removed) VALUES (?, ?, '', ?)
        ON CONFLICT DO UPDATE SET removed = excluded.removed""",
        (user, server, removed),
    )
    scores.refresh(db, user, server, today)
