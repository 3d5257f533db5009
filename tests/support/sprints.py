"""Playing a sprint on the first rung, against a bot in its own process."""

import re

from tests.support.bot_process import pile_of
from tests.support.loopback.server import buttons, text_of


async def sprint_post(host, caller):
    return (await host.slash(caller, "sprint", topic="1", minutes=30)).messages[-1]


async def play_one(host, user, board, waits=None):
    """Win one position, and return what takes its place. `waits` collects each press's seconds."""

    async def press(label):
        reply = await host.click(user, board, label)
        assert reply.answered is not None, "a press went unanswered"
        if waits is not None:
            waits.append(reply.answered)
        return reply.messages[-1]

    period = int(re.search(r"Take 1 (?:to|or) (\d)", text_of(board))[1]) + 1
    if "Go first" in buttons(board):  # or else it has been resumed
        board = await press("Go first" if pile_of(board) % period else "Go second")
    while "Take 1" in buttons(board):
        board = await press(f"Take {pile_of(board) % period}")
    return board
