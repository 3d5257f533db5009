"""Starting a match and storing each step of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from sqlite3 import Connection

from data import history, members, results, sql, stored_matches
from data.calendar import Moment
from data.stored_matches import NO_SERVER, StoredMatch
from solver.competition.kinds import Series
from solver.core.match import Match
from solver.core.position import Position
from solver.teaching.grading import Tally


class SeatTaken(Exception):
    """The user already has an open game in the channel."""

    def __init__(self, user: int, stored: StoredMatch) -> None:
        self.user, self.stored = user, stored


def find(db: Connection, id: int) -> StoredMatch | None:
    """A match with all that its board shows."""
    stored = stored_matches.by_id(db, id)
    return stored and history.with_streaks(db, stored)


def check_seats(db: Connection, users: Iterable[int], channel: int) -> None:
    for user in users:
        if taken := stored_matches.open_in(db, user, channel):
            raise SeatTaken(user, taken)


def start(db: Connection, draft: StoredMatch, now: Moment, tallies: Sequence[Tally] = ()) -> StoredMatch:
    """`tallies` are for a match that the bot's opening move has already ended."""
    check_seats(db, draft.users, draft.channel)
    for user, name in zip(draft.users, draft.names, strict=True):
        members.remember(db, user, draft.server, name or "")
    match = draft.match
    row = {
        "server": draft.server,
        "channel": draft.channel,
        "kind": draft.kind,
        "private": draft.private,
        **match.start.options._asdict(),
        "level": match.level,
        "player": draft.users[0],
        "rival": draft.users[1] if len(draft.users) > 1 else None,
        "rung": draft.rung,
        "run": draft.run,
        "chooser": match.chooser,
        "first": match.first,
        "played": " ".join(match.played),
        "step": match.step,
        "day": draft.day or now.day,
        "started_at": now.wall,
        "moved_at": now.running,
    }
    id = sql.insert(db, "matches", row)
    for user in draft.users:
        sql.insert(db, "seats", {"user": user, "channel": draft.channel, "match": id})
    stored = replace(draft, id=id, day=draft.day or now.day, moved_at=now.running)
    return stored if match.is_open else results.finish(db, stored, tallies, now)


def start_dealt(db: Connection, draft: StoredMatch, now: Moment) -> StoredMatch:
    """Store a ladder or daily deal, unless the player has it already: then it moves to this channel."""
    (user,) = draft.users
    if draft.policy.series is Series.DAILY:
        held = stored_matches.daily_of(db, user, draft.day)
    else:
        mine = stored_matches.open_of(db, user)
        held = next((r for r in mine if r.kind is draft.kind and r.server == draft.server), None)
        draft = replace(draft, run=history.climb_of(db, user, draft.server).run)
    if held is None:
        return start(db, draft, now)
    if not held.match.is_open or held.channel == draft.channel:
        return history.with_streaks(db, held)
    check_seats(db, held.users, draft.channel)
    # A daily that was opened in a DM would otherwise reach no board at all.
    held = replace(
        held, channel=draft.channel, server=draft.server if held.server == NO_SERVER else held.server
    )
    if held.server == draft.server:
        members.remember(db, user, draft.server, draft.names[0] or "")
    db.execute(
        "UPDATE matches SET channel = ?, server = ? WHERE id = ?", (held.channel, held.server, held.id)
    )
    db.execute("UPDATE seats SET channel = ? WHERE match = ?", (held.channel, held.id))
    return held


def advance(
    db: Connection, stored: StoredMatch, match: Match, tallies: Sequence[Tally], now: Moment
) -> StoredMatch | None:
    """Store the match's next state, unless someone else has changed it since `stored` was read."""
    updated = db.execute(
        """UPDATE matches SET first = ?, played = ?, step = ?, moved_at = ?
        WHERE id = ? AND step = ? AND ending IS NULL RETURNING aided""",
        (match.first, " ".join(match.played), match.step, now.running, stored.id, stored.match.step),
    ).fetchall()
    if not updated:
        return None
    # A hint does not change the step, so one may have been taken since the read.
    stored = replace(stored, match=match, moved_at=now.running, aided=bool(updated[0]["aided"]))
    return stored if match.is_open else results.finish(db, stored, tallies, now)


def mark_aided(db: Connection, user: int, about: Position | None = None) -> list[StoredMatch]:
    """Make practice of the games at stake, and return them."""
    changed = at_stake(db, user, about)
    db.executemany("UPDATE matches SET aided = 1 WHERE id = ?", [(stored.id,) for stored in changed])
    return changed


def at_stake(db: Connection, user: int, about: Position | None = None) -> list[StoredMatch]:
    """The open games that help would turn into practice: all, or those that one position teaches."""
    return [
        stored
        for stored in stored_matches.open_of(db, user)
        if not stored.aided
        and not stored.policy.is_practice
        and (about is None or about.state.rules_cover(stored.match.position.state))
    ]


def take_hint(db: Connection, stored: StoredMatch, stages: int) -> tuple[int, list[StoredMatch]] | None:
    """The stage now reached and the games made practice, or None if the match has moved on."""
    rows = db.execute(
        """UPDATE matches SET hint_stage = iif(hint_step IS step, min(hint_stage + 1, ?), 1), hint_step = step
        WHERE id = ? AND step = ? AND ending IS NULL RETURNING hint_stage""",
        (stages, stored.id, stored.match.step),
    ).fetchall()
    return (rows[0][0], mark_aided(db, stored.users[0], stored.match.start)) if rows else None
