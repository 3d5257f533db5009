"""Small values that the bot keeps for itself between runs."""

import json
from sqlite3 import Connection
from typing import Any

from data.calendar import Moment


def get(db: Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM state WHERE key = ?", (key,)).fetchone()
    return json.loads(row[0]) if row else None


def put(db: Connection, key: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO state (key, value) VALUES (?, ?)", (key, json.dumps(value)))


def running_time(db: Connection) -> float | None:
    saved: float | None = get(db, "running")
    return saved


def save_running_time(db: Connection, now: Moment) -> None:
    put(db, "running", now.running)
