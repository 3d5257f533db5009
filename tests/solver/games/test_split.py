from random import Random

import pytest

from solver import InputError, analyse
from solver.engines import tables
from solver.engines.grundy import mex
from solver.games.split.solution import values_to
from tests.support import search
from tests.support.search import position


def test_random_piles_agree_with_exhaustive_search():
    rng = Random(1)
    for _ in range(150):
        piles = [rng.randint(1, 10) for _ in range(rng.randint(1, 3))]
        search.assert_agrees(position("split", " ".join(map(str, piles))))
    for pile in range(27):
        search.assert_agrees(position("split", str(pile)))


def test_the_values_follow_their_definition():
    values = []
    for pile in range(1300):
        values.append(
            mex({values[part] ^ values[pile - part] for part in range(1, pile) if 2 * part != pile})
        )
    assert list(values_to(1299)) == values


def test_cses_2207():
    assert analyse("split", "8").best_moves == ["7+1"]


def test_only_one_pile_can_be_counted():
    single, several = position("split", "23"), position("split", "7 3")
    wins = single.game.wins_by_size(single.state)
    assert list(wins.listed) == [search.outcome(position("split", str(n))) == "win" for n in range(24)]
    assert several.game.wins_by_size(several.state) is None


def test_equal_piles_give_one_move():
    assert list(position("split", "5 5 2").legal_moves()) == ["4+1", "3+2"]


def test_a_large_pile_is_not_solved_on_the_event_loop():
    tables.cache.clear()
    with tables.only_quick():
        assert analyse("split", "50").outcome == "loss"
        with pytest.raises(tables.Unsolved):
            analyse("split", "5000")


def test_a_larger_table_serves_smaller_piles_and_changes_no_words():
    tables.cache.clear()
    alone = analyse("split", "300").as_dict()
    tables.cache.clear()
    values_to(5001)
    with tables.only_quick():
        assert analyse("split", "300").as_dict() == alone


@pytest.mark.parametrize("typed", ["3 7", "7, 3", "7+3", "3 + 7", "7 0 3"])
def test_piles_as_people_type_them(typed):
    assert position("split", typed).options.position == "7 3"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20001", "at most 20,000"),
        ("20000 " * 5, "80,000 counters"),
        ("1 " * 51, "50 piles"),
        ("x", "Type one"),
    ],
)
def test_refused_positions_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("split", typed)


def test_the_limit_to_play_counts_all_the_piles():
    assert position("split", "25 25").read_move("24+1")
    with pytest.raises(InputError, match="at most 50 counters"):
        position("split", "26 25").read_move("24+1")


@pytest.mark.parametrize(
    "typed",
    [
        "7 + 3",
        "3+7",
        "7 3",
        "7,3",
        "7 and 3",
        "10 = 7 + 3",
        "10 -> 3, 7",
        "split 10 into 7 and 3",
        "Split the pile of 10 into piles of three and seven",
        "split into 7 and 3",
    ],
)
def test_moves_as_people_type_them(typed):
    assert position("split", "10 4").read_move(typed) == "7+3"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("5+5", "unequal"),
        ("10+0", "not legal"),
        ("7+2", "split 10 or 4"),
        ("7", "both parts"),
        ("split 10 into 3 and 1", "add up to 4, not 10"),
        ("5+3+2", "could not read"),
    ],
)
def test_refused_moves_name_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        position("split", "10 4").read_move(typed)
