from random import Random

import pytest

from solver import InputError, analyse
from tests.support import search
from tests.support.search import position


def test_random_boxes_agree_with_exhaustive_search():
    rng = Random(1)
    for _ in range(200):
        search.assert_agrees(position("divide", f"{rng.randint(1, 60)} {rng.randint(1, 60)}"))


def test_ferguson_game_theory_i_1_exercise_5():
    for a in range(1, 20):
        for b in range(1, 20):
            assert (analyse("divide", f"{a} {b}").outcome == "loss") == (a % 2 == b % 2 == 1)


def test_equal_boxes_give_one_move():
    assert list(position("divide", "4 4").legal_moves()) == ["3+1", "2+2"]


@pytest.mark.parametrize(
    ("boxes", "listed", "is_complete"),
    [("100000 3", 25_000, True), ("100002 3", 10, False), ("1e18 6", 12, False), ("10^18-1 6", 2, True)],
)
def test_only_an_even_box_past_100_000_has_moves_left_out(boxes, listed, is_complete):
    start = position("divide", boxes)
    assert len(start.best_moves()) == listed
    assert start.game.solution.lists_every_best_move(start.state) == is_complete
    assert all(start.after(move).outcome() == "loss" for move in start.best_moves()[-20:])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("9", "two boxes"), ("1 2 3", "two boxes"), ("0 4", "at least 1"), ("1e19 1", "at most")],
)
def test_refused_positions_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("divide", typed)


@pytest.mark.parametrize(
    "typed",
    [
        "5 + 7",
        "7 5",
        "divide 12 into 7 and 5",
        "share box B as 7 and 5",
        "empty 9 and split 12 into 7 and 5",
        "Empty box A, then 5+7",
    ],
)
def test_moves_as_people_type_them(typed):
    assert position("divide").read_move(typed) == "7+5"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("12+0", "at least 1"),
        ("7+4", "split 9 or 12"),
        ("7", "both parts"),
        ("empty 9", "how to split"),
        ("empty 12 and split into 7 and 5", "all of the other"),
        ("split A into 7 and 5", "add up to 12, not 9"),
    ],
)
def test_refused_moves_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("divide").read_move(typed)
