"""Each player's rows on the leaderboards. They are rewritten from results, never counted up."""

from collections.abc import Mapping
from itertools import accumulate
from sqlite3 import Connection
from typing import NamedTuple

from data import history, members, sql
from data.calendar import Period
from data.stored_matches import NO_SERVER
from solver.competition import progress
from solver.competition.kinds import Leaderboard

_OF_THE_PLAYER = "user = :user AND server = :server AND season = :season AND day >= :since"
_TOTALS = f"""
    SELECT count(*) FILTER (WHERE counted AND {sql.COUNTS_AS_WIN}) AS wins,
        count(*) FILTER (WHERE {sql.LADDER}) AS ladder_attempts,
        count(*) FILTER (WHERE {sql.DAILY} AND {history.CLEAN_WIN}) AS dailies_solved,
        count(*) FILTER (WHERE counted AND {sql.COUNTS_AS_DUEL}) AS duels_won
    FROM results WHERE {_OF_THE_PLAYER}
"""
_FIRST_WIN_OVER_EACH_OPPONENT = f"""
    SELECT opponent, min(match) FROM results
    WHERE {_OF_THE_PLAYER} AND counted AND {sql.COUNTS_AS_DUEL} GROUP BY opponent
"""


class Score(NamedTuple):
    """What a leaderboard ranks by, and what it ranks by next."""

    score: int
    tiebreak: int = 0


def tiebreak_sign(leaderboard: Leaderboard) -> int:
    """One index sorts every board from high to low, so a tiebreak where fewer is better is stored negated."""
    return -1 if leaderboard is Leaderboard.LADDER else 1


def refresh(db: Connection, user: int, server: int, today: int) -> None:
    """Work out this player's rows again."""
    db.execute("DELETE FROM scores WHERE user = ? AND server = ?", (user, server))
    if server != NO_SERVER and not members.is_removed(db, user, server):
        _write_rows(db, user, server, today)
    _write_daily_streak(db, user)


def _write_rows(db: Connection, user: int, server: int, today: int) -> None:
    climb, season = history.climb_of(db, user, server), members.season(db, server)
    for period in Period:
        since = period.first_day(today)
        player = {"user": user, "server": server, "season": season, "since": since}
        wins, ladder_attempts, dailies_solved, duels_won = db.execute(_TOTALS, player).fetchone()
        beaten = dict(db.execute(_FIRST_WIN_OVER_EACH_OPPONENT, player).fetchall())
        earned = {
            Leaderboard.WINS: Score(wins),
            Leaderboard.LADDER: Score(climb.number if ladder_attempts else 0, climb.attempts),
            Leaderboard.DAILY: Score(dailies_solved),
            Leaderboard.DUELS: Score(_different_people(beaten), duels_won),
        }
        for leaderboard, (score, tiebreak) in earned.items():
            if score:
                place = {
                    "user": user,
                    "server": server,
                    "board": leaderboard,
                    "period": period,
                    "since": since,
                }
                sql.insert(
                    db, "scores", place | {"score": score, "tiebreak": tiebreak * tiebreak_sign(leaderboard)}
                )


def _write_daily_streak(db: Connection, user: int) -> None:
    """The streak belongs to the player, so it changes on the daily boards of all their servers."""
    if dailies := history.dailies(db, user):
        latest = max(dailies)
        db.execute(
            "UPDATE scores SET tiebreak = ?, lapses = ? WHERE user = ? AND board = ?",
            (progress.daily_streak(dailies, latest).current, latest + 2, user, Leaderboard.DAILY),
        )


def _different_people(first_matches: Mapping[int, int]) -> int:
    """Count opponents. The next new one after an erasure may be that person again, so takes their place."""
    # An erased opponent's stand-in is minus the match id at the time of the erasure.
    departures = [(-opponent, -1) for opponent in first_matches if opponent < 0]
    arrivals = [(match, 1) for match in first_matches.values()]
    return max(accumulate(change for _, change in sorted([*arrivals, *departures])), default=0)
