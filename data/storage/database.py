"""The running bot's connections. Each query or transaction makes one trip to a database thread."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from data.storage import file

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[[Connection], Any]

# A write may wait behind one blocked batch and then its own, within Discord's three seconds.
_LOCK_WAIT = 0.8
_STORAGE_FAULTS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_INTERRUPT,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)


class StorageError(Exception):
    """SQLite could not read or write. Nothing of a failed write is stored."""


def _is_storage_fault(error: Exception) -> bool:
    """Whether the file or the machine failed. SQLite raises the same class for a mistake in a query."""
    return file.error_code(error) in _STORAGE_FAULTS


class _Thread(aiosqlite.Connection):
    """Runs a whole function where aiosqlite would run one statement."""

    async def run(self, work: Callable[[Connection], T]) -> T:
        try:
            result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            if _is_storage_fault(error):
                raise StorageError(str(error)) from error
            raise
        return result


def connect(path: Path) -> Connection:
    db = sqlite3.connect(path, timeout=_LOCK_WAIT, isolation_level=None)
    db.row_factory = sqlite3.Row
    db.executescript(
        """PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
        PRAGMA journal_size_limit = 8388608;"""
    )
    return db


class Database:
    """One writer and two readers of the bot's file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_new = False
        self._in_long_work = 0
        self._open = AsyncExitStack()
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        self._open.callback(file.claim(self.path).close)
        self.is_new = not self.path.exists()
        file.prepare(self.path)
        self._writer, self._reader, self._reporter = [await self._connect() for _ in range(3)]

    async def _connect(self) -> _Thread:
        thread = _Thread(partial(connect, self.path), iter_chunk_size=64)
        await self._open.enter_async_context(thread)
        return thread

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])
        await self._open.aclose()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A quick read, of the kind that a move waits for."""
        return await self._reader.run(lambda db: query(db, *args, **kwargs))

    async def report(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A longer read of one snapshot, on a thread that no move waits for."""

        def in_snapshot(db: Connection) -> T:
            with db:
                db.execute("BEGIN")
                return query(db, *args, **kwargs)

        return await self._reporter.run(in_snapshot)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """All or nothing. Changes that arrive during a commit share the next one."""
        if self._in_long_work:
            raise StorageError("the file is being rewritten after an erasure")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda db: change(db, *args, **kwargs), future))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await future

    async def maintain(self, work: Callable[[Connection], T], *, is_long: bool = False) -> T:
        """Run outside any transaction. During long work, writes fail at once instead of timing out."""
        self._in_long_work += is_long
        try:
            return await self._writer.run(work)
        except asyncio.CancelledError:
            if is_long:
                await self._writer.interrupt()
            raise
        finally:
            self._in_long_work -= is_long

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._writer.run(partial(_commit, [work for work, _ in batch]))
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)


def _commit(batch: list[Work], db: Connection) -> list[object]:
    """Each change's result or exception. Few changes fail, and savepoints would triple the statements."""
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            return [work(db) for work in batch]
    except Exception as error:
        if len(batch) == 1 or _is_storage_fault(error):
            raise
    return _commit_apart(batch, db)


def _commit_apart(batch: list[Work], db: Connection) -> list[object]:
    """A savepoint keeps a change that fails from touching the others."""
    outcomes: list[object] = []
    with db:
        db.execute("BEGIN IMMEDIATE")
        for work in batch:
            db.execute("SAVEPOINT change")
            try:
                outcomes.append(work(db))
            except Exception as error:
                if _is_storage_fault(error):
                    raise  # a full or failing disk may already have undone the whole batch
                db.execute("ROLLBACK TO change")
                outcomes.append(error)
            db.execute("RELEASE change")
    return outcomes
