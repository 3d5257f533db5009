"""The lesson for Chomp: rules for the shapes that have one, and honesty about the rest."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from string import ascii_lowercase
from typing import TYPE_CHECKING

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Lesson, Strategy
from solver.games.chomp.solution import Shape, transposed
from solver.text import words

if TYPE_CHECKING:
    from solver.games.chomp.rules import Chomp

_PANEL_COLUMNS = 13
_NO_RULE = (
    "No simple rule is known for this shape, so I solved it by search. Two kinds of shape are always good "
    "to leave: an L with equal arms, and two rows with the top one a square longer."
)


def _is_l(shape: Shape) -> bool:
    return len(shape) == 1 or shape[1] == 1


@dataclass(frozen=True)
class EqualArms(Strategy["Chomp"]):
    one_line: bool

    def sentences(self) -> list[str]:
        if self.one_line:
            return ["With a single line, eat everything but the poison."]
        return [
            "Leave an L with equal arms: only the top row and the left column, the same length.",
            "Whatever they bite from one arm, bite the same from the other.",
        ]

    def allows(self, position: Chomp, move: str) -> bool:
        shape = position.after(move).rows
        return _is_l(shape) and shape[0] == len(shape)

    why = (
        "A bite from an L shortens just one arm. If the arms were equal they no longer are, and you can "
        "make them equal again. The poison alone is an L with equal arms, so it is you who leaves it."
    )


@dataclass(frozen=True)
class OneLonger(Strategy["Chomp"]):
    upright: bool

    def sentences(self) -> list[str]:
        first, second = ("left column", "right") if self.upright else ("top row", "bottom")
        return [f"Always leave the {first} one square longer than the {second} one."]

    def allows(self, position: Chomp, move: str) -> bool:
        shape = position.after(move).rows
        first, second = (*(transposed(shape) if self.upright else shape), 0)[:2]
        return first == second + 1

    why = (
        "When the line with the poison is one longer, a bite from it leaves the two equal, and a bite from "
        "the other makes the gap larger. Either way one bite brings the gap back to one. The poison alone "
        "has a gap of one, so it is you who leaves it."
    )


def rule_for(shape: Shape) -> EqualArms | OneLonger | None:
    height, width = len(shape), shape[0]
    if _is_l(shape) or height == width:
        return EqualArms(one_line=min(height, width) == 1)
    return OneLonger(upright=width == 2) if min(height, width) == 2 else None


def lesson(position: Chomp, move: str | None) -> Lesson:
    rule, best = rule_for(position.rows), position.best_moves()
    why = []
    if rule == EqualArms(one_line=True):
        why.append("One bite leaves only the poison, and the player who is left with that loses.")
    elif rule:
        why.append(rule.why)
    else:
        why.append(
            "The poison alone loses for the player to move. Working up from there, a shape wins if some "
            "bite leaves a losing shape, and loses if none does. I did that for every shape inside this "
            "one, so the answer is exact, but it is not a pattern that you can learn."
        )
        if move:
            left = position.after(move)
            why.append(f"Biting {move} leaves {left.describe()}. {_answers(left)}")
        else:
            why.append(_answers(position))
    if position.is_bar and not position.is_over:
        why.append(
            "A full bar is always a win for the first player, by strategy stealing. Suppose that biting "
            "just the far corner lost to some answer. That answer eats the corner too, so you could have "
            "played it first yourself. This proves that a winning bite exists, but does not name it."
        )
    return Lesson(why, lambda: figure(position, best), rule or _NO_RULE)


def _answers(lost: Chomp) -> str:
    pairs = [f"{bite} with {lost.after(bite).best_moves()[0]}" for bite in list(lost.legal_moves())[-12:]]
    examples = "" if len(pairs) == lost.move_count() else ", for example"
    return f"Every bite can be answered{examples}: {', '.join(pairs)}."


def figure(position: Chomp, winning: Collection[str] | None = None) -> Grids:
    """The bar; with `winning`, those bites are marked. A wide bar is cut in two to fit a phone."""
    height, width = len(position.rows), position.rows[0]

    def cell(row: int, column: int) -> Cell | None:
        if column >= position.rows[row]:
            return None
        if not row and not column:
            return Cell("!", Mark.LOSS)
        name = position.square(row, column)
        return Cell(name, Mark.WIN) if name in (winning or ()) else Cell(mark=Mark.SOLID)

    panels = []
    for start in range(0, width, _PANEL_COLUMNS):
        columns = range(start, min(start + _PANEL_COLUMNS, width))
        rows = [row for row in range(height) if position.rows[row] > start]
        panels.append(
            Panel(
                "continued to the right" if start else "",
                [[cell(row, column) for column in columns] for row in rows],
                [ascii_lowercase[column] for column in columns],
                [str(row + 1) for row in rows],
            )
        )
    legend = [(Cell("!", Mark.LOSS), "poison"), *([(Cell(mark=Mark.WIN), "winning bite")] if winning else [])]
    marked = f" Winning bites: {words.listing(winning)}." if winning else ""
    return Grids(f"{words.capital(position.describe())}, with the poison at a1.{marked}", panels, legend)
