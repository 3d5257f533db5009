"""Invitations to a duel. One holds no seat until it is accepted."""

from dataclasses import dataclass
from sqlite3 import Connection

from data import matches, members, sql, stored_matches
from data.calendar import Moment
from data.stored_matches import StoredMatch, position_of
from solver.competition.eligibility import gives_away
from solver.competition.kinds import Kind
from solver.core.match import PLAYER, RIVAL, Match
from solver.core.position import Position

LIFETIME = 10 * 60


class CouldCopyTheBot(Exception):
    """One of the two has a game open against the bot under the duel's rules."""


@dataclass(frozen=True)
class Invitation:
    """An offer of a duel, from its host to a guest."""

    server: int
    channel: int
    host: int
    guest: int
    start: Position
    first: int | None

    def match(self) -> Match:
        """The guest chooses who starts, unless the host has."""
        if self.first is None:
            return Match.begin(self.start, None, chooser=RIVAL)
        return Match.begin(self.start, None, chooser=PLAYER).started_by(self.first)


def send(db: Connection, invitation: Invitation, host_name: str, now: Moment) -> int:
    matches.check_seats(db, [invitation.host], invitation.channel)
    members.remember(db, invitation.host, invitation.server, host_name)
    row = {
        "server": invitation.server,
        "channel": invitation.channel,
        "host": invitation.host,
        "guest": invitation.guest,
        **invitation.start.options._asdict(),
        "first": invitation.first,
        "expires": now.running + LIFETIME,
    }
    return sql.insert(db, "invitations", row)


def find(db: Connection, id: int, now: Moment) -> Invitation | None:
    row = db.execute("SELECT * FROM invitations WHERE id = ? AND expires > ?", (id, now.running)).fetchone()
    if row is None:
        return None
    return Invitation(
        row["server"], row["channel"], row["host"], row["guest"], position_of(row), row["first"]
    )


def withdraw(db: Connection, id: int) -> bool:
    return bool(db.execute("DELETE FROM invitations WHERE id = ?", (id,)).rowcount)


def accept(db: Connection, id: int, guest_name: str, now: Moment) -> StoredMatch | None:
    if (invitation := find(db, id, now)) is None:
        return None
    withdraw(db, id)
    users = (invitation.host, invitation.guest)
    matches.check_seats(db, users, invitation.channel)
    others = [other for user in users for other in stored_matches.open_of(db, user)]
    set_up = [other.match.start for other in others if other.policy.shows_bot_moves]
    if any(gives_away(start, invitation.start, Kind.DUEL.policy) for start in set_up):
        raise CouldCopyTheBot
    names = (members.name_of(db, invitation.host, invitation.server), guest_name)
    draft = StoredMatch(invitation.match(), Kind.DUEL, invitation.server, invitation.channel, users, names)
    return matches.start(db, draft, now)


def drop_lapsed(db: Connection, now: Moment) -> None:
    db.execute("DELETE FROM invitations WHERE expires <= ?", (now.running,))
