"""Take-away games: their rules, exact solutions and explanations."""

from solver.errors import InputError
from solver.explanation import Explanation, explain
from solver.games import setup
from solver.position import Options

__all__ = ["Explanation", "InputError", "analyse"]


def analyse(
    game: str = "takeaway",
    position: str | int | None = None,
    moves: str | None = None,
    last: str | None = None,
) -> Explanation:
    """Solve and explain a position, given as the options of `/explain`. Bad input raises InputError."""
    return explain(setup(Options(game, None if position is None else str(position), moves, last)))
