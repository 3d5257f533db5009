"""Slow solves, in worker processes."""

import asyncio
import logging
import multiprocessing
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from contextvars import copy_context
from typing import TypeVar

from solver import InputError
from solver.engines import tables, worker
from solver.engines.tables import Job, Unsolved
from solver.text import _

T = TypeVar("T")
WORKERS = 2
QUEUE = 8
QUEUE_FOR_ONE_USER = 2
_THREADS = 2  # each one that is busy slows the event loop, since they share Python's lock
_ATTEMPTS = 3
log = logging.getLogger(__name__)


class Unavailable(InputError):
    """The solve cannot be done now. Nothing is lost by asking again."""


class SolverPool:
    """Builds each missing table once, however many requests wait for it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._running: dict[Job, tuple[asyncio.Task[None], int]] = {}  # with who asked first
        self._stopped = self._was_needed = False
        self._threads = ThreadPoolExecutor(_THREADS)

    async def solve(
        self,
        work: Callable[[], T],
        asker: int = 0,
        before_waiting: Callable[[], Awaitable[None]] | None = None,
        *,
        in_thread: bool = False,
    ) -> T:
        """Run pure solver code, again each time that a table it needed has been built.

        `in_thread` is for work that can take more than a few milliseconds even with its tables.
        """
        while True:
            try:
                with tables.only_quick():
                    return await self._in_a_thread(work) if in_thread else work()
            except Unsolved as missing:
                building = asyncio.shield(self._share(missing.job, asker))
            if before_waiting:
                await before_waiting()
            await building

    def _in_a_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, copy_context().run, work)

    def release_if_idle(self) -> None:
        """Let the workers go, with their memory, if none has been needed since the last call."""
        if not self._running and not self._was_needed:
            self._stop_workers()
        self._was_needed = False

    def stop(self) -> None:
        self._stopped = True
        for building, _asker in self._running.values():
            building.cancel()  # a worker that is still starting would be slow to notice
        self._stop_workers()

    def _share(self, job: Job, asker: int) -> asyncio.Task[None]:
        self._was_needed = True
        if job not in self._running:
            theirs = sum(first == asker for _task, first in self._running.values())
            if len(self._running) >= QUEUE or theirs >= QUEUE_FOR_ONE_USER:
                raise Unavailable(
                    _("I am busy with several hard positions. Please try again in a few seconds.")
                )
            self._running[job] = (asyncio.create_task(self._build(job)), asker)
        return self._running[job][0]

    async def _build(self, job: Job) -> None:
        try:
            with suppress(asyncio.CancelledError):
                for _attempt in range(_ATTEMPTS):
                    if not self._stopped and await self._try_to_build(job):
                        return
            raise Unavailable(
                _("I could not finish working that out. Nothing has changed, so please try again.")
            )
        finally:
            del self._running[job]

    async def _try_to_build(self, job: Job) -> bool:
        pool = self._pool or self._start_workers()
        try:
            tables.cache.put(job, await asyncio.get_running_loop().run_in_executor(pool, job.run))
        except BrokenProcessPool:
            if pool is self._pool:
                log.warning("A solver process died, and will be replaced.")
                self._stop_workers()
            return False
        return True

    def _start_workers(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        far_end, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(WORKERS, context, worker.begin, (far_end,))
        return self._pool

    def _stop_workers(self) -> None:
        if pool := self._pool:
            self._pool = None
            self._lifeline.close()
            pool.shutdown(wait=False)
