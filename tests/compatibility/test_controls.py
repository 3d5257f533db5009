"""Each custom_id of release 1.0.0, pressed on the database that it was made for.

Buttons outlive releases, so never change an id here. A phrase may follow a screen's rewording.

controls-1.sql is in season 2, with Fay removed from the boards, and holds:

    game 1   Ada won at takeaway               game 6   Ben, open at step 3: nim 125 120 5
    game 2   Ada lost at coins, erring at 25   game 7   Ben, open in another channel: wythoff
    game 3   Ada solved the daily puzzle       game 8   Cat, open on the ladder, nobody first yet
    game 4   Ada beat Ben in a duel            game 9   Dan v Eve, open at step 2, Eve long overdue
    game 5   Ben lost at nim                   games 10 to 20 fill the boards

    invitation 13          Fay to Ada: race 30
    a7b3afc8ee313c0e2a20   coins 30
    671761af7e671447f1ed   coins 24, reached from coins 30
    b858efcc4e467d7ad13f   nim 150 120 7
"""

import pytest

from tests.support.club import HOUR
from tests.support.released import BEHIND_THE_CONTROLS, gather_members, restore

ADA, BEN, CAT = "1456074456563712000", "1456074460758016000", "1456074464952320000"
DAN, FAY = "1456074469146624000", "1456074477535232000"
STORED_GAMES = 20
NEW_GAME = 21


@pytest.fixture
async def members(club, tmp_path):
    members = await gather_members(club)
    ids = (club.server.id, club.channel.id, members.ada.id, members.fay.id)
    assert ids == (1456074448175104000, 1456074452369408000, int(ADA), int(FAY)), "SimCord's ids have changed"
    club.path = restore(BEHIND_THE_CONTROLS, tmp_path / "released.db")
    await club.restart(down_for=HOUR)
    return members


def game(club, id, *fields):
    (exported,) = (each for each in club.games() if each["id"] == id)
    return tuple(exported[field] for field in fields)


def offered(seen):
    return {*seen.buttons.values(), *(value for _, value in seen.options.values())}


def accept_button(invitation):
    (custom_id,) = (each for each in offered(invitation) if each.startswith("accept:"))
    return custom_id


async def test_move(club, members):
    await members.ben.forge("move:6:3:c4")
    (played,) = game(club, 6, "played")
    assert played[:3] == ["c2", "a25", "c4"] and len(played) == 4


async def test_move_from_an_earlier_step(club, members):
    assert "resign:6:3" in offered(await members.ben.forge("move:6:1:c2"))
    assert game(club, 6, "played") == (["c2", "a25"],)


@pytest.mark.parametrize("menu", ["menu:0", "menu:3"])
async def test_a_menu_does_what_its_chosen_value_names(club, members, menu):
    await members.ben.forge_choice(menu, "move:6:3:b101")
    assert game(club, 6, "played")[0][2] == "b101"


@pytest.mark.parametrize(
    ("custom_id", "inside", "outside"),
    [
        ("pick:6:3:", "pick:6:3:2", "move:6:3:c4"),
        ("pick:6:3:2", "move:6:3:c4", "move:6:3:a1"),
        ("pick:6:3:1.1", "move:6:3:b101", "move:6:3:b100"),
    ],
)
async def test_pick(members, custom_id, inside, outside):
    controls = offered(await members.ben.forge(custom_id))
    assert inside in controls and outside not in controls


@pytest.mark.parametrize(
    ("custom_id", "players", "moves"),
    [("starter:8:0:0", [CAT, "bot"], 0), ("starter:8:0:1", ["bot", CAT], 1)],
)
async def test_starter(club, members, custom_id, players, moves):
    board = await members.cat.forge(custom_id)
    order, played = game(club, 8, "players", "played")
    assert (order, len(played)) == (players, moves) and custom_id not in offered(board)


async def test_resign(club, members):
    await members.ben.click(await members.ben.forge("resign:6:3"), "Yes, resign")
    assert game(club, 6, "ending", "winner") == ("resigned", "bot")


async def test_claim(club, members):
    await members.dan.forge("claim:9:2")  # sends the reminder
    await club.wait(5 * 60)
    await members.dan.forge("claim:9:2")
    assert game(club, 9, "ending", "winner") == ("claimed", DAN)


async def test_hint(club, members):
    assert (await members.ben.forge("hint:7")).private
    assert game(club, 7, "aided", "open") == (True, True) and game(club, 6, "aided") == (False,)


