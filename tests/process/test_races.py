"""Interactions that overlap: one outcome, and every one answered."""

import asyncio

import pytest

from tests.support.bot_process import pile_of
from tests.support.loopback.server import person

ROUNDS = 8


@pytest.fixture
async def discord(host):
    await host.run_bot()
    yield host
    assert not host.faults and "ERROR" not in host.log


async def at_once(round_number, *interactions):
    """Each takes its turn at being sent first."""
    replies = await asyncio.gather(*interactions[:: -1 if round_number % 2 else 1])
    assert all(reply.answered is not None for reply in replies)
    return replies


async def follow_up(reply):
    async with asyncio.timeout(20):
        while len(reply.messages) < 2:
            await asyncio.sleep(0.01)
    return reply.messages[1]


async def test_twenty_clicks_on_one_board(discord):
    ada = person("ada")
    board = await discord.challenge(ada)
    replies = await at_once(0, *(discord.click(ada, board, "Take 1") for _ in range(20)))
    assert len(discord.games()[0]["played"]) == 2
    assert len({pile_of(reply.messages[-1]) for reply in replies}) == 1
    assert sum("did nothing" in reply.text for reply in replies) == 19


async def test_twenty_clicks_on_the_winning_move_pay_once(discord):
    ada = person("ada")
    board = await discord.challenge(ada)
    while pile_of(board) > 3:
        board = (await discord.click(ada, board, f"Take {pile_of(board) % 4}")).messages[-1]
    await at_once(0, *(discord.click(ada, board, f"Take {pile_of(board)}") for _ in range(20)))
    assert "ada · 1 win" in (await discord.slash(ada, "leaderboard")).text


async def test_a_click_racing_a_typed_move(discord):
    overlaps = 0
    for n in range(ROUNDS):
        board = await discord.challenge(ada := person("ada"))
        replies = await at_once(n, discord.click(ada, board, "Take 1"), discord.slash(ada, "move", move="2"))
        # On a busy machine the typed move may arrive after the new board, and is then simply the next one.
        refused = sum("did nothing" in reply.text for reply in replies)
        assert len(discord.games()[-1]["played"]) == 4 - 2 * refused > 0
        overlaps += refused
    assert overlaps


async def test_two_challenges_at_once(discord):
    for n in range(ROUNDS):
        ada = person("ada")
        replies = await at_once(
            n, discord.slash(ada, "challenge"), discord.slash(ada, "challenge", game="nim")
        )
        assert not any(reply.private for reply in replies)
    assert [game["ending"] for game in discord.games()] == ["cancelled", None] * ROUNDS


@pytest.mark.parametrize("command", ["ladder", "daily"])
async def test_two_deals_at_once(discord, command):
    ada = person("ada")
    await at_once(0, discord.slash(ada, command), discord.slash(ada, command, channel=5))
    assert len(discord.games()) == 1


async def test_a_resignation_racing_the_winning_move(discord):
    for n in range(ROUNDS):
        board = await discord.challenge(ada := person("ada"), position="3")
        replies = await at_once(n, discord.click(ada, board, "Take 3"), discord.click(ada, board, "Resign"))
        game = discord.games()[-1]
        assert (game["ending"], game["played"], game["winner"]) in [
            ("played", ["3"], ada["id"]),
            ("resigned", [], "bot"),
        ]
        assert all(("ada wins!" in reply.text) == (game["winner"] != "bot") for reply in replies)


async def test_both_duellists_at_once(discord):
    for n in range(ROUNDS):
        ada, ben = person("ada"), person("ben")
        invitation = await discord.challenge(ada, opponent=ben)
        accepted = await at_once(n, *(discord.click(ben, invitation, "Accept") for _ in range(2)))
        (reply,) = [reply for reply in accepted if not reply.private]
        board = await follow_up(reply)
        await at_once(n, discord.click(ada, board, "Take 1"), discord.click(ben, board, "Take 2"))
        assert discord.games()[-1]["played"] == ["1"]
        replies = await at_once(n, discord.slash(ada, "resign"), discord.slash(ben, "resign"))
        winner = "ada" if discord.games()[-1]["winner"] == ada["id"] else "ben"
        assert all(f"{winner} wins!" in reply.text or reply.private for reply in replies)
    assert len(discord.games()) == ROUNDS


async def test_two_members_take_an_open_invitation_at_once(discord):
    ada = person("ada")
    invitation = (await discord.click(ada, await discord.challenge(ada), "Invite anyone")).messages[-1]
    replies = await at_once(0, *(discord.click(person("guest"), invitation, "Accept") for _ in range(10)))
    assert sum(not reply.private for reply in replies) == 1
    assert [game["kind"] for game in discord.games()] == ["challenge", "duel"]
