"""The lesson for Euclid's game."""

from solver.core.figures import Cell, Grids, Mark, Panel
from solver.core.lesson import Columns, Lesson, Strategy, Teacher
from solver.games.euclid.rules import Euclid
from solver.games.euclid.solution import best_play, is_close
from solver.games.euclid.wording import EuclidWording
from solver.text import _

_EXACT_SIDE, _SKETCH_SIDE = 41, 24
_WORKED_PILE = 100_000  # past this, the products are too long to read
_LISTED_TURNS = 8


class LeaveClosePiles(Strategy[Euclid]):
    """Empty a pile, or else leave two close ones."""

    def sentences(self) -> list[str]:
        return [
            _(
                "Empty a pile if you can. Otherwise leave close piles: unequal, with the larger less than "
                "1.618... (the golden ratio) times the smaller."
            ),
            _(
                "Take the largest multiple that fits if that leaves close piles, and otherwise the one "
                "before. To test a pair exactly, the larger pile times the gap must be less than the smaller "
                "times itself."
            ),
        ]

    def allows(self, state: Euclid, move: str) -> bool:
        if state.larger % state.smaller == 0:
            return int(move) == state.larger
        return is_close(state.after(move))


class EuclidTeacher(Teacher[Euclid]):
    """Teaches the golden ratio."""

    def lesson(self, state: Euclid, move: str | None) -> Lesson:
        why: list[str | Columns] = [
            _(
                "Call two piles close if their ratio, the larger divided by the smaller, is between 1 and "
                "the golden ratio, 1.618... The smaller then fits only once, with some left over. So there "
                "is just one move, and it does not empty a pile."
            ),
            _(
                "That move takes 1 off the ratio and then turns it upside down, since the other pile is now "
                "the larger. Only the golden ratio is left unchanged: 1 divided by 0.618... is 1.618... "
                "again. A ratio below it jumps above it, and a ratio above it drops below. So close piles "
                "never lead to close piles."
            ),
            _(
                "With any other piles, if you cannot empty one, take multiples until the ratio is between 1 "
                "and 2. If the piles are then close, stop. If not, one more makes them close. So you can "
                "keep handing back close piles, until you can empty one."
            ),
        ]
        if state.smaller and state.larger <= _WORKED_PILE:
            why += _best_play(state)
        left = state.after(move) if move else state
        notes = [_tested(left)] if is_close(left) and left.larger <= _WORKED_PILE else []
        return Lesson(why, lambda: _figure(state, move), LeaveClosePiles(), notes)


def _tested(close: Euclid) -> str:
    gap = close.larger - close.smaller
    return _(
        "{larger} and {smaller} are close: {larger} × {gap} = {product} is less than {smaller} × {smaller} "
        "= {square}.",
        larger=close.larger,
        smaller=close.smaller,
        gap=gap,
        product=close.larger * gap,
        square=close.smaller**2,
    )


def _best_play(state: Euclid) -> list[str | Columns]:
    turns = best_play(state)[:-1]
    rows = [
        (_("they") if turn % 2 else _("you"), f"{each.a} {each.b}", _("yes") if is_close(each) else _("no"))
        for turn, each in enumerate(turns[:_LISTED_TURNS])
    ]
    if len(turns) > _LISTED_TURNS:
        lead = _("Best play begins like this:")
    else:
        lead = _("Best play goes like this, and the last turn empties a pile:")
    return [lead, Columns([(_("Turn"), _("Piles"), _("Close?")), *rows])]


def _figure(state: Euclid, move: str | None) -> Grids:
    """Piles too large to draw are only sketched, with one square for many."""
    exact = state.larger < _EXACT_SIDE
    scale = 1 if exact else state.larger // _SKETCH_SIDE + 1
    side = max(state.larger // scale + 1, 6)
    goal = state.after(move) if move and exact else None

    def cell(a: int, b: int) -> Cell:
        if (a, b) == (state.a // scale, state.b // scale):
            return Cell(mark=Mark.TARGET if is_close(state) else Mark.PLAIN, here=True)
        if Euclid(a, b) == goal:
            return Cell(mark=Mark.WIN)
        # A square of a sketch goes by its middle, and the line of equal piles is too thin to show.
        close = is_close(Euclid(a, b)) if exact else a == b or is_close(Euclid(2 * a + 1, 2 * b + 1))
        return Cell(mark=Mark.TARGET if close else Mark.PLAIN)

    every = 1 if side <= 10 else 2 if side <= 16 else 5
    labels = [str(n) if n % every == 0 else "" for n in range(side)] if exact else []
    title = _("A across, B up") if exact else _("A rough sketch: A across, B up")
    rows = [[cell(a, b) for a in range(side)] for b in reversed(range(side))]
    legend = [(Cell(here=True), _("now")), (Cell(mark=Mark.TARGET), _("close piles"))]
    return Grids(
        _(
            "A grid of the two piles, with {piles} framed. The close pairs fill a wedge from the corner.",
            piles=EuclidWording(state).landmark(),
        ),
        [Panel(title, rows, labels, labels[::-1])],
        [*legend, *([(Cell(mark=Mark.WIN), _("go here"))] if goal else [])],
    )
