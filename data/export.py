"""Every game as plain data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from sqlite3 import Connection

from data.stored_matches import options_of
from solver.competition.eligibility import Verdict


def _player(user: int | None) -> str:
    return "bot" if user is None else "erased" if user < 0 else str(user)


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def games(db: Connection) -> Iterator[dict[str, object]]:
    for row in db.execute("SELECT * FROM matches ORDER BY id"):
        seats = [_player(row["player"]), _player(row["rival"])]
        yield {
            "id": row["id"],
            "server": str(row["server"]) if row["server"] else None,
            **options_of(row)._asdict(),
            "players": seats[::-1] if row["first"] else seats,
            "played": row["played"].split(),
            "open": row["ending"] is None,
            "winner": None if row["winner"] is None else seats[row["winner"]],
            "counted": row["verdict"] == Verdict.COUNTED,
            "verdict": row["verdict"],
            "kind": row["kind"],
            "level": row["level"],
            "rung": row["rung"],
            # A file that the bot has not opened since an upgrade has only the first of these.
            "aided": bool(row["aided"] or dict(row).get("rival_aided")),
            "ending": row["ending"],
            "started": _time(row["started_at"]),
            "ended": _time(row["ended_at"]),
        }
