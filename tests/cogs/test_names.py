"""Whatever a display name holds, its player can be seen and told from the others."""

import re

import pytest

from cogs.views import names
from tests.support.steps import duel


def players_on(board):
    return re.search(r"\*\*(.*)\*\* v \*\*(.*)\*\*", board.text).groups()


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b\u200d", "\u0301\u0301", "\ufe0f"])
async def test_an_invisible_name_is_replaced(club, name):
    ghost = club.join(name)
    assert players_on(await ghost.run("challenge"))[0] == f"Someone ({str(ghost.id)[-4:]})"


@pytest.mark.parametrize("name", ["Ada", "ADA", "Аdа", "Ada\u200b", "A d a", "Ａｄａ"])
async def test_names_that_look_alike_are_told_apart(club, ada, name):
    twin = club.join(name)
    tags = [f"({str(person.id)[-4:]})" for person in (ada, twin)]
    assert [player[-6:] for player in players_on(await duel(ada, twin, game="nim"))] == tags
    for person in (ada, twin):
        await person.at(club.another_channel()).win_challenge()
    page = await ada.run("leaderboard")
    assert all(f"{tag} · 1 win" in page for tag in tags) and f"You (**Ada {tags[0]}**)" in page


async def test_nobody_passes_for_the_bot(club):
    player, rival = players_on(await club.join("Nimatron").run("challenge"))
    assert player != rival == "Nimatron"


def test_a_name_cannot_imitate_a_tag_and_tags_never_coincide():
    shown = names.apart({10_001: "Ada", 20_001: "Ada", 30_002: "Ada (10001)", 4: "Ben"})
    assert shown == {10_001: "Ada (10001)", 20_001: "Ada (20001)", 30_002: r"Ada \(10001\) (30002)", 4: "Ben"}


def test_a_pile_of_accents_is_cut_down():
    assert names.shown("Z" + "\u0301" * 30, 1) == "Z\u0301\u0301"


async def test_a_changed_name_shows_as_soon_as_its_owner_does_anything(club, ada, ben):
    await ada.win_challenge()
    board = await duel(ada, ben, first="bot")
    club.env.backend.edit_member(club.server.id, ada.id, {"nick": "Countess"})
    await ada.run("help")
    assert "Countess · 1 win" in await ben.run("leaderboard")
    assert players_on(await ben.click(board, "Take 1")) == ("Countess", "Ben")


async def test_nothing_is_kept_about_someone_who_only_looks(club, ada):
    await ada.run("play")
    await ada.run("leaderboard")
    assert club.sql("SELECT * FROM members") == []
