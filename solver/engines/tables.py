"""Solved tables, in a cache that is bounded in bytes.

A program simply waits for a slow table. An event loop cannot, so it works inside `only_quick()`,
where a missing slow table raises `Unsolved`: it has the job run elsewhere, stores it and tries again.
"""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar, cast

T = TypeVar("T")
CACHE_BYTES = 32 << 20
_ENTRY_BYTES = 4096  # a generous allowance for the key, so that tiny tables are bounded too


class Job(NamedTuple):
    """A table to build, which is also its key in the cache."""

    build: Callable[..., Any]
    arguments: tuple[Any, ...]

    def run(self) -> object:
        return self.build(*self.arguments)


class Unsolved(Exception):
    """A slow table is missing, and the caller has asked not to wait for it."""

    def __init__(self, job: Job) -> None:
        self.job = job


class Cache:
    """Drops the least recently used tables. A table reports its size through `sys.getsizeof`."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.size = 0
        self._tables: OrderedDict[Job, object] = OrderedDict()
        self._jobs: dict[Callable[..., Any], set[Job]] = {}
        self._lock = threading.Lock()

    def get(self, job: Job) -> object | None:
        with self._lock:
            if (table := self._tables.get(job)) is not None:
                self._tables.move_to_end(job)
            return table

    def peek(self, job: Job) -> object | None:
        """Like `get`, but does not count as a use."""
        with self._lock:
            return self._tables.get(job)

    def put(self, job: Job, table: object) -> None:
        with self._lock:
            if job in self._tables:
                return
            self._tables[job] = table
            self._jobs.setdefault(job.build, set()).add(job)
            self.size += sys.getsizeof(table) + _ENTRY_BYTES
            while self.size > self.capacity and len(self._tables) > 1:
                self._drop_oldest()

    def built_by(self, build: Callable[..., Any]) -> list[tuple[Any, ...]]:
        """The arguments of each table held, for games where a larger table serves a smaller need."""
        with self._lock:
            return [job.arguments for job in self._jobs.get(build, ())]

    def clear(self) -> None:
        with self._lock:
            while self._tables:
                self._drop_oldest()

    def _drop_oldest(self) -> None:
        job, table = self._tables.popitem(last=False)
        self._jobs[job.build].remove(job)
        self.size -= sys.getsizeof(table) + _ENTRY_BYTES


cache = Cache(CACHE_BYTES)
_only_quick = ContextVar("only_quick", default=False)


def table(build: Callable[..., T], *arguments: Hashable, slow: bool = False) -> T:
    """The cached result of `build(*arguments)`. `slow` means more than about 10 ms."""
    job = Job(build, arguments)
    if (found := cache.get(job)) is None:
        if slow and _only_quick.get():
            raise Unsolved(job)
        cache.put(job, found := job.run())
    return cast(T, found)


@contextmanager
def only_quick() -> Iterator[None]:
    token = _only_quick.set(True)
    try:
        yield
    finally:
        _only_quick.reset(token)