async def test_resume(club, members):
    before = club.games()
    board = await members.ben.forge("resume:6")
    assert "resign:6:3" in offered(board) and not board.private and club.games() == before


async def test_give_up_then_start(club, members):
    await members.ben.forge("give-up:6:start:a7b3afc8ee313c0e2a20:bot:easy")
    assert game(club, 6, "ending") == ("resigned",)
    assert game(club, NEW_GAME, "game", "level", "players") == ("coins", "easy", ["bot", BEN])


@pytest.mark.parametrize(
    ("custom_id", "start"),
    [
        ("rematch:1:perfect", ("takeaway", "21", "perfect")),
        ("rematch:2:medium", ("coins", "30", "medium")),
        ("rematch:2:easy", ("coins", "30", "easy")),
    ],
)
async def test_rematch(club, members, custom_id, start):
    await members.ada.forge(custom_id)
    assert game(club, NEW_GAME, "game", "position", "level", "kind") == (*start, "challenge")


async def test_review(members):
    review = await members.ada.forge("review:2")
    assert review.private and {"retry:2", "lesson:2"} <= offered(review)


async def test_retry(club, members):
    board = await members.ada.forge("retry:2")
    assert game(club, NEW_GAME, "kind", "game", "open") == ("retry", "coins", True) and "25 coins" in board


async def test_lesson(club, members):
    lesson = await members.ada.forge("lesson:2")
    assert lesson.private and "25 coins" in lesson and len(club.games()) == STORED_GAMES
    assert any(custom_id.startswith("why:") for custom_id in offered(lesson))


async def test_share(members):
    post = await members.ada.forge("share:3")
    assert not post.private and "✅" in post and "Ada" in post


async def test_invite_again(club, members):
    invitation = await members.ben.forge("invite-again:4")
    await members.ada.forge(accept_button(invitation))
    kind, position, players = game(club, NEW_GAME, "kind", "position", "players")
    assert (kind, position, set(players)) == ("duel", "3", {ADA, BEN})


@pytest.mark.parametrize(
    ("custom_id", "start", "may_go_second"),
    [
        ("start:671761af7e671447f1ed::perfect", ("24", "perfect", [ADA, "bot"]), True),
        ("start:a7b3afc8ee313c0e2a20:me:medium", ("30", "medium", [ADA, "bot"]), False),
        ("start:a7b3afc8ee313c0e2a20:bot:easy", ("30", "easy", ["bot", ADA]), False),
    ],
)
async def test_start(club, members, custom_id, start, may_go_second):
    board = await members.ada.forge(custom_id)
    assert game(club, NEW_GAME, "game", "position", "level", "players") == ("coins", *start)
    assert ("starter:21:0:1" in offered(board)) == may_go_second


@pytest.mark.parametrize(
    ("custom_id", "private"),
    [("explain:a7b3afc8ee313c0e2a20:0", True), ("explain:a7b3afc8ee313c0e2a20:1", False)],
)
async def test_explain(members, custom_id, private):
    explanation = await members.ada.forge(custom_id)
    assert explanation.private == private and "30 coins" in explanation
    assert "why:a7b3afc8ee313c0e2a20" in offered(explanation)


async def test_why(members):
    reasons = await members.ada.forge("why:a7b3afc8ee313c0e2a20")
    assert "30 coins" in reasons and "P-positions" in reasons


@pytest.mark.parametrize(
    ("custom_id", "inside"),
    [
        ("explore:b858efcc4e467d7ad13f:", "explore:b858efcc4e467d7ad13f:2"),
        ("explore:b858efcc4e467d7ad13f:1.1", "try:b858efcc4e467d7ad13f:b101"),
        ("explore:671761af7e671447f1ed:", "explore:a7b3afc8ee313c0e2a20:"),
    ],
)
async def test_explore(members, custom_id, inside):
    assert inside in offered(await members.ada.forge(custom_id))


async def test_try(members):
    trial = await members.ada.forge("try:a7b3afc8ee313c0e2a20:1")
    assert "leaving 29" in trial and "explore:a7b3afc8ee313c0e2a20:" in offered(trial)


async def test_accept_help_for_every_game(club, members):
    question = await members.ben.forge("accept-help:0:explain:a7b3afc8ee313c0e2a20:1")
    explanation = await members.ben.click(question, "Show me (makes it practice)")
    assert game(club, 6, "aided") == game(club, 7, "aided") == (True,)
    assert "30 coins" in explanation and not explanation.private


