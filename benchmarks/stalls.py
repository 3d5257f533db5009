"""How long a bystander's move waits while someone else asks for something large.

Usage: python -m benchmarks.stalls [crowds] [positions] [seasons]
"""

import asyncio
import itertools
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks import big_database
from benchmarks.load import report, running
from tests.support.loopback.server import MANAGER_PERMISSIONS, person

CROWD = 300
BYSTANDERS = 60  # enough to stay under the rate limit
LONG_GAMES = (100, 4000)


def sql(host, statement, *values):
    with closing(sqlite3.connect(host.database)) as db, db:
        return db.execute(statement, values).fetchall()


class Bystanders:
    """Players who take turns to move, so that one move is always waiting."""

    async def sit_down(self, host):
        self.host, self.users = host, [person(f"bystander{n}") for n in range(BYSTANDERS)]
        self.boards = [await host.challenge(user, position="1000") for user in self.users]
        self.turns = itertools.cycle(range(BYSTANDERS))
        await self._waits_during(asyncio.sleep(1))  # to warm up
        self.alone = max(await self._waits_during(asyncio.sleep(2)))
        report("alone", {"slowest move ms": self.alone})
        return self

    async def beside(self, name, work):
        began = time.perf_counter()
        slowest = max(await self._waits_during(work))
        took = (time.perf_counter() - began) * 1000
        print(
            f"{name:24} took {took:.0f} ms, slowest move {slowest:.0f} ms ({slowest / self.alone:.1f} times)"
        )

    async def _waits_during(self, work):
        task, waits = asyncio.ensure_future(work), []
        while not task.done():
            turn = next(self.turns)
            reply = await self.host.click(self.users[turn], self.boards[turn], "Take 1")
            assert not reply.private, reply.text
            self.boards[turn] = reply.messages[-1]
            waits.append(reply.answered * 1000)
            await asyncio.sleep(0.004)
        task.result()
        return waits


async def crowds():
    for command in ("explain", "leaderboard"):
        async with running() as host:
            replies = await asyncio.gather(*(host.slash(person(f"member{n}"), command) for n in range(CROWD)))
            answered = [reply for reply in replies if reply.answered is not None and "busy" not in reply.text]
            figures = {
                "answered": len(answered),
                "slowest first answer ms": max(reply.acknowledged for reply in answered) * 1000,
                "slowest whole answer ms": max(reply.answered for reply in answered) * 1000,
            }
            report(f"{CROWD} of /{command}", figures)


async def positions():
    async with running() as host:
        bystanders = await Bystanders().sit_down(host)
        for moves in LONG_GAMES:
            await host.challenge(ada := person("ada"), game="takeaway", position="1000 " * 8, moves="1-1000")
            played = " ".join(f"{pile}1" for pile in itertools.islice(itertools.cycle("abcdefgh"), moves))
            sql(
                host, "UPDATE matches SET played = ?, step = ? WHERE player = ?", played, moves + 1, ada["id"]
            )
            for name, command, options in (
                ("autocomplete", "move", {"typing": "move", "move": "take 5"}),
                ("a move", "move", {"move": "a1"}),
                ("resigning", "resign", {}),
                ("review", "review", {}),
            ):
                await bystanders.beside(f"{moves} moves, {name}", host.slash(ada, command, **options))
        rows = " ".join(str(1 + n % 9) for n in range(100))
        await bystanders.beside(
            "100 Kayles rows", host.slash(person("ben"), "explain", game="kayles", position=rows)
        )


async def seasons():
    with tempfile.TemporaryDirectory() as folder:
        big_database.build(database := Path(folder, "large.db"))
        async with running(database=database) as host:
            await asyncio.sleep(8)  # the check for damage
            host.permissions = MANAGER_PERMISSIONS
            bystanders = await Bystanders().sit_down(host)
            await bystanders.beside(
                "new time zone", host.slash(person("boss"), "admin settings", timezone="Europe/Paris")
            )
            assert sql(host, "SELECT timezone FROM servers") == [("Europe/Paris",)]
            await bystanders.beside(
                "new season", host.press(person("boss"), bystanders.boards[0], "new-season:1")
            )
            assert sql(host, "SELECT season FROM servers") == [(2,)]
        with closing(sqlite3.connect(database)) as db, db:
            db.execute("UPDATE servers SET left_at = 0")
        async with running(database=database) as host:
            host.server += 100
            await asyncio.sleep(8)
            bystanders = await Bystanders().sit_down(host)
            while sql(host, "SELECT 1 FROM matches WHERE id = 1"):  # until housekeeping's next round
                await asyncio.sleep(0.2)
            await bystanders.beside("dropping the server", asyncio.sleep(10))


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (crowds, positions, seasons)}
    for name in sys.argv[1:] or benchmarks:
        asyncio.run(benchmarks[name]())
