"""Hints in three stages: who is winning, the pattern, the move."""

from solver.core.match import Level, Match
from solver.core.position import Outcome
from solver.teaching.explanation import explain
from solver.text import words

_STANDING = {
    Outcome.WIN: "You are, if you find the right move.",
    Outcome.DRAW: "Nobody: best play gives a draw.",
    Outcome.LOSS: "I am: no move of yours wins against best play.",
}
_STANDING_AT_THE_START = {
    Outcome.WIN: "Whoever goes first can force a win.",
    Outcome.DRAW: _STANDING[Outcome.DRAW],
    Outcome.LOSS: "Whoever goes second can force a win.",
}


def hints(match: Match) -> list[tuple[str, str]]:
    """Each stage's name and text, for the player to move."""
    explained, choosing = explain(match.position), match.first is None
    if explained.move:
        move = (
            words.capital(("go first and " if choosing else "") + match.position.phrase(explained.move).now)
            + "."
        )
    elif choosing:
        move = "Go second."
    elif match.level is not Level.PERFECT:
        move = (
            "No move wins against best play, but I make mistakes at this level. Play on, and watch for one."
        )
    else:
        move = "Every move loses to best play. Once the game is over, the review will show where it turned."
    return [
        ("Who is winning", (_STANDING_AT_THE_START if choosing else _STANDING)[explained.outcome]),
        ("The pattern", "\n".join(explained.lesson.to_remember)),
        ("The move", move),
    ]
