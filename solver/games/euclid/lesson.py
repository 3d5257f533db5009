"""The lesson for Euclid's game."""

from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.lesson import Columns, Lesson, Strategy, Teacher
from solver.games.euclid.rules import Euclid
from solver.games.euclid.solution import best_play, is_close
from solver.games.euclid.wording import EuclidWording
from solver.text import _

_LARGEST_DRAWN_PILE = 12
_WORKED_PILE = 100_000  # past this, the products are too long to read
_LISTED_TURNS, _PICTURED_TURNS = 8, 6


class LeaveClosePiles(Strategy[Euclid]):
    """Empty a pile, or else leave two close ones."""

    def sentences(self) -> list[str]:
        return [
            _(
                "Empty a pile if you can. Otherwise leave close piles: unequal, with the larger less than "
                "1.618... (the golden ratio) times the smaller. Go second if they start close."
            ),
            _(
                "Take the largest multiple that fits if that leaves close piles, and otherwise the next "
                "smaller multiple. To test a pair exactly, the larger pile times the difference must be "
                "less than the smaller times itself."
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
        return Lesson(
            why,
            lambda: _grid(state, move) if state.larger <= _LARGEST_DRAWN_PILE else _turns(state),
            LeaveClosePiles(),
            notes,
        )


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


def _turns(state: Euclid) -> Grids:
    turns = best_play(state)[:_PICTURED_TURNS]

    def cell(each: Euclid, pile: int) -> Cell:
        return Cell(short(pile), Mark.TARGET if is_close(each) else Mark.PLAIN, here=each == state)

    rows = [[cell(each, each.a) for each in turns], [cell(each, each.b) for each in turns]]
    return Grids(
        _("The two piles turn by turn under best play, with the close pairs marked."),
        [Panel(_("Best play, from left to right"), rows, row_labels="AB")],
        [(Cell(here=True), _("now")), (Cell(mark=Mark.TARGET), _("close piles"))],
    )


def _grid(state: Euclid, move: str | None) -> Grids:
    side, goal = range(max(state.larger, 5) + 1), state.after(move) if move else None

    def cell(square: Euclid) -> Cell:
        mark = Mark.WIN if square == goal else Mark.TARGET if is_close(square) else Mark.PLAIN
        return Cell(mark=mark, here=square == state)

    labels = list(map(str, side))
    rows = [[cell(Euclid(a, b)) for a in side] for b in reversed(side)]
    legend = [(Cell(here=True), _("now")), (Cell(mark=Mark.TARGET), _("close piles"))]
    return Grids(
        _(
            "A grid of the two piles, with {piles} framed. The close pairs fill a wedge from the corner.",
            piles=EuclidWording(state).landmark(),
        ),
        [Panel(_("A across, B up"), rows, labels, labels[::-1])],
        [*legend, *([(Cell(mark=Mark.WIN), _("go here"))] if goal else [])],
    )
