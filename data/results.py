"""Recording the result of a match, in the transaction that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from data import members, scores
from data.calendar import Moment
from data.stored_matches import NO_SERVER, Record
from solver.competition.eligibility import Kind, Verdict, Win, judge
from solver.core.match import Ending, Match
from solver.core.position import Outcome
from solver.teaching.review import Tally


def finish(db: Connection, record: Record, tallies: Sequence[Tally], now: Moment) -> Record:
    match = record.match
    season = members.season(db, record.server)
    day = record.day if record.kind is Kind.DAILY else now.day
    if match.winner is not None and match.winner < len(record.users):
        user, decisions = record.users[match.winner], tallies[match.winner].decisions
        record = replace(record, verdict=_verdict(db, record, user, decisions, season, day))
    db.execute(
        "UPDATE matches SET ending = ?, winner = ?, verdict = ?, ended_at = ? WHERE id = ?",
        (match.ending, match.winner, record.verdict, now.wall, record.id),
    )
    db.execute("DELETE FROM seats WHERE match = ?", (record.id,))
    for seat, user in enumerate(record.users):
        db.execute(
            """INSERT INTO results VALUES (
                :user, :server,
                (SELECT coalesce(max(number), 0) + 1 FROM results WHERE user = :user AND server = :server),
                :match, :kind, :game, :family, :rung, :opponent, :season, :day,
                :outcome, :aided, :counted, :decisions, :right)""",
            {
                "user": user,
                "server": record.server,
                "match": record.id,
                "kind": record.kind,
                "game": match.start.options.game,
                "family": match.start.family,
                "rung": record.rung,
                "opponent": record.users[1 - seat] if record.kind is Kind.DUEL else None,
                "season": season,
                "day": day,
                "outcome": _outcome(match, seat),
                "aided": record.aided,
                "counted": match.winner == seat and record.verdict is Verdict.COUNTED,
                **tallies[seat]._asdict(),
            },
        )
        if record.verdict is Verdict.COUNTED or record.kind in (Kind.LADDER, Kind.DAILY):
            scores.refresh(db, user, record.server, now.day)
    return record


def _outcome(match: Match, seat: int) -> Outcome | None:
    if match.ending is Ending.CANCELLED:
        return None
    return Outcome.DRAW if match.winner is None else Outcome.win_if(match.winner == seat)


def _verdict(db: Connection, record: Record, user: int, decisions: int, season: int, day: int) -> Verdict:
    today, same_rules = db.execute(
        """SELECT count(*), count(*) FILTER (WHERE kind = 'challenge' AND family = ?) FROM results
        WHERE user = ? AND server = ? AND season = ? AND day = ? AND counted AND kind != 'duel'""",
        (record.match.start.family, user, record.server, season, day),
    ).fetchone()
    in_server, removed = record.server != NO_SERVER, members.is_removed(db, user, record.server)
    return judge(
        Win(record.match, record.kind, in_server, removed, record.aided, decisions, today, same_rules)
    )
