"""Take-away games: their rules, exact solutions and explanations."""

from solver.core.notation import Options
from solver.errors import InputError
from solver.games import setup
from solver.teaching.explanation import Explanation, explain

__all__ = ["Explanation", "InputError", "analyse"]


def analyse(
    game: str = "takeaway",
    position: str | int | None = None,
    moves: str | None = None,
    last: str | None = None,
) -> Explanation:
    """Solve and explain a position, given as the options of `/explain`. Bad input raises InputError."""
    typed = (None if option is None else str(option) for option in (game, position, moves, last))
    return explain(setup(Options(*typed)))
