"""Getting erased rows out of the file itself.

SQLite zeroes a deleted row, but old copies stay in its log and, now and then, in the slack of a page.
Only rewriting the file removes those, and a large file takes seconds, so that waits for a quiet minute.
"""

import shutil
from sqlite3 import Connection

from data import state
from data.calendar import DAY, Moment
from data.storage.database import Database, StorageError

REWRITTEN_AT_ONCE_BYTES = 8 << 20
_READER_WAIT_MS = 100
_KEY = "erased at"


def note_erasure(db: Connection, now: Moment) -> None:
    if state.get(db, _KEY) is None:
        state.put(db, _KEY, now.wall)


async def scrub(db: Database, now: Moment, *, is_quiet: bool = False) -> None:
    if (erased_at := await db.read(state.get, _KEY)) is None:
        return
    if not await db.maintain(_empty_log):
        return  # a rewrite now would only add to the log
    size = db.path.stat().st_size
    if (free := shutil.disk_usage(db.path.parent).free) < 2 * size:  # a copy, and the log of writing it back
        raise StorageError(
            f"that needs {2 * size / 1e6:.1f} MB free in {db.path.parent}, which has {free / 1e6:.1f} MB"
        )
    if size <= REWRITTEN_AT_ONCE_BYTES:
        await db.maintain(_rewrite)
    elif is_quiet or now.wall - erased_at > DAY:
        await db.maintain(_rewrite, is_long=True)


def _empty_log(db: Connection) -> bool:
    """False if a long reader, such as a backup, still needs the log."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")  # moves wait as long as this does
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")


def _rewrite(db: Connection) -> None:
    db.execute("VACUUM")
    if _empty_log(db):
        state.put(db, _KEY, None)
