"""Who is playing where. A player has one seat of each kind in a channel."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from data import sql, stored_matches
from data.stored_matches import StoredMatch
from solver.competition.kinds import Kind


class SeatTaken(Exception):
    """The user already has an open game of this kind in the channel."""

    def __init__(self, user: int, stored: StoredMatch) -> None:
        self.user, self.stored = user, stored


def check_free(db: Connection, users: Iterable[int], channel: int, kind: Kind) -> None:
    for user in users:
        if taken := stored_matches.in_seat(db, user, channel, kind):
            raise SeatTaken(user, taken)


def take(db: Connection, stored: StoredMatch) -> None:
    """Seat a match's players in its channel."""
    check_free(db, stored.users, stored.channel, stored.kind)
    for user in stored.users:
        sql.insert(
            db, "seats", {"user": user, "channel": stored.channel, "kind": stored.kind, "match": stored.id}
        )
        make_current(db, user, stored)


def free(db: Connection, stored: StoredMatch) -> None:
    db.execute("DELETE FROM seats WHERE match = ?", (stored.id,))


def make_current(db: Connection, user: int, stored: StoredMatch) -> None:
    """Make this the game that the user's commands in its channel act on."""
    db.execute(
        """UPDATE seats SET recency = other.recency + 1
        FROM (SELECT max(recency) AS recency FROM seats
            WHERE user = :user AND channel = :channel AND match != :match) AS other
        WHERE user = :user AND match = :match AND seats.recency <= other.recency""",
        {"user": user, "channel": stored.channel, "match": stored.id},
    )


def move(db: Connection, stored: StoredMatch, channel: int) -> StoredMatch:
    """Take an open match to another channel. Nobody there has been reminded of it yet."""
    moved = replace(stored, channel=channel, reminded_at=None)
    free(db, stored)
    take(db, moved)
    db.execute("UPDATE matches SET channel = ?, reminded_at = NULL WHERE id = ?", (channel, stored.id))
    return moved
