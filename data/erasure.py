"""Erasing a user, and the data of servers that have removed the bot."""

from collections.abc import Collection
from sqlite3 import Connection

from data.calendar import DAY, Moment
from data.storage import scrubbing
from data.stored_matches import NO_SERVER

KEPT_DAYS = 30
_MATCHES_AT_ONCE = 300


def forget_user(db: Connection, user: int, now: Moment) -> None:
    # Finished duels stay, for the opponent, under a stand-in. It is a match id that no match will have,
    # so it also tells which matches came before the erasure.
    taken = db.execute(
        "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
    ).fetchall()
    values = {"user": user, "stand_in": -taken[0][0] if taken else None}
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
        "DELETE FROM invitations WHERE :user IN (host, guest)",
    ):
        if db.execute(statement, values).rowcount:
            scrubbing.note_erasure(db, now)


def set_left(db: Connection, server: int, left_at: float | None) -> None:
    db.execute("UPDATE servers SET left_at = ? WHERE id = ?", (left_at, server))


def compare_servers(db: Connection, present: Collection[int], now: Moment) -> None:
    """Catch up with servers that removed or re-added the bot while it was down."""
    for server, left_at in db.execute(
        "SELECT id, left_at FROM servers WHERE id != ?", (NO_SERVER,)
    ).fetchall():
        if (server in present) != (left_at is None):
            set_left(db, server, None if server in present else now.wall)


def drop_departed(db: Connection, now: Moment) -> bool:
    """Drop a part of one departed server's data, so that moves never wait long. False when none is due."""
    due = db.execute("SELECT id FROM servers WHERE left_at <= ?", (now.wall - KEPT_DAYS * DAY,)).fetchone()
    if due is None:
        return False
    some = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server = ? LIMIT ?)"
    if not db.execute(some, (due[0], _MATCHES_AT_ONCE)).rowcount:
        for table in ("scores", "members", "invitations"):
            db.execute(f"DELETE FROM {table} WHERE server = ?", (due[0],))
        db.execute("DELETE FROM servers WHERE id = ?", (due[0],))
        scrubbing.note_erasure(db, now)
    return True
