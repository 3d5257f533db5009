"""The story of a finished match, for one of its players."""

from dataclasses import dataclass, replace

from solver.core.figures import Chart
from solver.core.match import Ending, Match
from solver.core.position import Position
from solver.core.rules import Outcome
from solver.teaching import grading
from solver.teaching.explanation import named_move
from solver.teaching.grading import Grade, Tally, outcome_for, turning_point
from solver.text import N_, _, words

_BEGAN = {
    Outcome.WIN: N_("It began as a win for you."),
    Outcome.DRAW: N_("It began as a draw."),
    Outcome.LOSS: N_("It began as a loss for you."),
}
_ENDED = {
    Outcome.WIN: N_("It ended as a win."),
    Outcome.DRAW: N_("It ended as a draw."),
    Outcome.LOSS: N_("It ended as a loss."),
}
_GAVE_UP = {
    Ending.RESIGNED: N_("You resigned a game that was not lost."),
    Ending.ABANDONED: N_("You abandoned a game that was not lost."),
}


@dataclass(frozen=True)
class Review:
    """A match as one seat played it."""

    choice: Grade | None  # of who starts, if this seat made it and it mattered
    grades: list[Grade]  # one for each of the seat's moves
    stumble: Position | None  # where this seat's own mistake lost the game
    story: list[str]
    tally: Tally
    chart: Chart
    can_try_again: bool


def review(match: Match, seat: int) -> Review:
    # A winner's turning point is the other side's mistake.
    blamed = 1 - seat if match.winner == seat else seat
    index = turning_point(match, blamed)
    story = [_mistake(match, index, blamed == seat) if index is not None else _no_mistake(match, seat)]
    if match.winner == seat and (slip := turning_point(match, seat)) is not None:
        story.append(
            words.sentences(_("You slipped too, and got away with it."), _mistake(match, slip, yours=True))
        )
    if too_soon := _gave_up_too_soon(match, seat):
        story = [too_soon, *story] if match.played else [too_soon]
    chart = _chart(match, seat)
    if index is not None:
        chart = replace(chart, flagged=index + 1, flag=_("turning point"))
    stumble = match.positions[index] if index is not None and blamed == seat else None
    return Review(
        choice=grading.grade_of_start(match, seat),
        grades=[grading.grade(match, turn) for turn in grading.turns(match, seat)],
        stumble=stumble,
        story=story,
        tally=grading.tally(match, seat),
        chart=chart,
        can_try_again=grading.second_try(match, seat) is not None,
    )


def _gave_up_too_soon(match: Match, seat: int) -> str:
    if match.winner != 1 - seat or match.ending not in _GAVE_UP:
        return ""
    could_choose = (
        match.first is None and match.chooser == seat and match.start.swapped().outcome() is Outcome.LOSS
    )
    if not could_choose and outcome_for(match, seat, len(match.played)) is Outcome.LOSS:
        return ""
    return words.sentences(_GAVE_UP[match.ending](), _way_on(match) if match.turn == seat else "")


def _way_on(match: Match) -> str:
    if move := named_move(match.position):
        return _("Your best choice was to {move}.", move=match.position.wording.phrase(move).instruction)
    return _("Your best choice was to go second.")


def _mistake(match: Match, index: int, yours: bool) -> str:
    position = match.positions[index]
    wording = position.wording
    played, better = wording.phrase(match.played[index]), wording.phrase(str(named_move(position)))
    mistake = played.verb.your_mistake if yours else played.verb.their_mistake
    gain = better.verb.would_have_won
    if position.outcome() is Outcome.DRAW and better.verb.would_have_drawn:
        gain = better.verb.would_have_drawn
    return words.sentences(
        played.say(mistake, place=wording.landmark() or "", number=index // 2 + 1), better.say(gain)
    )


def _no_mistake(match: Match, seat: int) -> str:
    if match.first is None:
        return _("The game ended before it began.")
    went_first, start = match.first == seat, outcome_for(match, seat, 0)
    if grading.grade_of_start(match, seat) is Grade.MISTAKE:
        return (
            _("The mistake was choosing to go first: from this start, whoever goes second can force a win.")
            if went_first
            else _(
                "The mistake was choosing to go second: from this start, whoever goes first can force a win."
            )
        )
    if start is Outcome.LOSS:
        return (
            _("You made no mistake: going first, the game was lost from the start.")
            if went_first
            else _("You made no mistake: going second, the game was lost from the start.")
        )
    if start is Outcome.WIN and match.winner == seat:
        return (
            _("Going first, you had a win from the start, and you never let it go.")
            if went_first
            else _("Going second, you had a win from the start, and you never let it go.")
        )
    return _("They made no mistake.") if match.winner == seat else _("You made no wrong move.")


def _chart(match: Match, seat: int) -> Chart:
    heights = {Outcome.WIN: 1.0, Outcome.DRAW: 0.5, Outcome.LOSS: 0.0}
    outcomes = [outcome_for(match, seat, index) for index in range(len(match.positions))]
    return Chart(
        alt=words.sentences(
            _("Who was winning after each move."), _BEGAN[outcomes[0]](), _ENDED[outcomes[-1]]()
        ),
        title=_("Who was winning"),
        heights=[heights[outcome] for outcome in outcomes],
        levels=(_("you"), _("draw"), _("they")) if Outcome.DRAW in outcomes else (_("you"), _("they")),
        ends=(_("start"), _("move {number}", number=len(match.played)) if match.played else ""),
    )
