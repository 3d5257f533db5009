"""The shortcuts for piles. Each is proved only for a subtraction set, so any other is searched."""

from solver.core import limits
from solver.core.rules import Outcome
from solver.engines import grundy, sieves
from solver.engines.search import Shortcut, Solver
from solver.engines.tables import table
from solver.games.piles.move_sets import SubtractionSet
from solver.games.piles.pile_tables import pile_table
from solver.games.piles.rules import Piles


def values(state: Piles) -> list[int]:
    """The Grundy value of each pile."""
    return list(map(pile_table(state.move_set).value, state.piles))


class OnePile(Shortcut[Piles]):
    """Backward induction from the empty pile."""

    def holds_for(self, state: Piles) -> bool:
        return state.is_single and isinstance(state.move_set, SubtractionSet)

    def outcome(self, state: Piles) -> Outcome:
        return Outcome.win_if(pile_table(state.move_set).wins(state.piles[0], state.misere))

    def best_moves(self, state: Piles) -> list[str]:
        return list(map(str, pile_table(state.move_set).winning(state.piles[0], state.misere)))

    def moves_left(self, state: Piles) -> int | None:
        if (pile := state.piles[0]) > limits.PILE_TO_PLAY:
            return None
        amounts = state.move_set.up_to(limits.PILE_TO_PLAY)
        return table(sieves.lengths, amounts, state.misere, 1 << pile.bit_length())[pile]


class NimSum(Shortcut[Piles]):
    """Bouton's rule, on the piles' Grundy values.

    Its misère form holds for every subtraction set (Gurvich and Ho, arXiv:1508.06343).
    """

    def holds_for(self, state: Piles) -> bool:
        return isinstance(state.move_set, SubtractionSet)

    def outcome(self, state: Piles) -> Outcome:
        return Outcome.win_if(not grundy.is_lost(values(state), state.misere))

    def best_moves(self, state: Piles) -> list[str]:
        worth, moves = values(state), []
        for index, pile in enumerate(state.piles):
            others = worth[:index] + worth[index + 1 :]
            wanted = grundy.nim_sum(others)
            if state.misere and max(others) <= 1:
                wanted ^= 1
            moves += [state.move(index, take) for take in pile_table(state.move_set).to_value(pile, wanted)]
        return moves


SOLVER = Solver(OnePile(), NimSum())
