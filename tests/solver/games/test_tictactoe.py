from functools import cache
from random import Random

import pytest

from solver import analyse
from solver.core.match import Level
from solver.engines import opponent
from solver.games.tictactoe.solution import solve_all
from solver.games.tictactoe.strategy import first_rule
from solver.teaching.explanation import explain
from tests.support import search


def test_the_numbers_of_positions_and_games():  # OEIS A008907 and A061526
    @cache
    def games(position):
        return sum(games(position.after(move)) for move in position.legal_moves()) or 1

    def canonical(position):
        rows, images = position.options.position.split("/"), []
        for _ in range(4):
            rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
            images += [tuple(rows), tuple(rows[::-1])]
        return min(images)

    positions = search.reachable(start := search.position("tictactoe"))
    assert len(positions) == len(solve_all()) == 5478
    assert len(set(map(canonical, positions))) == 765
    assert games(start) == 255_168


def test_every_position_agrees_with_search_and_the_bot_takes_a_win_in_one():
    for position in search.reachable(search.position("tictactoe")):
        search.assert_agrees(position)
        if search.solve(position) == ("win", 1):
            assert position.after(opponent.choose_move(position, Level.PERFECT, Random(0))).is_over


@pytest.mark.parametrize(
    ("board", "motive"),
    [
        ("xx./oo./...", "Win: c1 completes"),
        ("xx./.o./...", "Block: they threaten to win at c1"),
        ("xo./.x./..o", "Fork: a2 threatens both c2 and a3"),
        ("x../.o./..x", "Stop a fork: b1 is safe, but after c1 or a3"),
        ("xo./.../...", "Force a fork"),
        ("xo./xx./..o", "They have a fork"),
    ],
)
def test_the_motive_is_named(board, motive):
    assert any(line.startswith(motive) for line in analyse("tictactoe", board).advice)


def test_the_headline_follows_the_list_and_the_note_names_its_rule():
    for position in search.reachable(search.position("tictactoe")):
        if position.best_moves():
            explained, (rule, moves) = explain(position), first_rule(position.state)
            assert explained.move in moves
            assert f"(rule {rule.text()[1]})" in explained.lesson.notes[0]
