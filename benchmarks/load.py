"""A real bot process under load, beside a floor bot that has no rules and no storage.

Usage: python -m benchmarks.load [speed] [large] [solves] [soak]
"""

import asyncio
import itertools
import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks import big_database
from data.calendar import Period
from solver.competition.kinds import Leaderboard
from tests.support.bot_process import BOT, Host, children_of
from tests.support.loopback.server import buttons, person

FLOOR = (sys.executable, str(Path(__file__).with_name("floor_bot.py")))
PLAYERS, AT_ONCE, CLICKS, ROUNDS = 500, 25, 5, 9


@asynccontextmanager
async def running(argv=BOT, database=None):
    with tempfile.TemporaryDirectory() as folder:
        async with Host(Path(folder)) as host:
            if database:
                shutil.copy(database, host.database)
                os.sync()  # or the bot's first checkpoint would wait for the whole copy
            began = time.perf_counter()
            host.process = await host.start(*argv, cwd=host.folder)
            host.start_seconds = time.perf_counter() - began
            yield host


def megabytes(pid, field="VmHWM"):
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


async def moves(host, clicks=CLICKS):
    """Every player opens a game and presses "Take 1" a few times, AT_ONCE players at a time."""
    gate, waits = asyncio.Semaphore(AT_ONCE), []
    users = [person(f"player{n}") for n in range(PLAYERS)]

    async def open_game(user):
        async with gate:
            return await host.challenge(user, game="takeaway", position=str(12 * clicks + 1))

    async def play(user, board):
        for _ in range(clicks):
            async with gate:
                reply = await host.click(user, board, "Take 1")
            if reply.answered is None or reply.private or buttons(reply.messages[-1]) == buttons(board):
                raise RuntimeError(f"a move was not played: {reply.text or 'no answer'}")
            board = reply.messages[-1]
            waits.append(reply.answered)

    boards = await asyncio.gather(*map(open_game, users))
    began = time.perf_counter()
    await asyncio.gather(*map(play, users, boards))
    return {
        "moves/s": len(waits) / (time.perf_counter() - began),
        "p99 ms": statistics.quantiles(waits, n=100)[98] * 1000,
        "peak MB": megabytes(host.process.pid),
        "start ms": host.start_seconds * 1000,
    }


def report(name, figures):
    print(f"{name:24}", "  ".join(f"{key} {value:.0f}" for key, value in figures.items()), flush=True)


async def compare(base, other):
    """Alternate two set-ups, given as (name, argv, database), and print their medians."""
    runs = {base: [], other: []}
    for _, (setup, figures) in itertools.product(range(ROUNDS), runs.items()):
        async with running(*setup[1:]) as host:
            figures.append(await moves(host))
    for (name, *_), figures in runs.items():
        report(name, {key: statistics.median(run[key] for run in figures) for key in figures[0]})
    ratios = sorted(b["moves/s"] / a["moves/s"] for a, b in zip(*runs.values(), strict=True))
    print(f"{other[0]} / {base[0]}: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


async def speed():
    await compare(("floor", FLOOR, None), ("Nimatron", BOT, None))


async def beside(host, work):
    """The moves' figures while `work` runs again and again."""

    async def again():
        while True:
            await work()

    task = asyncio.create_task(again())
    figures = await moves(host, clicks=15)
    if task.done():
        task.result()
    task.cancel()
    return figures


async def large():
    with tempfile.TemporaryDirectory() as folder:
        big_database.build(database := Path(folder, "large.db"))
        print(f"database: {database.stat().st_size / 1e6:.0f} MB")
        await compare(("empty", BOT, None), ("large", BOT, database))
        async with running(BOT, database) as host:
            await asyncio.sleep(5)  # the check for damage
            await standings(host)


async def standings(host):
    users = (person("member", big_database.FIRST_USER + n) for n in itertools.count(1))
    for board in Leaderboard:
        times = {}
        for period in Period:
            first = await host.slash(user := next(users), "leaderboard", board=board, period=period)
            last = await host.press(user, first.messages[-1], f"page:{user['id']}:{board}:{period}:99999")
            assert "**1.**" in first.text
            times |= {f"{period} ms": first.answered * 1000, f"{period}, last page": last.answered * 1000}
        report(board, times)
    keen = person("keen", big_database.FIRST_USER)
    replies = [await host.slash(user, "stats") for user in (next(users), next(users), keen)]
    report(
        "stats",
        dict(
            zip(("first ms", "next ms", "10,000 games ms"), (r.answered * 1000 for r in replies), strict=True)
        ),
    )
    report("moves alone", await moves(host, clicks=15))
    report(
        "beside leaderboards",
        await beside(host, lambda: host.slash(next(users), "leaderboard", board="daily")),
    )


async def solves():
    sizes, bars = itertools.count(61), itertools.cycle(["12x13", "11x13", "10x14", "9x16"])

    async def solve():
        replies = await asyncio.gather(
            host.slash(person("a"), "explain", game="chomp", position=next(bars)),
            host.slash(person("b"), "explain", position="4999999", moves=f"11,27,33,49,60,{next(sizes)}"),
            host.slash(person("c"), "explain", position="4999999", moves="11,27,33,49,60", last="wins"),
        )
        assert not any(reply.private for reply in replies)

    async with running() as host:
        report("moves alone", await moves(host, clicks=15))
        report("beside solves", await beside(host, solve))
        print("helper processes, peak MB:", [round(megabytes(pid)) for pid in children_of(host.process.pid)])


async def soak():
    async with running() as host:
        for done in range(10_000, 100_001, 10_000):
            figures = await moves(host, clicks=10_000 // PLAYERS)
            host.forget_replies()
            report(
                f"after {done:,} moves",
                {"moves/s": figures["moves/s"], "MB": megabytes(host.process.pid, "VmRSS")},
            )


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (speed, large, solves, soak)}
    for name in sys.argv[1:] or benchmarks:
        asyncio.run(benchmarks[name]())
