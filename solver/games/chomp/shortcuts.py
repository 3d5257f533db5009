"""The shapes of Chomp that have a rule, at any size."""

from solver.core.rules import Outcome
from solver.core.solution import Solution
from solver.engines.search import Shortcut, Solver
from solver.games.chomp import sizes
from solver.games.chomp.rules import Chomp, is_l, transposed
from solver.games.chomp.solution import RankedShapes


class ArmsAndLines(Shortcut[Chomp]):
    """An L loses if its arms are equal, and two lines lose if the first is one longer."""

    def holds_for(self, state: Chomp) -> bool:
        return sizes.is_l_or_two_lines(state)

    def outcome(self, state: Chomp) -> Outcome:
        return Outcome.win_if(self.best_moves(state))

    def best_moves(self, state: Chomp) -> list[str]:
        height, width = len(state.rows), state.rows[0]
        if is_l(state.rows):
            if height == width:
                return []
            return [state.square(0, height) if width > height else state.square(width, 0)]
        first, second = state.rows if height == 2 else transposed(state.rows)
        if first == second + 1:
            return []
        line, place = (1, second - 1) if first == second else (0, second + 1)
        return [state.square(line, place) if height == 2 else state.square(place, line)]


class SquareBars(Shortcut[Chomp]):
    """Only b2 wins: a bite on an arm leaves a full bar, which wins, and any other leaves b2 to them."""

    def holds_for(self, state: Chomp) -> bool:
        # What follows b2 is an L. The shapes that other bites leave may have no rule, and are refused.
        return sizes.is_square(state) and not state.is_over

    def outcome(self, state: Chomp) -> Outcome:
        return Outcome.WIN

    def best_moves(self, state: Chomp) -> list[str]:
        return [state.square(1, 1)]


class ChompSolver(Solver[Chomp]):
    """Refuses at once what no shortcut answers, since plain search could not finish it."""

    def method_for(self, state: Chomp) -> Solution[Chomp]:
        sizes.check_answered(state)
        return super().method_for(state)


SOLVER = ChompSolver(ArmsAndLines(), SquareBars(), RankedShapes())
