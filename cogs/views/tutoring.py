"""Hints and reviews, as Discord shows them."""

from collections.abc import Sequence
from itertools import groupby

from cogs.views import actions
from cogs.views.drawings import drawing_of
from cogs.views.screen import Button, Colour, Screen, Style
from cogs.views.titles import title
from cogs.views.worksheets import work_it_out_button
from data.stored_matches import StoredMatch
from solver.core.figures import Figure
from solver.teaching.grading import Grade
from solver.teaching.hints import Hint
from solver.teaching.review import Review, review
from solver.teaching.worksheet import has_worksheet
from solver.text import N_, _, ngettext

_SIGNS = {Grade.KEPT_WIN: "✅", Grade.HELD_DRAW: "🟦", Grade.MISTAKE: "❌", Grade.ALREADY_LOST: "⬜"}
_MEANINGS = {
    Grade.KEPT_WIN: N_("kept the win"),
    Grade.HELD_DRAW: N_("held the draw"),
    Grade.MISTAKE: N_("threw it away"),
    Grade.ALREADY_LOST: N_("was already lost"),
}
_LONGEST_STRIP = 40


def hint_screen(stored: StoredMatch, hints: Sequence[Hint], stage: int) -> Screen:
    """The hints up to this stage."""
    lines = [f"**{heading}.** {text}" for heading, text in hints[:stage]]
    more = (
        [Button(_("Next hint"), actions.NEXT_HINT(stored.id, stage + 1), Style.BLUE)]
        if stage < len(hints)
        else []
    )
    heading = _("Hint {stage} of {stages}", stage=stage, stages=len(hints))
    cost = "" if stored.policy.event else _("This game is now practice.")
    return Screen("\n".join(lines), heading, [more], Colour.BLUE, footer=cost)


def review_screen(stored: StoredMatch, seat: int) -> Screen:
    judged = review(stored.match, seat)
    lines = [stored.match.start_for(seat).wording.summary(), "", f"**{judged.story[0]}**"]
    figure: Figure | None = judged.chart if stored.match.played else None
    if judged.stumble and judged.stumble.wording.landmark() is None:  # words cannot say where it was
        drawing = drawing_of(judged.stumble)
        if board := drawing.figure():
            figure = board  # there is room for one picture, and the marks tell the chart's story
            lines.append(_("The picture shows the board just before your mistake."))
        else:
            lines.append(drawing.text())
    lines += [*judged.story[1:], *_marks(judged)]
    again = [Button(_("Try again"), actions.RETRY(stored.id), Style.BLUE)] if judged.can_try_again else []
    pattern = [work_it_out_button(stored.id)] if has_worksheet(stored.match.start) else []
    pattern.append(Button(_("Show the pattern"), actions.LESSON(stored.id)))
    heading = _("Review: {game}", game=title(stored))
    return Screen("\n".join(lines), heading, [pattern, again], Colour.BLUE, figure, _score(judged))


def _marks(judged: Review) -> list[str]:
    marks = [_("Choosing who starts: {sign}", sign=_SIGNS[judged.choice])] if judged.choice else []
    marks += [_("Your moves: {signs}", signs=_strip(judged.grades))] if judged.grades else []
    used = [judged.choice, *judged.grades]
    key = " · ".join(f"{sign} {_MEANINGS[grade]()}" for grade, sign in _SIGNS.items() if grade in used)
    return ["", *marks, key] if marks else []


def _strip(grades: list[Grade]) -> str:
    if len(grades) <= _LONGEST_STRIP:
        return "".join(_SIGNS[grade] for grade in grades)
    runs = [f"{_SIGNS[grade]}×{len(list(run))}" for grade, run in groupby(grades)]
    return " ".join(runs if len(runs) <= _LONGEST_STRIP else ["…", *runs[-_LONGEST_STRIP:]])


def _score(judged: Review) -> str:
    decisions, right = judged.tally
    if not decisions:
        return ""
    return ngettext(
        "You got {right} of {count} decision right.",
        "You got {right} of {count} decisions right.",
        decisions,
        right=right,
    )
