"""Recording the result of a match, in the transaction that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from data import history, members, scores, sql
from data.calendar import Moment
from data.stored_matches import NO_SERVER, StoredMatch
from solver.competition.eligibility import Verdict, Win, judge
from solver.competition.kinds import Series
from solver.core.match import Ending, Match
from solver.core.rules import Outcome
from solver.teaching.grading import Tally


def finish(db: Connection, stored: StoredMatch, tallies: Sequence[Tally], now: Moment) -> StoredMatch:
    """Judge and score a match that has ended, and return it with all that its last board shows."""
    match, policy = stored.match, stored.policy
    season = members.season(db, stored.server)
    day = stored.day if policy.series is Series.DAILY else now.day
    if match.winner is not None and match.winner < len(stored.users):
        user, decisions = stored.users[match.winner], tallies[match.winner].decisions
        stored = replace(stored, verdict=_verdict(db, stored, user, decisions, season, day))
    db.execute(
        "UPDATE matches SET ending = ?, winner = ?, verdict = ?, ended_at = ? WHERE id = ?",
        (match.ending, match.winner, stored.verdict, now.wall, stored.id),
    )
    db.execute("DELETE FROM seats WHERE match = ?", (stored.id,))
    for seat, user in enumerate(stored.users):
        row = {
            "user": user,
            "server": stored.server,
            "number": _next_number(db, user, stored.server),
            "match": stored.id,
            "kind": stored.kind,
            "game": match.start.game.name,
            "family": match.start.family,
            "rung": stored.rung,
            "opponent": None if policy.against_bot else stored.users[1 - seat],
            "season": season,
            "day": day,
            "outcome": _outcome(match, seat),
            "aided": stored.aided,
            "counted": match.winner == seat and stored.verdict is Verdict.COUNTED,
            "decisions": tallies[seat].decisions,
            "correct": tallies[seat].right,
        }
        sql.insert(db, "results", row)
        if stored.verdict is Verdict.COUNTED or policy.series:
            scores.refresh(db, user, stored.server, now.day)
    return history.with_streaks(db, stored)


def _next_number(db: Connection, user: int, server: int) -> int:
    query = "SELECT coalesce(max(number), 0) + 1 FROM results WHERE user = ? AND server = ?"
    return int(db.execute(query, (user, server)).fetchone()[0])


def _outcome(match: Match, seat: int) -> Outcome | None:
    if match.ending is Ending.CANCELLED:
        return None
    return Outcome.DRAW if match.winner is None else Outcome.win_if(match.winner == seat)


def _verdict(
    db: Connection, stored: StoredMatch, user: int, decisions: int, season: int, day: int
) -> Verdict:
    today, same_rules = db.execute(
        f"""SELECT count(*), count(*) FILTER (WHERE {sql.OWN_START} AND family = ?) FROM results
        WHERE user = ? AND server = ? AND season = ? AND day = ? AND counted AND {sql.COUNTS_AS_WIN}""",
        (stored.match.start.family, user, stored.server, season, day),
    ).fetchone()
    win = Win(
        match=stored.match,
        policy=stored.policy,
        in_server=stored.server != NO_SERVER,
        removed=members.is_removed(db, user, stored.server),
        aided=stored.aided,
        decisions=decisions,
        counted_today=today,
        counted_today_same_rules=same_rules,
    )
    return judge(win)
