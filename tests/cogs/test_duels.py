import pytest

from solver.games import GAMES
from tests.support.club import HOUR
from tests.support.steps import duel


async def test_the_guest_is_pinged_chooses_who_starts_and_both_get_the_review(club, ada, ben):
    invitation = await ada.run("challenge", position="5", opponent=ben)
    assert [user.id for user in invitation.message.message.mentions] == [ben.id]
    assert club.games() == []
    assert "Only the member who was invited" in await ada.click(invitation, "Accept")
    await club.restart()
    board = await ben.click(invitation, "Accept")
    assert "not your turn" in await ada.click(board, "Take 1")
    assert "not your turn" in await ada.click(board, "Go second")
    board = await ada.click(await ben.click(board, "Go second"), "Take 2")
    assert "no hints in a duel" in await ben.run("hint")
    board = await ben.run("move", move="3")
    assert "Ben wins!" in board and "counts on the duels leaderboard" in board
    assert "At 5 you took 2." in await ada.click(board, "Review")
    assert "At 5 they took 2." in await ben.click(board, "Review")
    (game,) = club.games()
    assert (game["players"], game["winner"]) == ([str(ada.id), str(ben.id)], str(ben.id))
    assert "**Ben** invites you" in await ben.click(board, "Rematch")


@pytest.mark.parametrize("game", GAMES)
async def test_any_game_can_be_a_duel(club, ada, ben, game):
    board = await duel(ada, ben, game=game, first="bot")
    while match := ada.match:
        board = await (ada, ben)[match.turn].play_move(board, list(match.position.legal_moves())[-1])
    assert "wins!" in board or "draw" in board
    assert club.games()[0]["players"] == [str(ben.id), str(ada.id)]


async def test_an_invitation_ties_nobody_up_and_lapses(club, ada, ben):
    invitation = await ada.run("challenge", opponent=ben)
    await ben.run("challenge")
    assert "You have another game open" in await ben.click(invitation, "Accept")
    await ben.run("resign")
    await club.wait(600)
    assert "lapsed" in await ben.click(invitation, "Accept")


async def test_declining(club, ada, ben):
    invitation = await ada.run("challenge", opponent=ben)
    assert "for someone else" in await club.join("Cy").click(invitation, "Decline")
    assert "**Ben** declined" in await ben.click(invitation, "Decline")


async def test_who_can_be_named(club, ada, ben):
    other_bot = club.server.add_member(club.env.create_user("Robo", bot=True))
    assert "cannot duel yourself" in await ada.run("challenge", opponent=ada)
    assert "Other bots" in await ada.run("challenge", opponent=other_bot)
    assert "no `level`" in await ada.run("challenge", opponent=ben, level="easy")
    assert "v **Nimatron**" in await ada.run("challenge", opponent=club.this_bot())


async def test_the_waiting_player_may_claim_after_fifteen_minutes_of_running_time(club, ada, ben):
    board = await duel(ada, ben, first="me")
    await club.wait(10 * 60)
    await club.restart(down_for=5 * HOUR)
    assert "5 more minutes" in await ben.click(board, "Claim the win")
    await club.wait(5 * 60)
    assert "It is your turn" in await ada.click(board, "Claim the win")
    assert "no move for 15 minutes. **Ben wins!**" in await ben.click(board, "Claim the win")


@pytest.mark.parametrize("from_dm", [False, True])
async def test_explaining_is_announced_and_makes_the_duel_uncounted(club, ada, ben, from_dm):
    board = await duel(ada, ben, position="3", first="me")
    asker = ada.in_dm() if from_dm else ada
    await asker.click(await asker.run("explain"), "Show me (makes it practice)")
    seen_by_ben = [message.content for message in club.channel.history(viewer=ben.actor)]
    assert "**Ada** asked me for help during their duel, so it will not count." in seen_by_ben
    assert "does not count" in await ada.click(board, "Take 3")


async def test_the_bot_cannot_be_copied_into_a_duel(club, ada, ben):
    in_dm = ada.in_dm()
    await in_dm.run("challenge", game="chomp")
    invitation = await ada.run("challenge", game="chomp", opponent=ben)
    assert "could copy my moves" in await ben.click(invitation, "Accept")
    await in_dm.run("resign")
    assert "Duel: Chomp" in await ben.click(invitation, "Accept")
    assert "could give its answers away" in await in_dm.run("challenge", game="chomp")
