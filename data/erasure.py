"""Erasing a user, and the data of servers that have removed the bot."""

from sqlite3 import Connection
from typing import NamedTuple

from data import live_boards, matches, stored_matches
from data.calendar import DAY, Moment
from data.live_boards import Place
from data.storage import scrubbing
from data.stored_matches import Cancellation, StoredMatch

KEPT_DAYS = 30
_MATCHES_AT_ONCE = 300


class Erased(NamedTuple):
    """The boards that an erasure has left out of date."""

    ended_duels: list[int]
    deleted_boards: list[tuple[StoredMatch, Place]]


def forget_user(db: Connection, user: int, now: Moment) -> Erased:
    erased = Erased([], [])
    for stored in stored_matches.open_of(db, user):
        if not stored.policy.against_bot:
            matches.cancel(db, stored, Cancellation.ERASURE, now)
            erased.ended_duels.append(stored.id)
        elif place := live_boards.find(db, stored.id):
            erased.deleted_boards.append((stored, place))
    _delete_user(db, user, now)
    return erased


def _delete_user(db: Connection, user: int, now: Moment) -> None:
    # Duels stay, for the opponent, under a stand-in: minus a match id that no match will have.
    taken = db.execute(
        "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
    ).fetchall()
    values = {"user": user, "now": now.wall, "stand_in": -taken[0][0] if taken else None}
    kept = "SELECT match FROM results WHERE user = :user AND opponent > 0"
    for statement in (
        f"UPDATE matches SET player = :stand_in WHERE player = :user AND id IN ({kept})",
        f"UPDATE matches SET rival = :stand_in WHERE rival = :user AND id IN ({kept})",
        f"UPDATE results SET opponent = :stand_in WHERE opponent = :user AND match IN ({kept})",
        """DELETE FROM matches WHERE :user IN (player, rival) AND id IN
            (SELECT match FROM results WHERE user = :user
            UNION SELECT match FROM seats WHERE user = :user)""",
        "DELETE FROM results WHERE user = :user",
        "DELETE FROM scores WHERE user = :user",
        "DELETE FROM members WHERE user = :user",
        "DELETE FROM daily_help WHERE user = :user",
        "DELETE FROM invitations WHERE :user IN (host, guest)",
        "DELETE FROM puzzle_help WHERE user = :user",
        "DELETE FROM sprint_players WHERE user = :user",
        # Other members' tries stay. Housekeeping takes the name and the title off each post.
        "UPDATE puzzles SET setter = 0, title = NULL, closes_at = min(closes_at, :now), announced = 0 WHERE "
        "setter = :user",
        "UPDATE sprints SET caller = 0 WHERE caller = :user",
    ):
        if db.execute(statement, values).rowcount:
            scrubbing.note_erasure(db, now)


def drop_departed(db: Connection, now: Moment) -> bool:
    """Drop a part of one departed server's data, so that moves never wait long. False when none is due."""
    due = db.execute("SELECT id FROM servers WHERE left_at <= ?", (now.wall - KEPT_DAYS * DAY,)).fetchone()
    if due is None:
        return False
    some = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server = ? LIMIT ?)"
    if not db.execute(some, (due[0], _MATCHES_AT_ONCE)).rowcount:
        for table in ("scores", "members", "invitations", "puzzles", "sprints", "days_excused"):
            db.execute(f"DELETE FROM {table} WHERE server = ?", (due[0],))
        db.execute("DELETE FROM servers WHERE id = ?", (due[0],))
        scrubbing.note_erasure(db, now)
    return True
