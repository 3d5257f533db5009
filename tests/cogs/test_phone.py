"""Boards, suggestions and refusals, as they read on a phone 360 pixels wide."""

import re

import pytest

from tests.support.loopback.limits import walk

LONGEST_PROMPT = 24


def prompts(seen):
    return [control["placeholder"] for control in walk(seen.rows) if "placeholder" in control]


def labels_by_row(seen):
    return [[control["label"] for control in row["components"]] for row in seen.rows]


@pytest.mark.parametrize(("piles", "mark"), [((8, 1, 5), "🔵"), ((9, 1, 20), "•")])
async def test_a_pile_has_one_mark_for_each_counter(ada, piles, mark):
    board = await ada.run("challenge", game="nim", position=" ".join(map(str, piles)))
    assert tuple(line.count(mark) for line in board.text.splitlines() if line.startswith("`")) == piles


async def test_piles_too_large_to_count_are_only_numbers(ada):
    assert "`A` 🟣 × **21**\n`B` 🟣 × **1**" in await ada.run("challenge", game="wythoff", position="21 1")


async def test_a_large_heap_says_how_much_of_it_is_shown(ada):
    board = await ada.run("challenge", position="64")
    assert "Only the last 24 are shown." in board and board.text.count("🔵") == 24


@pytest.mark.parametrize(
    ("game", "position", "clicks", "expected"),
    [
        ("nim", "12 1", ["Pile A"], ["Pile A: choose a move"]),
        ("nim", "1 40", ["Pile B"], ["Pile B: 1 to 20", "Pile B: 21 to 40"]),
        ("nim", "1 1000", ["Pile B"], ["Pile B: choose a move"]),
        ("nim", "1 130", ["Pile B", "Pile B: 101 to 130"], ["Pile B: 101 to 115", "Pile B: 116 to 130"]),
        ("wythoff", "30 40", ["From both"], ["From both: 1 to 15", "From both: 16 to 30"]),
        ("kayles", "50", ["Two pins"], ["Two pins: 1 to 26", "Two pins: 26 to 50"]),
    ],
)
async def test_menus_name_the_chosen_pile_and_are_not_cut_off(ada, game, position, clicks, expected):
    board = await ada.run("challenge", game=game, position=position)
    for label in clicks:
        board = await ada.click(board, label)
    assert prompts(board) == expected and max(map(len, expected)) <= LONGEST_PROMPT


async def test_long_buttons_go_two_to_a_row(ada):
    board = await ada.click(await ada.run("challenge", game="nim", position="6 1"), "Pile A")
    assert labels_by_row(board)[:3] == [[f"Take {n} from A", f"Take {n + 1} from A"] for n in (1, 3, 5)]


@pytest.mark.parametrize(("game", "buttons"), [("chomp", 2), ("wythoff", 3), ("rocks", 3)])
async def test_a_row_holds_only_as_many_buttons_as_fit(ada, game, buttons):
    assert len((await ada.run("challenge", game=game)).rows[0]["components"]) == buttons


async def test_each_row_of_pins_is_one_short_line(ada):
    board = await ada.run("challenge", game="kayles", position="12 30")
    assert re.findall("🎳 (.*)", board.text) == ["1 2 3 4 5 6 7 8 9 10 11 12", "14 15 16 … 41 42 43"]


async def test_a_wide_keypad_marks_only_the_wins(ada):
    explained = await ada.run("explain", game="chomp", position="4x5")
    assert labels_by_row(explained)[2] == ["a3", "b3", "✓c3", "d3", "e3"]
    assert "a move with no mark loses" in explained and "✗" not in repr(explained)


async def test_a_menu_of_marked_moves_has_no_mark_itself(ada):
    explained = await ada.run("explain", position="30", moves="any")
    assert prompts(explained) == ["Take 1 … Take 15", "Take 16 … Take 30"]


@pytest.mark.parametrize(("bar", "is_picture"), [("3x9", False), ("3x10", True)])
async def test_a_review_shows_the_bar_where_the_mistake_was_made(ada, bar, is_picture):
    await ada.run("challenge", game="chomp", position=bar)
    review = await ada.click(await ada.lose(), "Review")
    (picture,) = review.pictures
    assert picture.description.startswith(f"The {bar} bar") == is_picture
    assert ("💀" in review) != is_picture


@pytest.mark.parametrize(
    ("options", "move", "ending"),
    [
        ({"game": "stones", "position": "2"}, "2", "The last stone is gone, and whoever took it loses."),
        ({"game": "race", "position": "2"}, "2", "The total has reached 2, and whoever said it loses."),
        ({"position": "4", "moves": "3,5"}, "3", "still left. Whoever made the last move loses."),
        ({"game": "race", "position": "4", "moves": "3"}, "3", "target. Whoever made the last move loses."),
    ],
)
async def test_a_last_loses_ending_says_that_the_last_move_lost(ada, options, move, ending):
    await ada.run("challenge", last="loses", **options)
    assert ending in await ada.run("move", move=move)


@pytest.mark.parametrize("last", ["wins", "loses"])
async def test_the_gold_coin_is_explained(ada, last):
    board = await ada.run("challenge", game="coins", last=last)
    assert "🟡" in board and f"Whoever takes the gold coin {last}." in board


@pytest.mark.parametrize("options", [{"moves": "2,5"}, {"position": "3 4"}])
async def test_there_is_no_gold_coin_where_it_would_not_decide_the_game(ada, options):
    board = await ada.run("challenge", game="coins", **options)
    assert "🟡" not in board and "gold" not in board


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"position": "4x6"}, "needs `game:chomp`"),
        ({"position": "11/20"}, "needs `game:race`. For Takeaway, type `11 20`."),
        ({"moves": "50"}, "larger than the pile of 21. Choose smaller `moves`"),
        ({"position": "3 9", "moves": "50"}, "larger than the largest pile, 9."),
        ({"game": "race", "moves": "50"}, "would pass the target of 20."),
        ({"game": "race", "position": "20/20"}, "already at the target"),
        ({"position": "0"}, "nothing to take"),
        ({"game": "chomp", "position": "1x1"}, "Only the poison is left. Choose another `position`."),
    ],
)
async def test_a_refused_start_names_its_cause_and_the_way_out(club, ada, options, cause):
    assert cause in await ada.run("challenge", **options)
    assert club.games() == []


async def test_a_total_typed_as_an_amount_is_told_how_to_say_it(ada):
    await ada.run("challenge", game="race", position="2/20")
    assert "If you meant the total, type `say 3`." in await ada.run("move", move="3")
    for not_a_total in ("add 3", "+3", "9"):
        assert "If you meant" not in await ada.run("move", move=not_a_total)
    assert "added 1, to say 3." in await ada.run("move", move="say 3")


@pytest.mark.parametrize(
    ("options", "typed"),
    [
        ({"position": "30", "moves": "1,3,4,25"}, "2"),
        ({"position": "30", "moves": "1,3,4,25"}, "take 2"),
        ({"position": "30 30", "moves": "1,3,4,25"}, "b2"),
        ({"position": "30 30", "moves": "1,3,4,25"}, "2"),
        ({"game": "race", "position": "2/90", "moves": "1,30"}, "3"),
        ({"game": "squares"}, "2"),
        ({"game": "chomp", "position": "12x2"}, "a1"),
        ({"game": "kayles", "position": ".ooooooooooo"}, "1"),
        ({"game": "kayles"}, "1-1"),
    ],
)
async def test_enter_never_turns_an_illegal_move_into_another(ada, options, typed):
    await ada.run("challenge", **options)
    assert await ada.suggestions(typed) == []
