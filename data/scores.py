"""The leaderboards. A player's rows are rewritten from their results, never counted up."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from sqlite3 import Connection
from typing import NamedTuple

from data import history, members
from data.calendar import Period
from data.stored_matches import NO_SERVER
from solver.competition import progress

PAGE_SIZE = 10


class Leaderboard(StrEnum):
    WINS = "wins"
    LADDER = "ladder"
    DAILY = "daily"
    DUELS = "duels"


def refresh(db: Connection, user: int, server: int, today: int) -> None:
    db.execute("DELETE FROM scores WHERE user = ? AND server = ?", (user, server))
    if server != NO_SERVER and not members.is_removed(db, user, server):
        _write_rows(db, user, server, today)
    # A daily streak belongs to the player, so it changes on the boards of all their servers.
    if dailies := history.dailies(db, user):
        latest = max(dailies)
        db.execute(
            "UPDATE scores SET tiebreak = ?, lapses = ? WHERE user = ? AND board = 'daily'",
            (progress.daily_streak(dailies, latest).current, latest + 2, user),
        )


def _write_rows(db: Connection, user: int, server: int, today: int) -> None:
    climb, season = history.climb_of(db, user, server), members.season(db, server)
    for period in Period:
        since = period.first_day(today)
        wins, attempts, solved, duels = db.execute(
            f"""SELECT count(*) FILTER (WHERE counted AND kind != 'duel'),
                count(*) FILTER (WHERE kind = 'ladder'),
                count(*) FILTER (WHERE kind = 'daily' AND {history.CLEAN_WIN}),
                count(opponent) FILTER (WHERE counted)
            FROM results WHERE user = ? AND server = ? AND season = ? AND day >= ?""",
            (user, server, season, since),
        ).fetchone()
        beaten = db.execute(
            """SELECT opponent, min(match) FROM results
            WHERE user = ? AND server = ? AND season = ? AND day >= ? AND counted AND kind = 'duel'
            GROUP BY opponent""",
            (user, server, season, since),
        )
        rows = {
            Leaderboard.WINS: (wins, 0),
            Leaderboard.LADDER: (climb.number if attempts else 0, -climb.attempts),
            Leaderboard.DAILY: (solved, 0),
            Leaderboard.DUELS: (_different_people(dict(beaten.fetchall())), duels),
        }
        db.executemany(
            "INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
            [(user, server, board, period, since, *row) for board, row in rows.items() if row[0]],
        )


def _different_people(first_matches: Mapping[int, int]) -> int:
    """Count opponents. The next new one after an erasure may be that person again, so takes their place."""
    erasures = [(-opponent, -1) for opponent in first_matches if opponent < 0]
    arrivals = [(match, 1) for match in first_matches.values()]
    return max(accumulate(change for _, change in sorted([*arrivals, *erasures])), default=0)


class Standing(NamedTuple):
    rank: int
    user: int
    name: str | None
    score: int
    tiebreak: int


@dataclass(frozen=True)
class Page:
    number: int
    pages: int
    season: int
    standings: list[Standing]
    own: Standing | None


_BOARD = """
    SELECT user, score, iif(lapses <= :today, 0, tiebreak) AS tiebreak FROM scores
    WHERE server = :server AND board = :board AND period = :period AND since = :since
"""


def page(
    db: Connection, server: int, board: Leaderboard, period: Period, number: int, caller: int, today: int
) -> Page:
    """One page, counted from 1, or the nearest that exists. Equal players share a rank."""
    key = {
        "server": server,
        "board": board,
        "period": period,
        "since": period.first_day(today),
        "today": today,
    }

    def standing(user: int, score: int, tiebreak: int, rank: int | None = None) -> Standing:
        if rank is None:
            ahead = (
                f"SELECT count(*) FROM ({_BOARD} AND score >= :score) WHERE score > :score OR "
                "tiebreak > :tiebreak"
            )
            rank = 1 + db.execute(ahead, key | {"score": score, "tiebreak": tiebreak}).fetchone()[0]
        return Standing(rank, user, members.name_of(db, user, server), score, tiebreak)

    players = db.execute(f"SELECT count(*) FROM ({_BOARD})", key).fetchone()[0]
    pages = max(1, -(-players // PAGE_SIZE))
    number = min(max(number, 1), pages)
    skipped = (number - 1) * PAGE_SIZE
    query = (
        f"SELECT * FROM ({_BOARD}) ORDER BY score DESC, tiebreak DESC, user LIMIT {PAGE_SIZE} OFFSET :skipped"
    )
    standings: list[Standing] = []
    for place, (user, score, tiebreak) in enumerate(
        db.execute(query, key | {"skipped": skipped}).fetchall(), skipped + 1
    ):
        rank = None
        if standings:
            above = standings[-1]
            rank = above.rank if (above.score, above.tiebreak) == (score, tiebreak) else place
        standings.append(standing(user, score, tiebreak, rank))
    own = db.execute(f"{_BOARD} AND user = :caller", key | {"caller": caller}).fetchone()
    return Page(number, pages, members.season(db, server), standings, own and standing(*own))
