"""Hints in four stages: who is winning, a question about a small case, the pattern, the move."""

from typing import NamedTuple

from solver.core.match import Level, Match
from solver.core.position import Position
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
        Hint(_("A question"), _question(match.position)),
        Hint(_("The pattern"), "\n".join(explained.lesson.to_remember)),
        Hint(_("The move"), _what_to_do(match, explained.move)),
    ]


def _question(position: Position) -> str:
    if (case := small_case(position)) is None:
        return _("Take each of your moves in turn. What is the best that I could do after it?")
    question = case.game.teacher.question(case.state)
    usual = _("What happens if you leave {position}?", position=case.wording.describe())
    return words.sentences(question or usual, _("Try each move that I would have."))


def small_case(position: Position) -> Position | None:
    """The last position that the winner leaves in one line of play, with a choice in it if there is one."""
    is_the_bots_case = position.swapped() != position and position.outcome() is Outcome.LOSS
    if position.state.can_draw or is_the_bots_case:
        return None
    left = []
    while not position.is_over:
        if best := position.best_moves():
            position = position.after(best[0])
        else:
            left.append(position)
            *_others, last = position.legal_moves()
            position = position.after(last)
    return next((each for each in reversed(left) if each.state.move_count() > 1), left[-1] if left else None)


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
