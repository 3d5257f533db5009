"""What one player's results add up to."""

from collections import defaultdict
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from data import members
from data.stored_matches import StoredMatch
from solver.competition import progress
from solver.competition.progress import Climb, Streak
from solver.core.position import Outcome
from solver.teaching.review import Tally

# `StoredMatch.is_clean_win`, for a row of results.
CLEAN_WIN = "outcome IS 'win' AND NOT aided"


def climb_of(db: Connection, user: int, server: int) -> Climb:
    return progress.climb(
        db.execute(
            f"""SELECT rung, {CLEAN_WIN} FROM results
            WHERE user = ? AND server = ? AND kind = 'ladder' AND season = ? ORDER BY number""",
            (user, server, members.season(db, server)),
        )
    )


def dailies(db: Connection, user: int) -> dict[int, bool]:
    """Whether each day's puzzle was solved, in whichever server it was tried."""
    query = f"SELECT day, {CLEAN_WIN} FROM results WHERE user = ? AND kind = 'daily'"
    return {day: bool(solved) for day, solved in db.execute(query, (user,))}


def daily_streak_after(db: Connection, stored: StoredMatch) -> int:
    return progress.daily_streak(dailies(db, stored.users[0]), stored.day).current


def lost_in_a_row(db: Connection, stored: StoredMatch, games: int) -> bool:
    """Whether the player's last games against the bot under these rules were all lost."""
    rows = db.execute(
        """SELECT outcome FROM results WHERE user = ? AND server = ? AND family = ? AND kind != 'duel'
        ORDER BY number DESC LIMIT ?""",
        (stored.users[0], stored.server, stored.match.start.family, games),
    )
    return [outcome for (outcome,) in rows] == [Outcome.LOSS] * games


class GameStats(NamedTuple):
    wins: int
    draws: int
    losses: int
    streak: Streak
    tally: Tally


@dataclass(frozen=True)
class Stats:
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
        """SELECT game, outcome, counted AND kind != 'duel' AND season = ?,
            NOT aided AND kind != 'retry', decisions, correct FROM results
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
