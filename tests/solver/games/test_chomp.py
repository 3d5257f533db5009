from random import Random

import pytest

from solver import InputError, analyse
from solver.engines import tables
from solver.games.chomp.shortcuts import ArmsAndLines, SquareBars
from solver.games.chomp.solution import solve_bar
from tests.support import search

# Computed, and in agreement with the table of Kitatai/chomp-memoized-search.
FIRST_BITES = (
    "2x2 b2, 2x3 c2, 2x4 d2, 2x5 e2, 2x6 f2, 2x7 g2, 3x3 b2, 3x4 c2, 3x5 d3, 3x6 d2, 3x7 e3, 4x4 b2, 4x5 c3, "
    "4x6 c2, 4x7 d3, 5x5 b2, 5x6 d3, 5x7 c2, 6x6 b2, 6x7 e5, 7x7 b2, 8x10 f5 i4, 12x12 b2"
)


@pytest.mark.parametrize("case", FIRST_BITES.split(", "))
def test_winning_first_bites(case):
    bar, *bites = case.split()
    assert analyse("chomp", bar).best_moves == bites


@pytest.mark.parametrize(
    ("bar", "shapes", "losing"), [((8, 10), 43_758, 1000), ((12, 12), 2_704_156, 26_838)]
)
def test_the_number_of_losing_shapes(bar, shapes, losing):
    assert shapes - int.from_bytes(solve_bar(*bar)).bit_count() == losing


@pytest.mark.parametrize("bar", ["1x9", "9x1", "3x8", "8x3", "6x6"])
def test_each_shape_agrees_with_exhaustive_search_in_its_own_table(bar):
    for position in search.reachable(search.position("chomp", bar)):
        tables.cache.clear()
        search.assert_agrees(position)


def test_one_table_serves_every_shape_inside_its_bar_and_the_transpose():
    tables.cache.clear()
    analyse("chomp", "8x10")
    assert analyse("chomp", "10x8").best_moves == ["d9", "e6"]
    for position in search.reachable(search.position("chomp", "7x4")):
        search.assert_agrees(position)
    assert tables.cache.built_by(solve_bar) == [(8, 10)]


def test_the_rules_for_shapes_agree_with_exhaustive_search():
    rng = Random(1)
    starts = [f"2x{rng.randint(9, 30)}", f"{rng.randint(9, 30)}x2", f"L {rng.randint(13, 20)}x28", "6x6"]
    for start in starts:
        for position in search.reachable(search.position("chomp", start)):
            assert search.position(*position.options) == position
            for shortcut in (ArmsAndLines(), SquareBars()):
                if shortcut.holds_for(position.state):
                    assert shortcut.outcome(position.state) is search.outcome(position)
                    assert shortcut.best_moves(position.state) == search.best_moves(position)


@pytest.mark.parametrize(
    ("shape", "bites"),
    [
        ("15x15", ["b2"]),
        ("2x30", ["ad2"]),
        ("100x2", ["b100"]),
        ("1x27", ["b1"]),
        ("100 25", ["aa1"]),
        ("L 100x100", []),
        ("l 99 by 100", ["cv1"]),
    ],
)
def test_large_shapes_with_a_rule_are_explained_but_not_played(shape, bites):
    explained = analyse("chomp", shape)
    assert explained.best_moves == bites
    with pytest.raises(InputError, match="I can still explain"):
        explained.position.read_move("a2")


@pytest.mark.parametrize("shape", ["3x50", "101x101", "L 101x3", "30 30 1"])
def test_other_large_shapes_are_refused_with_those_that_are_answered(shape):
    with pytest.raises(InputError, match=r"`2x30`.*`15x15`.*`L 40x30`"):
        search.position("chomp", shape)


def test_a_bite_that_leaves_a_large_shape_with_no_rule_is_not_searched():
    with pytest.raises(InputError, match="only the shapes that have a rule"):
        search.position("chomp", "100x100").after("c3").outcome()
