"""The bot as a real process, against the Discord on 127.0.0.1."""

import asyncio
import re
import sys
from pathlib import Path

from data import export
from data.storage import file
from tests.support.loopback.server import TOKEN, Loopback, buttons, text_of

BOT = (sys.executable, str(Path(__file__).parents[2] / "bot.py"))


class Host(Loopback):
    def __init__(self, folder):
        super().__init__()
        self.folder, self.database = folder, folder / "nimatron.db"

    async def run_bot(self, **env):
        self.process = await self.start(*BOT, cwd=self.folder, **env)
        return self.process

    async def refusal(self, **env):
        """Start a bot that must give up, and return all that it printed."""
        before = len(self.log)
        process = await self.spawn(*BOT, cwd=self.folder, **({"DISCORD_TOKEN": TOKEN} | env))
        assert await process.wait() == 2
        (line,) = self.log[before:].splitlines()
        return line

    @property
    def log(self):
        path = self.folder / "bot.log"
        return path.read_text() if path.exists() else ""

    @staticmethod
    async def until(condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.sleep(0.02)

    def games(self):
        with file.reading(self.database) as db:
            return list(export.games(db))

    async def challenge(self, user, **options):
        return (await self.slash(user, "challenge", **({"first": "me"} | options))).messages[-1]

    async def win_takeaway(self, user, board):
        while "Take 1" in buttons(board):
            board = (await self.click(user, board, f"Take {pile_of(board) % 4}")).messages[-1]
        return board


def pile_of(board):
    return int(re.search(r"### (\d+) counter", text_of(board))[1])


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False
