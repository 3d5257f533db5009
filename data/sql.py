"""Pieces of SQL that several queries share."""

from collections.abc import Callable, Mapping
from sqlite3 import Connection

from solver.competition.kinds import Leaderboard, Policy, Series, kinds_where


def insert(db: Connection, table: str, row: Mapping[str, object], *, replacing: bool = False) -> int:
    """Insert one row by its columns' names, and return its rowid."""
    verb, places = "INSERT OR REPLACE" if replacing else "INSERT", ", ".join("?" * len(row))
    return (
        db.execute(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({places})", [*row.values()]).lastrowid
        or 0
    )


def _kind_where(applies: Callable[[Policy], bool]) -> str:
    names = ", ".join(f"'{kind}'" for kind in kinds_where(applies))
    return f"kind IN ({names})"


# Conditions on a row's `kind`, worked out from the kinds' policies.
AGAINST_BOT = _kind_where(lambda policy: policy.against_bot)
OWN_START = _kind_where(lambda policy: policy.own_start)
PRACTICE = _kind_where(lambda policy: policy.is_practice)
ON_WINS_BOARD = _kind_where(lambda policy: policy.counts_on is Leaderboard.WINS)
ON_DUELS_BOARD = _kind_where(lambda policy: policy.counts_on is Leaderboard.DUELS)
LADDER = _kind_where(lambda policy: policy.series is Series.LADDER)
DAILY = _kind_where(lambda policy: policy.series is Series.DAILY)
