"""Euclid's game, solved by the golden ratio."""

from solver.core.rules import Outcome
from solver.engines.search import Shortcut
from solver.games.euclid.rules import Euclid


def is_close(state: Euclid) -> bool:
    """Whether the piles differ, by less than the golden ratio. Whole numbers keep the test exact."""
    return 0 < state.larger * (state.larger - state.smaller) < state.smaller**2


def is_lost(state: Euclid) -> bool:
    return not state.smaller or is_close(state)


def _winning_moves(state: Euclid) -> list[str]:
    # Any smaller amount leaves one pile at least twice the other.
    return [move for move in map(str, state.amounts()[-2:]) if is_lost(state.after(move))]


def best_play(state: Euclid) -> list[Euclid]:
    """The states from this one to the end. The winner has one winning move, and the loser only one move."""
    states = [state]
    while state.smaller:
        (move,) = _winning_moves(state) or state.legal_moves()
        states.append(state := state.after(move))
    return states


class ClosePiles(Shortcut[Euclid]):
    """Unequal piles lose if the larger is less than the golden ratio times the smaller."""

    def holds_for(self, state: Euclid) -> bool:
        return state.final_outcome() is Outcome.LOSS

    def outcome(self, state: Euclid) -> Outcome:
        return Outcome.win_if(not is_lost(state))

    def best_moves(self, state: Euclid) -> list[str]:
        return _winning_moves(state)

    def moves_left(self, state: Euclid) -> int:
        return len(best_play(state)) - 1
