"""`nimatron status`."""

import time
from datetime import UTC, datetime
from pathlib import Path

from data import status
from data.status import Status
from data.storage import file

_STALE_SECONDS = 180  # the bot records itself once a minute


def report(database: Path) -> bool:
    """Print how the bot on this database is, and return whether it is connected."""
    with file.reading(database) as db:
        latest, open_games = status.latest(db), status.open_games(db)
    fault = _fault(latest) if file.is_claimed(database) else "not running"
    lines = [f"Nimatron {latest.version} is {fault or 'connected'}." if latest else f"Nimatron is {fault}."]
    if latest:
        lines += [f"Servers: {latest.servers}", f"Errors since it started: {latest.errors}"]
        lines += [
            f"  {datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC  {text}"
            for at, text in latest.latest_errors
        ]
    print(
        *lines,
        f"Open games: {open_games}",
        f"Database: {database}, {file.megabytes(database):.1f} MB",
        sep="\n",
    )
    return not fault


def _fault(latest: Status | None) -> str:
    if latest is None:
        return "running, but has not yet reported a connection to Discord"
    if not latest.is_connected:
        return "running, but not connected to Discord"
    if abs(time.time() - latest.at) > _STALE_SECONDS:
        return "running, but has saved nothing for minutes, so it is stuck or its disk is full"
    return ""
