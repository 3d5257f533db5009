"""The lesson for Chomp: strategies for the shapes that have one, and honesty about the rest."""

from dataclasses import dataclass

from solver.core.lesson import Lesson, Strategy, Teacher
from solver.games.chomp.figure import figure
from solver.games.chomp.rules import Chomp, Shape, is_l, transposed
from solver.games.chomp.shortcuts import SOLVER
from solver.games.chomp.wording import ChompWording
from solver.text import _, words

_MOST_ANSWERS = 12


@dataclass(frozen=True)
class EqualArms(Strategy[Chomp]):
    """For an L, and for a shape that one bite makes into an L with equal arms."""

    one_line: bool

    def sentences(self) -> list[str]:
        if self.one_line:
            return [_("With a single line, eat everything but the poison.")]
        return [
            _("Leave an L with equal arms: only the top row and the left column, the same length."),
            _("Whatever they bite from one arm, bite the same from the other."),
        ]

    def allows(self, state: Chomp, move: str) -> bool:
        shape = state.after(move).rows
        return is_l(shape) and shape[0] == len(shape)

    def why(self) -> str:
        if self.one_line:
            return _("One bite leaves only the poison, and the player who is left with that loses.")
        return _(
            "A bite from an L shortens just one arm. If the arms were equal they no longer are, and you can "
            "make them equal again. The poison alone is an L with equal arms, so it is you who leaves it."
        )


@dataclass(frozen=True)
class OneLonger(Strategy[Chomp]):
    """For two rows, or two columns."""

    upright: bool

    def sentences(self) -> list[str]:
        if self.upright:
            return [_("Always leave the left column one square longer than the right one.")]
        return [_("Always leave the top row one square longer than the bottom one.")]

    def allows(self, state: Chomp, move: str) -> bool:
        shape = state.after(move).rows
        first, second = (*(transposed(shape) if self.upright else shape), 0)[:2]
        return first == second + 1

    def why(self) -> str:
        return _(
            "When the line with the poison is one longer, a bite from it leaves the two equal, and a bite "
            "from the other makes the gap larger. Either way one bite brings the gap back to one. The poison "
            "alone has a gap of one, so it is you who leaves it."
        )


def strategy_for(shape: Shape) -> EqualArms | OneLonger | None:
    height, width = len(shape), shape[0]
    if is_l(shape) or height == width:
        return EqualArms(one_line=min(height, width) == 1)
    return OneLonger(upright=width == 2) if min(height, width) == 2 else None


class ChompTeacher(Teacher[Chomp]):
    """Teaches a shape's strategy, or says that it was searched."""

    def lesson(self, state: Chomp, move: str | None) -> Lesson:
        strategy = strategy_for(state.rows)
        why = [strategy.why()] if strategy else _why_by_search(state, move)
        if state.is_bar and not state.is_over:
            why.append(
                _(
                    "A full bar is always a win for the first player, by strategy stealing. Suppose that "
                    "biting just the far corner lost to some answer. That answer eats the corner too, so you "
                    "could have played it first yourself. This proves that a winning bite exists, but does "
                    "not name it."
                )
            )
        no_strategy = _(
            "No simple rule is known for this shape, so I solved it by search. Two kinds of shape are always "
            "good to leave: an L with equal arms, and two rows with the top one a square longer."
        )
        return Lesson(why, lambda: figure(state, SOLVER.best_moves(state)), strategy or no_strategy)

    def method_finds(self, state: Chomp, move: str) -> bool:
        strategy = strategy_for(state.rows)
        return strategy is None or strategy.allows(state, move)


def _why_by_search(state: Chomp, move: str | None) -> list[str]:
    method = _(
        "The poison alone loses for the player to move. Working up from there, a shape wins if some "
        "bite leaves a losing shape, and loses if none does. I did that for every shape inside this "
        "one, so the answer is exact, but it is not a pattern that you can learn."
    )
    if move is None:
        return [method, _answers(state)]
    left = state.after(move)
    leaves = _("Biting {move} leaves {shape}.", move=move, shape=ChompWording(left).describe())
    return [method, words.sentences(leaves, _answers(left))]


def _answers(lost: Chomp) -> str:
    pairs = ", ".join(
        _("{bite} with {answer}", bite=bite, answer=SOLVER.best_moves(lost.after(bite))[0])
        for bite in list(lost.legal_moves())[-_MOST_ANSWERS:]
    )
    if lost.move_count() <= _MOST_ANSWERS:
        return _("Every bite can be answered: {pairs}.", pairs=pairs)
    return _("Every bite can be answered, for example: {pairs}.", pairs=pairs)
