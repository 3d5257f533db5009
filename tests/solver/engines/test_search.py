"""Plain search, and the conditions that keep a shortcut away from rules that it is not proved for."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import pytest

from solver import InputError
from solver.core import limits
from solver.engines import tables
from solver.engines.search import Result, Search, search
from solver.games.piles.move_sets import MoveSet
from solver.games.piles.rules import Piles
from solver.games.piles.solution import SOLVER
from tests.support import search as judge


@dataclass(frozen=True)
class ProperDivisors(MoveSet):
    def up_to(self, pile):
        return [amount for amount in range(1, pile) if pile % amount == 0]


@cache
def wins(state):
    return state.misere if state.is_over else not all(wins(state.after(move)) for move in state.legal_moves())


def test_a_tree_small_enough_to_check_by_hand():
    results = search(judge.position("takeaway", "3", "1-2").state, 100)
    assert {state.piles[0]: result for state, result in results.items()} == {
        0: Result("loss", 0),
        1: Result("win", 1),
        2: Result("win", 1),
        3: Result("loss", 2),
    }


def test_a_game_longer_than_pythons_stack():
    assert Search().moves_left(judge.position("takeaway", "5000", "1").state) == 5000


def test_amounts_that_depend_on_the_pile_are_searched_and_not_taken_for_a_subtraction_set():
    # LeetCode 1025: the odd piles lose.
    assert [SOLVER.outcome(Piles((pile,), ProperDivisors(), False)) for pile in range(1, 41)] == [
        "loss",
        "win",
    ] * 20
    for piles in product(range(1, 9), repeat=2):
        state = Piles(piles, ProperDivisors(), misere=True)
        assert isinstance(SOLVER.method_for(state), Search)
        assert (SOLVER.outcome(state) == "win") == wins(state)


def test_a_long_search_leaves_the_event_loop_and_one_past_the_limit_is_refused(monkeypatch):
    state = judge.position("nim", "30 31 32").state
    with tables.only_quick(), pytest.raises(tables.Unsolved):
        Search().outcome(state)
    monkeypatch.setattr(limits, "SEARCHED_MOVES", 2000)
    with pytest.raises(InputError, match="more than the 2,000 moves"):
        Search().outcome(state)
