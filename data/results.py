"""Recording the result of a match, in the transaction that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from data import members, scores
from data.calendar import Moment
from data.stored_matches import NO_SERVER, StoredMatch
from solver.competition.eligibility import Kind, Verdict, Win, judge
from solver.core.match import Ending, Match
from solver.core.position import Outcome
from solver.teaching.review import Tally


def finish(db: Connection, stored: StoredMatch, tallies: Sequence[Tally], now: Moment) -> StoredMatch:
    match = stored.match
    season = members.season(db, stored.server)
    day = stored.day if stored.kind is Kind.DAILY else now.day
    if match.winner is not None and match.winner < len(stored.users):
        user, decisions = stored.users[match.winner], tallies[match.winner].decisions
        stored = replace(stored, verdict=_verdict(db, stored, user, decisions, season, day))
    db.execute(
        "UPDATE matches SET ending = ?, winner = ?, verdict = ?, ended_at = ? WHERE id = ?",
        (match.ending, match.winner, stored.verdict, now.wall, stored.id),
    )
    db.execute("DELETE FROM seats WHERE match = ?", (stored.id,))
    for seat, user in enumerate(stored.users):
        db.execute(
            """INSERT INTO results VALUES (
                :user, :server,
                (SELECT coalesce(max(number), 0) + 1 FROM results WHERE user = :user AND server = :server),
                :match, :kind, :game, :family, :rung, :opponent, :season, :day,
                :outcome, :aided, :counted, :decisions, :right)""",
            {
                "user": user,
                "server": stored.server,
                "match": stored.id,
                "kind": stored.kind,
                "game": match.start.options.game,
                "family": match.start.family,
                "rung": stored.rung,
                "opponent": stored.users[1 - seat] if stored.kind is Kind.DUEL else None,
                "season": season,
                "day": day,
                "outcome": _outcome(match, seat),
                "aided": stored.aided,
                "counted": match.winner == seat and stored.verdict is Verdict.COUNTED,
                **tallies[seat]._asdict(),
            },
        )
        if stored.verdict is Verdict.COUNTED or stored.kind in (Kind.LADDER, Kind.DAILY):
            scores.refresh(db, user, stored.server, now.day)
    return stored


def _outcome(match: Match, seat: int) -> Outcome | None:
    if match.ending is Ending.CANCELLED:
        return None
    return Outcome.DRAW if match.winner is None else Outcome.win_if(match.winner == seat)


def _verdict(
    db: Connection, stored: StoredMatch, user: int, decisions: int, season: int, day: int
) -> Verdict:
    today, same_rules = db.execute(
        """SELECT count(*), count(*) FILTER (WHERE kind = 'challenge' AND family = ?) FROM results
        WHERE user = ? AND server = ? AND season = ? AND day = ? AND counted AND kind != 'duel'""",
        (stored.match.start.family, user, stored.server, season, day),
    ).fetchone()
    in_server, removed = stored.server != NO_SERVER, members.is_removed(db, user, stored.server)
    return judge(
        Win(stored.match, stored.kind, in_server, removed, stored.aided, decisions, today, same_rules)
    )
