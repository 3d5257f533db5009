"""What one player's results add up to."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple

from data import members, sql
from data.stored_matches import StoredMatch, Streaks
from solver.competition import progress
from solver.competition.kinds import Offer, Series
from solver.competition.progress import Climb, Streak
from solver.core.match import RIVAL
from solver.core.rules import Outcome
from solver.teaching.grading import Tally

# `StoredMatch.is_clean_win`, for a row of results.
CLEAN_WIN = "outcome IS 'win' AND NOT aided"
LOSSES_BEFORE_HELP = 3


def climb_of(db: Connection, user: int, server: int) -> Climb:
    return progress.climb(
        db.execute(
            f"""SELECT rung, {CLEAN_WIN} FROM results
            WHERE user = ? AND server = ? AND {sql.LADDER} AND season = ? ORDER BY number""",
            (user, server, members.season(db, server)),
        )
    )


def dailies(db: Connection, user: int) -> dict[int, bool]:
    """Whether each day's puzzle was solved, in whichever server it was tried."""
    query = f"SELECT day, {CLEAN_WIN} FROM results WHERE user = ? AND {sql.DAILY}"
    return {day: bool(solved) for day, solved in db.execute(query, (user,))}


def with_streaks(db: Connection, stored: StoredMatch) -> StoredMatch:
    """The match with the streaks that its ending speaks of."""
    if stored.policy.series is Series.DAILY and not stored.match.is_open:
        solved = progress.daily_streak(dailies(db, stored.users[0]), stored.day).current
        return replace(stored, streaks=Streaks(dailies_solved=solved))
    if Offer.HELP_IF_STUCK in stored.policy.offers and stored.match.winner == RIVAL:
        return replace(stored, streaks=Streaks(losses=_losses_in_a_row(db, stored)))
    return stored


def _losses_in_a_row(db: Connection, stored: StoredMatch) -> int:
    """Against the bot under these rules, as far back as matters."""
    latest = db.execute(
        f"""SELECT outcome FROM results WHERE user = ? AND server = ? AND family = ? AND {sql.AGAINST_BOT}
        ORDER BY number DESC LIMIT ?""",
        (stored.users[0], stored.server, stored.match.start.family, LOSSES_BEFORE_HELP),
    ).fetchall()
    return len(list(takewhile(lambda row: row["outcome"] == Outcome.LOSS, latest)))


class GameStats(NamedTuple):
    """A player's results in one game."""

    wins: int
    draws: int
    losses: int
    streak: Streak
    tally: Tally


@dataclass(frozen=True)
class Stats:
    """A player's record in one server."""

    games: dict[str, GameStats]
    counted: int  # as on the wins board
    tallies: list[Tally]  # of each unaided game that had a decision, oldest first
    climb: Climb
    daily: Streak


def stats(db: Connection, user: int, server: int, today: int) -> Stats:
    outcomes: dict[str, list[str]] = defaultdict(list)
    by_game: dict[str, list[Tally]] = defaultdict(list)
    tallies, counted_wins = [], 0
    for game, outcome, counted, unaided, decisions, correct in db.execute(
        f"""SELECT game, outcome, counted AND {sql.COUNTS_AS_WIN} AND season = ?,
            NOT aided AND NOT {sql.PRACTICE}, decisions, correct FROM results
        WHERE user = ? AND server = ? AND outcome IS NOT NULL ORDER BY number""",
        (members.season(db, server), user, server),
    ):
        outcomes[game].append(outcome)
        counted_wins += counted
        if unaided and decisions:
            tallies.append(Tally(decisions, correct))
            by_game[game].append(tallies[-1])
    games = {
        game: GameStats(
            played.count("win"),
            played.count("draw"),
            played.count("loss"),
            progress.streak(outcome == "win" for outcome in played),
            Tally.total(by_game[game]),
        )
        for game, played in outcomes.items()
    }
    daily = progress.daily_streak(dailies(db, user), today)
    return Stats(games, counted_wins, tallies, climb_of(db, user, server), daily)