async def test_accept_help_for_the_rules_of_one_game(club, members):
    question = await members.ben.forge("accept-help:5:review:5")
    review = await members.ben.click(question, "Show me (makes it practice)")
    assert game(club, 6, "aided") == (True,) and game(club, 7, "aided") == (False,)
    assert "lesson:5" in offered(review)


@pytest.mark.parametrize(
    ("custom_id", "mover", "may_go_second"),
    [
        ("invite:a7b3afc8ee313c0e2a20:me:1456074456563712000", "fay", False),
        ("invite:a7b3afc8ee313c0e2a20:bot:1456074456563712000", "ada", False),
        ("invite:a7b3afc8ee313c0e2a20::1456074456563712000", "ada", True),
    ],
)
async def test_invite(club, members, custom_id, mover, may_go_second):
    await members.fay.forge("decline:13")  # one may wait at a time
    board = await members.ada.forge(accept_button(await members.fay.forge(custom_id)))
    assert any(each.startswith("starter:") for each in offered(board)) == may_go_second
    await getattr(members, mover).run("move", move="4")
    assert game(club, NEW_GAME, "kind", "game", "position", "played") == ("duel", "coins", "30", ["4"])


async def test_ladder(club, members):
    await members.fay.forge("ladder")
    assert game(club, NEW_GAME, "kind", "rung", "players") == ("ladder", "one-to-k", [FAY, "bot"])


async def test_daily(club, members):
    assert (await members.fay.forge("daily")).private
    assert game(club, NEW_GAME, "kind", "players") == ("daily", [FAY, "bot"])


async def test_accept(club, members):
    await members.ada.forge("accept:13")
    *start, players = game(club, NEW_GAME, "kind", "game", "position", "players")
    assert start == ["duel", "race", "30"] and set(players) == {ADA, FAY}


async def test_decline(club, members):
    assert "declined" in await members.ada.forge("decline:13")
    await members.ada.forge("accept:13")
    assert len(club.games()) == STORED_GAMES


async def test_page(members):
    page = await members.ada.forge("page:1456074456563712000:duels:week:2")
    assert "Player 10" in page and "Player 9" not in page and not page.private
    assert "page:1456074456563712000:duels:week:1" in offered(page)


async def test_page_of_someone_elses_message(members):
    page = await members.ben.forge("page:1456074456563712000:duels:week:1")
    assert "Player 9" in page and page.private


async def test_page_of_each_board_and_period(members):
    for custom_id, title in {
        "page:1456074456563712000:wins:all:1": "Wins\n",
        "page:1456074456563712000:ladder:month:1": "Ladder this month",
        "page:1456074456563712000:daily:week:1": "Daily puzzle this week",
    }.items():
        assert title in await members.ada.forge(custom_id)


async def test_dismiss(club, members):
    before = club.games()
    # The refusal of an unknown control also says that nothing has changed.
    answer, refusal = await members.ben.forge("dismiss"), await members.ben.forge("unknown")
    assert answer.text != refusal.text and "Nothing has changed" in answer and club.games() == before


async def test_forget(club, members):
    await members.ada.forge("forget:1456074456563712000")
    assert ADA not in str(club.games()) and game(club, 4, "players") == (["erased", BEN],)


async def test_new_season(club, members):
    await members.admin.forge("new-season:1")
    assert club.sql("SELECT season FROM servers WHERE id = 1456074448175104000") == [(2,)]
    await members.admin.forge("new-season:2")
    assert club.sql("SELECT season FROM servers WHERE id = 1456074448175104000") == [(3,)]


async def test_set_removed(members):
    async def leaders():
        board = await members.ben.run("leaderboard")
        return [name for name in ("Ada", "Fay") if name in board]

    assert await leaders() == ["Ada"]
    await members.admin.forge("set-removed:1456074477535232000:0")
    assert await leaders() == ["Ada", "Fay"]
    await members.admin.forge("set-removed:1456074456563712000:1")
    assert await leaders() == ["Fay"]


async def test_end_game(club, members):
    await members.admin.forge("end-game:7")
    assert game(club, 7, "ending", "winner") == ("cancelled", None) and game(club, 6, "open") == (True,)


async def test_privacy(members):
    policy = await members.ada.forge("privacy")
    assert policy.private and "What is kept" in policy
