"""One request never keeps the others from their answers."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.loopback.server import person


@pytest.mark.parametrize(
    ("command", "text"), [("explain", "You can win"), ("leaderboard", "Nobody is here yet")]
)
async def test_a_crowd_is_all_answered_in_public(host, command, text):
    await host.run_bot()
    replies = await asyncio.gather(*(host.slash(person(f"member{n}"), command) for n in range(100)))
    assert all(reply.acknowledged is not None for reply in replies)
    await host.until(lambda: all(text in reply.text for reply in replies))
    assert not any(reply.messages[-1]["flags"] for reply in replies)


async def test_a_slow_upload_is_deferred_and_arrives_once(host):
    await host.run_bot()
    host.upload_seconds = 3.5
    reply = await host.slash(person("ada"), "explain")
    (message,) = reply.messages
    assert reply.acknowledged is not None and "You can win" in reply.text and message["attachments"]
    assert not reply.private and "ERROR" not in host.log


async def test_an_answer_that_is_slow_to_come_is_deferred(host):
    await host.run_bot()
    board = await host.challenge(ada := person("ada"))
    with closing(sqlite3.connect(host.database)) as db:
        db.execute("BEGIN IMMEDIATE")  # the second request waits for the first's write, and then its own
        first = asyncio.create_task(host.slash(person("ben"), "challenge"))
        await asyncio.sleep(0.1)
        move = await host.click(ada, board, "Take 1")
        await first
    assert move.acknowledged < move.answered and move.private and "not saved" in move.text
    assert "took 1" in (await host.click(ada, board, "Take 1")).text and not host.faults
