"""Recording the result of a match, in the transaction that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from data import history, members, puzzles, scores, seats, settings, sql
from data.calendar import Moment
from data.stored_matches import NO_SERVER, StoredMatch
from solver.competition.eligibility import Verdict, Win, judge
from solver.competition.kinds import Event, Series
from solver.core.match import PLAYER, Ending
from solver.core.rules import Outcome
from solver.teaching.grading import Performance


def finish(db: Connection, stored: StoredMatch, grades: Sequence[Performance], now: Moment) -> StoredMatch:
    """Judge and score a match that has ended, and return it with all that its last board shows."""
    match, policy = stored.match, stored.policy
    season = members.season(db, stored.server)
    if policy.series is Series.LADDER and members.began_before_this_season(db, stored.server, stored.id):
        season -= 1  # it was dealt for a rung of the season before
    today = settings.today(db, stored.server, now)
    day = stored.day if policy.series is Series.DAILY else today
    if match.winner is not None and match.winner < len(stored.users):
        stored = replace(stored, verdict=_verdict(db, stored, match.winner, grades, season, day))
    db.execute(
        "UPDATE matches SET ending = ?, winner = ?, verdict = ?, cancellation = ?, ended_at = ? WHERE id = ?",
        (match.ending, match.winner, stored.verdict, stored.cancellation, now.wall, stored.id),
    )
    seats.free(db, stored)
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
            "outcome": _outcome(stored, seat),
            "aided": stored.helped[seat],
            "counted": match.winner == seat and stored.verdict is Verdict.COUNTED,
            "decisions": grades[seat].tally.decisions,
            "correct": grades[seat].tally.right,
        }
        sql.insert(db, "results", row)
        if stored.verdict is Verdict.COUNTED or policy.series:
            scores.refresh(db, user, stored.server, today)
    if policy.event is Event.PUZZLE:
        puzzles.record_try(db, stored, grades[PLAYER], now)
    return history.with_progress(db, stored)


def _next_number(db: Connection, user: int, server: int) -> int:
    query = "SELECT coalesce(max(number), 0) + 1 FROM results WHERE user = ? AND server = ?"
    return int(db.execute(query, (user, server)).fetchone()[0])


def _outcome(stored: StoredMatch, seat: int) -> Outcome | None:
    match = stored.match
    if match.ending is Ending.CANCELLED or (stored.is_walkover and seat != match.winner):
        return None
    return Outcome.DRAW if match.winner is None else Outcome.win_if(match.winner == seat)


def _verdict(
    db: Connection, stored: StoredMatch, seat: int, grades: Sequence[Performance], season: int, day: int
) -> Verdict:
    user = stored.users[seat]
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
        aided=stored.helped[seat],
        decisions=grades[seat].tally.decisions,
        loser_erred=not stored.policy.against_bot and grades[1 - seat].turning_point is not None,
        counted_today=today,
        counted_today_same_rules=same_rules,
    )
    return judge(win)
