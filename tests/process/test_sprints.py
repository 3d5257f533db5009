"""A sprint under simultaneous presses, and a kill."""

import asyncio
import sqlite3
from contextlib import closing

from tests.support.loopback.server import buttons, person
from tests.support.sprints import play_one, sprint_post

PLAYERS = 20


def sql(host, statement):
    with closing(sqlite3.connect(host.database)) as db, db:
        return db.execute(statement).fetchall()


async def kill_and_restart(host):
    host.process.kill()
    await host.process.wait()
    await host.run_bot()


async def test_join_start_and_the_last_second(host):
    await host.run_bot()
    boss, players = person("boss"), [person(f"player{n}") for n in range(PLAYERS)]
    lobby = await sprint_post(host, boss)
    presses = [host.click(user, lobby, "Join") for user in players * 2]
    presses[PLAYERS:PLAYERS] = [host.click(boss, lobby, "Start") for _ in range(3)]
    replies = await asyncio.gather(*presses)
    assert all(reply.answered is not None for reply in replies)
    post = replies[PLAYERS].messages[-1]
    await kill_and_restart(host)
    assert sql(host, "SELECT count(*) FROM sprint_players") == [(PLAYERS,)]

    opened = await asyncio.gather(*(host.click(user, post, "Play") for user in players * 2))
    assert sql(host, "SELECT count(*), count(DISTINCT position) FROM matches") == [(PLAYERS, 1)]
    assert all(reply.answered is not None for reply in opened)
    boards = [(await host.click(user, post, "Play")).messages[-1] for user in players]
    boards = await asyncio.gather(*(play_one(host, *each) for each in zip(players, boards, strict=True)))

    async def play_to_the_end(user, board):
        while "Go first" in buttons(board):
            board = await play_one(host, user, board)

    # Leave it a second more, counted from its latest move.
    sql(host, "UPDATE sprints SET started_at = (SELECT max(moved_at) FROM matches) + 1 - minutes * 60")
    await asyncio.gather(*map(play_to_the_end, players, boards))
    await kill_and_restart(host)
    async with asyncio.timeout(30):
        while "🥇" not in host.messages[post["id"]]["content"]:
            await asyncio.sleep(0.1)
    in_time = "moved_at < (SELECT started_at + minutes * 60 FROM sprints)"
    wins = sql(host, f"SELECT count(*) FROM matches WHERE winner = 0 AND {in_time} GROUP BY player")
    assert len(wins) == PLAYERS and f"· {max(wins)[0]} win" in host.messages[post["id"]]["content"]
    assert sql(host, "SELECT * FROM matches WHERE ending IS NULL") == []
    assert not host.faults and "ERROR" not in host.log
