from random import Random

import pytest

from solver import InputError, analyse
from solver.core.position import is_playable
from tests.support import search
from tests.support.search import position


def test_random_staircases_agree_with_exhaustive_search():
    rng = Random(1)
    for _ in range(150):
        steps = [0] * rng.randint(1, 7)
        for _ in range(rng.randint(0, 8)):
            steps[rng.randrange(len(steps))] += 1
        search.assert_agrees(position("staircase", " ".join(map(str, steps))))


def test_a_win_may_add_to_a_step_that_counts_but_the_named_move_is_the_taught_one():
    explained = analyse("staircase", "1 5 3")
    assert (explained.best_moves, explained.move) == (["b2", "c2"], "c2")


def test_a_game_stays_playable_when_counters_gather_on_one_step():
    assert is_playable(position("staircase", "1000 1000 1000").after("c1000").after("b2000"))
    assert not is_playable(position("staircase", "1001"))
    assert not is_playable(position("staircase", "0 0 1001"))


@pytest.mark.parametrize(
    "typed",
    [
        "C2",
        "c 2",
        "2 from C",
        "move 2 from C to B",
        "two down from step C",
        "2 counters from c onto b",
        "C->B 2",
    ],
)
def test_moves_as_people_type_them(typed):
    assert position("staircase").read_move(typed) == "c2"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2", "Name the step"),
        ("2 to B", "Name the step"),
        ("b1", "not legal"),
        ("c4", "up to 3 from C to B"),
        ("2 from C to A", "not legal"),
        ("1 from C to D", "not legal"),
    ],
)
def test_refused_moves_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("staircase").read_move(typed)


@pytest.mark.parametrize(
    ("typed", "cause"), [("1 " * 11, "10 steps"), ("0031", "spaces between"), ("1e19", "at most")]
)
def test_refused_positions_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("staircase", typed)
