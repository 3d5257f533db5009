"""The lesson for Wythoff's game."""

from dataclasses import dataclass

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Strategy, Teacher
from solver.games.wythoff.rules import Wythoff
from solver.games.wythoff.solution import GoldenRatio, smaller
from solver.games.wythoff.wording import WythoffWording
from solver.text import _, pgettext, words

_EXACT_SIDE, _SKETCH_SIDE = 41, 24
_LISTED_PAIRS = 12


@dataclass(frozen=True)
class GoldenPairs(Strategy[Wythoff]):
    """Leave a losing pair, from a list or by the formula."""

    pairs: tuple[tuple[int, int], ...]  # all that can be reached, or none if they are too many

    def sentences(self) -> list[str]:
        if len(self.pairs) == 1:
            return [_("With one pile empty, take all of the other.")]
        if self.pairs:
            pairs = words.alternatives(f"({a},{b})" for a, b in self.pairs)
            return [_("Leave one of these pairs, in either order: {pairs}.", pairs=pairs)]
        return [
            _(
                "Leave a pair whose smaller pile is the gap between the two times the golden ratio "
                "(1.618...), rounded down: (1, 2), (3, 5), (4, 7), (6, 10) and so on."
            )
        ]

    def allows(self, state: Wythoff, move: str) -> bool:
        after = state.after(move)
        low, high = sorted((after.a, after.b))
        return (low, high) in self.pairs if self.pairs else low == smaller(high - low)


class WythoffTeacher(Teacher[Wythoff]):
    """Teaches the losing pairs."""

    def lesson(self, state: Wythoff, move: str | None) -> Lesson:
        pairs = [(smaller(gap), smaller(gap) + gap) for gap in range(_LISTED_PAIRS + 1)]
        low, high = sorted((state.a, state.b))
        reachable = tuple((a, b) for a, b in pairs if a <= low and b <= high)
        rows = [(str(b - a), str(a), str(b)) for a, b in pairs[:8]]
        return Lesson(
            why=[
                _(
                    "Think of a queen on a board, A squares across and B squares up. A move takes her left, "
                    "down or diagonally, and whoever reaches the corner wins."
                ),
                _(
                    "Build the losing pairs in order. The gap grows by one each time, and the smaller pile "
                    "is the lowest number not used yet:"
                ),
                Columns([(_("Gap"), _("Smaller"), _("Larger")), *rows]),
                _(
                    "Every number and every gap appears once, so no move leads from one losing pair to "
                    "another, and every other position has a move to one. Wythoff showed in 1907 that the "
                    "smaller pile is the gap times the golden ratio, rounded down, which puts the pairs on "
                    "two rays."
                ),
            ],
            figure=lambda: _figure(state),
            pattern=GoldenPairs(reachable if len(reachable) <= _LISTED_PAIRS else ()),
        )


def _figure(state: Wythoff) -> Grids:
    """A board too large to draw is only sketched, with one square for many."""
    largest, queen = max(state.a, state.b), pgettext("one letter for a chess queen", "Q")
    exact = largest < _EXACT_SIDE
    scale = 1 if exact else largest // _SKETCH_SIDE + 1
    side = max(largest // scale + 1, 6)

    def shrunk(other: Wythoff) -> tuple[int, int]:
        return other.a // scale, other.b // scale

    gaps = range(0, side * scale, max(scale // 8, 1))
    lost = {shrunk(Wythoff(smaller(gap), smaller(gap) + gap)) for gap in gaps}
    wins = {shrunk(state.after(move)) for move in GoldenRatio().best_moves(state) if exact}

    def cell(a: int, b: int) -> Cell:
        mark = Mark.WIN if (a, b) in wins else Mark.TARGET if {(a, b), (b, a)} & lost else Mark.PLAIN
        if (a, b) == shrunk(state):
            return Cell(queen, mark if exact else Mark.PLAIN, here=True)
        return Cell(mark=mark)

    every = 1 if side <= 10 else 2 if side <= 16 else 5
    labels = [str(n) if n % every == 0 else "" for n in range(side)] if exact else []
    title = _("A across, B up") if exact else _("A rough sketch: A across, B up")
    rows = [[cell(a, b) for a in range(side)] for b in reversed(range(side))]
    legend = [
        (Cell(queen, here=True), _("now")),
        (Cell(mark=Mark.TARGET), _("leave these") if exact else _("the two rays")),
    ]
    return Grids(
        _(
            "A queen at {piles}, with the losing squares on two rays from the corner.",
            piles=WythoffWording(state).landmark(),
        ),
        [Panel(title, rows, labels, labels[::-1])],
        [*legend, *([(Cell(mark=Mark.WIN), _("go here"))] if wins else [])],
    )
