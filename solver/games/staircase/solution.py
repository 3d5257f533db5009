"""Staircase Nim, solved as Nim on every other step."""

from solver.core.rules import Outcome
from solver.engines.grundy import nim_sum
from solver.engines.search import Shortcut
from solver.games.staircase.rules import Staircase, spell


class AlternateSteps(Shortcut[Staircase]):
    """Steps A, C, E and so on act like Nim piles."""

    def holds_for(self, state: Staircase) -> bool:
        return state.final_outcome() is Outcome.LOSS

    def outcome(self, state: Staircase) -> Outcome:
        return Outcome.win_if(nim_sum(state.steps[::2]))

    def best_moves(self, state: Staircase) -> list[str]:
        total, moves = nim_sum(state.steps[::2]), []
        for step, counters in enumerate(state.steps):
            if step % 2:  # unlike in Nim, a pile can also be made to grow
                below = state.steps[step - 1]
                amount = (below ^ total) - below
            else:
                amount = counters - (counters ^ total)
            if 0 < amount <= counters:
                moves.append(spell(step, amount))
        return moves
