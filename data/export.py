"""Every game as plain data."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import Any

from data import members
from data.calendar import Moment
from data.stored_matches import NO_SERVER, options_of
from solver.competition.eligibility import Verdict
from solver.competition.kinds import Kind

COLUMNS = (
    *("id", "server", "kind", "game", "position", "moves", "last"),
    *("first", "first_name", "second", "second_name", "played", "open", "winner", "winner_name"),
    *("counted", "verdict", "level", "rung", "aided", "ending", "started", "ended"),
)


def _player(user: int | None) -> str:
    return "bot" if user is None else "erased" if user < 0 else str(user)


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def games(db: Connection, server: int | None = None) -> Iterator[dict[str, Any]]:
    in_server = ("", ()) if server is None else ("WHERE server = ?", (server,))
    for row in db.execute(f"SELECT * FROM matches {in_server[0]} ORDER BY id", in_server[1]):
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


def table(db: Connection, server: int | None = None) -> Iterator[list[object]]:
    """The same games as rows of COLUMNS, with the players' names."""

    @cache
    def name(player: str | None, server: str | None) -> str | None:
        is_a_person = player is not None and player.isdecimal()
        return members.name_of(db, int(str(player)), int(server or NO_SERVER)) if is_a_person else player

    for game in games(db, server):
        game["first"], game["second"] = game["players"]
        game |= {f"{who}_name": name(game[who], game["server"]) for who in ("first", "second", "winner")}
        game["played"] = " ".join(game["played"])
        yield [game[column] for column in COLUMNS]


def count(db: Connection, server: int) -> int:
    return int(db.execute("SELECT count(*) FROM matches WHERE server = ?", (server,)).fetchone()[0])


def still_secret(db: Connection, server: int, now: Moment) -> set[int]:
    """The games that would give away a daily puzzle or a sprint that others can still play."""
    # Any other game from a live daily's position, or a second try at one, is private too.
    rows = db.execute(
        f"""SELECT id FROM matches WHERE server = :server AND (
            (kind = '{Kind.SPRINT}' AND event IN (SELECT id FROM sprints WHERE NOT is_over))
            OR (kind NOT IN ('{Kind.SPRINT}', '{Kind.PUZZLE}') AND private AND day >= :live))""",
        {"server": server, "live": now.live_days[0]},
    )
    return {id for (id,) in rows}
