"""Hints in three stages: who is winning, the pattern, the move."""

from solver import words
from solver.explanation import explain
from solver.match import Match
from solver.position import Outcome

STAGES = ("Who is winning", "The pattern", "The move")

_STANDING = {
    Outcome.WIN: "You are winning, if you find the right move.",
    Outcome.DRAW: "Nobody is winning: best play gives a draw.",
    Outcome.LOSS: "You are losing: no move wins against best play.",
}
_STANDING_AT_THE_START = {
    Outcome.WIN: "Whoever goes first can force a win.",
    Outcome.DRAW: _STANDING[Outcome.DRAW],
    Outcome.LOSS: "Whoever goes second can force a win.",
}


def hint(match: Match, stage: int) -> str:
    """The hint for the player to move, with stages counted from 1."""
    position, choosing = match.position, match.first is None
    if stage == 1:
        return (_STANDING_AT_THE_START if choosing else _STANDING)[position.outcome()]
    if stage == 2:
        return explain(position).lesson.advice[0]
    if move := position.rule_move():
        return words.capital(("go first and " if choosing else "") + position.phrase(move).now) + "."
    if choosing:
        return "Go second."
    return "Every move loses to best play. Finish the game, and the review will show where it turned."
