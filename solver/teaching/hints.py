"""Hints in three stages: who is winning, the pattern, the move."""

from typing import NamedTuple

from solver.core.match import Level, Match
from solver.core.rules import Outcome
from solver.teaching.explanation import explain
from solver.text import N_, _, words

_STANDING = {
    Outcome.WIN: N_("You are, if you find the right move."),
    Outcome.DRAW: N_("Nobody: best play gives a draw."),
    Outcome.LOSS: N_("I am: no move of yours wins against best play."),
}
_STANDING_AT_THE_START = {
    Outcome.WIN: N_("Whoever goes first can force a win."),
    Outcome.DRAW: _STANDING[Outcome.DRAW],
    Outcome.LOSS: N_("Whoever goes second can force a win."),
}


class Hint(NamedTuple):
    """One stage of help for the player to move."""

    heading: str
    text: str


def hints(match: Match) -> list[Hint]:
    explained = explain(match.position)
    standing = _STANDING_AT_THE_START if _choice_matters(match) else _STANDING
    return [
        Hint(_("Who is winning"), standing[match.position.outcome()]()),
        Hint(_("The pattern"), "\n".join(explained.lesson.to_remember)),
        Hint(_("The move"), _what_to_do(match, explained.move)),
    ]


def _choice_matters(match: Match) -> bool:
    """Not once it is made, nor where one side wins whoever starts."""
    return match.first is None and match.start.outcome() is match.start.swapped().outcome()


def _what_to_do(match: Match, move: str | None) -> str:
    if move and match.first is None:
        return _("Go first and {move}.", move=match.position.wording.phrase(move).instruction)
    if move:
        return f"{words.capital(match.position.wording.phrase(move).instruction)}."
    if _choice_matters(match):
        return _("Go second.")
    if match.level is not Level.PERFECT:
        return _(
            "No move wins against best play, but I make mistakes at this level. Play on, and watch for one."
        )
    return _("Every move loses to best play. Once the game is over, the review will show where it turned.")
