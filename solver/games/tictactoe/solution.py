"""Noughts and crosses, solved in full."""

from solver.core.rules import Outcome
from solver.engines.search import Shortcut
from solver.engines.tables import table
from solver.games.tictactoe.rules import FULL, HAS_LINE, TicTacToe, threats


def solve_all() -> dict[int, int]:
    """Score each position that can arise: 10 less the moves to a win, its negative for a loss, else 0."""
    scores: dict[int, int] = {}

    def score(mover: int, other: int) -> int:
        best, free = -10, FULL ^ mover ^ other
        if not HAS_LINE[other]:
            best = -10 if free else 0
            while free:
                bit = free & -free
                free ^= bit
                known = scores.get(other << 9 | mover | bit)
                reply = score(other, mover | bit) if known is None else known
                if (result := (reply > 0) - (reply < 0) - reply) > best:
                    best = result
        scores[mover << 9 | other] = best
        return best

    score(0, 0)
    return scores


class AllPositions(Shortcut[TicTacToe]):
    """One search of the whole game, on bare integers."""

    def holds_for(self, state: TicTacToe) -> bool:
        return True  # the notation refuses a board that cannot arise in play

    def outcome(self, state: TicTacToe) -> Outcome:
        return Outcome.win_if(score > 0) if (score := _score(state)) else Outcome.DRAW

    def preferred_moves(self, state: TicTacToe) -> list[str]:
        return [] if state.is_over else threats(state.mover, state.other) or self.best_moves(state)

    def moves_left(self, state: TicTacToe) -> int:
        return 10 - abs(score) if (score := _score(state)) else state.move_count()


def _score(state: TicTacToe) -> int:
    return table(solve_all)[state.mover << 9 | state.other]
