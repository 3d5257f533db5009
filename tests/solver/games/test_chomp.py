import pytest

from solver import analyse
from solver.engines import tables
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
