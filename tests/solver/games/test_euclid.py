from itertools import pairwise
from random import Random

import pytest

from solver import InputError, analyse
from tests.support import search
from tests.support.search import position


def test_random_piles_agree_with_exhaustive_search():
    rng = Random(1)
    for _ in range(500):
        search.assert_agrees(position("euclid", f"{rng.randint(0, 150)} {rng.randint(0, 150)}"))


def test_kattis_euclidsgame():
    assert analyse("euclid", "34 12").best_moves == ["24"]
    assert analyse("euclid", "15 24").outcome == "loss"


def test_fibonacci_neighbours_alternate_long_after_floats_cannot_tell_them_apart():
    numbers = [1, 2]
    while numbers[-1] + numbers[-2] <= 10**18:
        numbers.append(numbers[-1] + numbers[-2])
    for index, (a, b) in enumerate(pairwise(numbers)):
        assert position("euclid", f"{a} {b}").outcome() == ("loss" if index % 2 else "win")


def test_the_working_is_shown_for_the_pair_that_is_close():
    assert analyse("euclid").lesson.notes == ["11 and 7 are close: 11 × 4 = 44 is less than 7 × 7 = 49."]
    assert analyse("euclid", "21 7").lesson.notes == []


@pytest.mark.parametrize(
    "typed",
    [
        "take 14",
        "14 from 25",
        "Take 14 from pile A",
        "a14",
        "2x7",
        "2 × 7",
        "subtract 14 from the larger pile",
    ],
)
def test_moves_as_people_type_them(typed):
    assert position("euclid").read_move(typed) == "14"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("2", "7, 14 or 21"), ("28", "not legal"), ("7 from B", "larger pile"), ("11 7", "could not read")],
)
def test_refused_moves_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("euclid").read_move(typed)


@pytest.mark.parametrize(("typed", "cause"), [("9", "two piles"), ("1e19 1", "at most")])
def test_refused_positions_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("euclid", typed)
