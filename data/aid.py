"""Help, which makes a game practice for the player who had it."""

from collections.abc import Collection
from sqlite3 import Connection

from data import puzzles, seats, stored_matches
from data.stored_matches import StoredMatch
from solver.core.match import PLAYER


def at_stake(db: Connection, user: int) -> list[StoredMatch]:
    """The user's open games in which a win could still count."""
    return [
        stored
        for stored in stored_matches.open_of(db, user)
        if not (stored.helped[stored.users.index(user)] or stored.policy.is_practice)
        and not puzzles.is_help_free(db, stored)
    ]


def make_practice(db: Connection, user: int, ids: Collection[int]) -> list[StoredMatch]:
    """Mark those of these games that are at stake, and return them."""
    changed = [stored for stored in at_stake(db, user) if stored.id in ids]
    for stored in changed:
        column = "aided" if stored.seat_of(user) == PLAYER else "rival_aided"
        db.execute(f"UPDATE matches SET {column} = 1 WHERE id = ?", (stored.id,))
    return changed


def take_hint(db: Connection, stored: StoredMatch, last_stage: int) -> int | None:
    """The stage now reached, or None if the match has moved on."""
    rows = db.execute(
        """UPDATE matches SET hint_stage = iif(hint_step IS step, min(hint_stage + 1, ?), 1), hint_step = step
        WHERE id = ? AND step = ? AND ending IS NULL RETURNING hint_stage""",
        (last_stage, stored.id, stored.match.step),
    ).fetchall()
    if not rows:
        return None
    make_practice(db, stored.users[0], [stored.id])
    seats.make_current(db, stored.users[0], stored)
    return int(rows[0][0])
