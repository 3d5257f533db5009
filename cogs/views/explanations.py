"""An explanation, as Discord shows it."""

from collections.abc import Sequence

from cogs.views import actions
from cogs.views.boards import drawing_of
from cogs.views.boards.picker import Picker
from cogs.views.screen import Button, Colour, Row, Screen, Style
from data.bookmarks import Bookmark
from solver.core.lesson import Columns
from solver.core.match import Level
from solver.core.position import Outcome
from solver.teaching.explanation import Explanation, Trial, explain

_MARKS = {Outcome.WIN: ("✓", Style.GREEN), Outcome.DRAW: ("=", Style.BLUE), Outcome.LOSS: ("✗", Style.GREY)}
_COLOURS = {Outcome.WIN: Colour.GREEN, Outcome.DRAW: Colour.BLUE, Outcome.LOSS: Colour.RED}


def explanation_screen(saved: Bookmark, path: str = "", lead: str = "") -> Screen:
    position, key = saved.position, saved.key
    explanation = explain(position, saved.under_way)
    lines = [*([lead, ""] if lead else []), f"**{explanation.headline}**", "", *explanation.advice]
    controls = [] if position.is_over else [Button("Why?", actions.WHY(key), Style.BLUE)]
    rows: list[Row] = []
    footer = ""
    if position.is_playable:
        rows, back = _marked_moves(explanation, key).rows(path)
        controls += [Button("Play this", actions.START(key, "", Level.PERFECT)), *back]
        draws = ", = draws" if position.can_draw else ""
        footer = f"Try a move in private.\n✓ has a win{draws}, ✗ loses"
    if saved.parent:
        controls.append(Button("Step back", actions.EXPLORE(saved.parent, "")))
    colour = _COLOURS[explanation.outcome]
    return Screen("\n".join(lines), "", [*rows, controls], colour, explanation.lesson.figure(), footer)


def _marked_moves(explanation: Explanation, key: str) -> Picker:
    def button(label: str, moves: Sequence[str], action: str) -> Button:
        mark, style = _MARKS[explanation.best_among(moves)]
        return Button(f"{mark} {label}", action, style)

    return Picker(
        explanation.position,
        lambda move: actions.TRY(key, move),
        lambda path: actions.EXPLORE(key, path),
        button,
    )


def trial_end_screen(trial: Trial, key: str) -> Screen:
    drawing = drawing_of(trial.reached)
    back = [Button("Step back", actions.EXPLORE(key, ""))]
    return Screen(
        f"{trial.story}\n\n{drawing.text(trial.reached)}",
        "",
        [back],
        Colour.GREY,
        drawing.figure(trial.reached),
    )


def why_screen(saved: Bookmark) -> Screen:
    explanation, key = explain(saved.position, saved.under_way), saved.key
    parts = [
        f"```\n{part}\n```" if isinstance(part, Columns) else f"{part}\n" for part in explanation.lesson.why
    ]
    text = "\n".join([f"**{explanation.headline}**\n", *parts]).replace("\n\n```", "\n```").strip()
    return Screen(text, "Why?", [[Button("Back", actions.EXPLORE(key, ""))]], _COLOURS[explanation.outcome])
