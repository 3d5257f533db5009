"""The lesson for several piles: Nim, and games whose piles act like Nim piles."""

from dataclasses import dataclass

from solver.core.figures import Cell, Grids, Mark, Panel, short
from solver.core.lesson import Columns, Lesson, Strategy
from solver.core.patterns import Pattern
from solver.engines import grundy
from solver.games.piles import pile_tables
from solver.games.piles.rules import Piles
from solver.games.piles.solution import values
from solver.games.piles.terms import ANY
from solver.teaching import nim_sums
from solver.teaching.value_lists import ValueList
from solver.text import _, words

_MOST_VALUES = 100


@dataclass(frozen=True)
class Sizes:
    """A pile is worth its size."""

    def sentence(self) -> str:
        return ""

    def of(self, pile: int) -> int:
        return pile


@dataclass(frozen=True)
class Division:
    """The values for an unbroken range of amounts, or for a set with a modulus."""

    period: int
    smallest: int

    def sentence(self) -> str:
        if self.smallest == 1:
            return _("A pile's value is its remainder after dividing by {period}.", period=self.period)
        return _(
            "A pile's value is its remainder after dividing by {period}, divided by {smallest} and rounded "
            "down.",
            period=self.period,
            smallest=self.smallest,
        )

    def of(self, pile: int) -> int:
        return pile % self.period // self.smallest


@dataclass(frozen=True)
class PairUp(Strategy[Piles]):
    """Find each pile's value, then play Nim with the values."""

    worth: Sizes | Division | ValueList
    goal: str
    misere: bool

    def sentences(self) -> list[str]:
        return [*filter(None, [self.worth.sentence()]), self.goal]

    def allows(self, state: Piles, move: str) -> bool:
        return grundy.is_lost([self.worth.of(pile) for pile in state.after(move).piles], self.misere)


def lesson(state: Piles, move: str | None) -> Lesson:
    pattern = pile_tables.values(state.move_set, max(state.piles))
    worth = _worth(state, pattern)
    of_values = not isinstance(worth, Sizes)
    after = state.after(move) if move else None
    rows, rows_after = _rows(state, of_values), _rows(after, of_values) if after else None
    at_the_twist = state.misere and max(values(after or state)) <= 1
    goal = _goal_at_the_twist(state, of_values) if at_the_twist else _goal(state, of_values)

    notes = []
    why: list[str | Columns] = []
    if of_values:
        notes.append(_("These piles have the values {values}.", values=words.listing(values(state))))
        why += _why_values(state, pattern)
    if not at_the_twist and len(rows) > 2:
        notes.append(nim_sums.unpaired(rows))
    if not at_the_twist:
        why += nim_sums.reasoning(rows, rows_after, of_values=of_values)
    if state.misere:
        why.append(_why_the_twist(of_values))

    def figure() -> Grids:
        if at_the_twist:
            return _ones_figure(state, after, of_values)
        return nim_sums.figure(rows, rows_after, of_values=of_values)

    unlearnable = words.sentences(_("Each pile has a value, in no pattern short enough to learn."), goal)
    return Lesson(why, figure, PairUp(worth, goal, state.misere) if worth else unlearnable, notes)


def searched_lesson(state: Piles, move: str | None) -> Lesson:
    """Where the last move loses and the amounts depend on the pile."""

    def panel(title: str, shown: Piles) -> Panel:
        cells = [Cell(str(pile), Mark.PLAIN if pile else Mark.FAINT) for pile in shown.piles]
        return Panel(title, [cells], [shown.name(index) for index in range(len(cells))])

    panels = [
        panel(_("The piles now"), state),
        *([panel(_("After the move"), state.after(move))] if move else []),
    ]
    return Lesson(
        why=[
            _(
                "Here the last move loses (misère play). Giving each pile a value is proved to work for "
                "that only when the amounts do not depend on the pile, and here they do."
            ),
            _(
                "So I worked backwards through every smaller position. A player who cannot move has won. Any "
                "other position wins if some move leads to a losing one, and loses if none does."
            ),
        ],
        figure=lambda: Grids(_("The size of each pile."), panels),
        pattern=_(
            "I know no rule for these moves when the last one loses, so I solved this position by search."
        ),
    )


def _worth(state: Piles, pattern: Pattern) -> Sizes | Division | ValueList | None:
    move_set, needed = state.move_set, max(state.piles) + 1
    if ANY in move_set.terms:
        return Sizes()
    if move_set.modulus:
        return Division(move_set.modulus, 1)
    if move_set.is_finite and isinstance(move_set.listed, range):
        return Division(move_set.listed[0] + move_set.listed[-1], move_set.listed[0])
    period = pattern.period if len(pattern.listed) < needed else None
    length = len(pattern.listed) if period else needed
    return ValueList(tuple(pattern.listed[:length]), period) if length <= _MOST_VALUES else None


def _rows(state: Piles, of_values: bool) -> nim_sums.Rows:
    def label(index: int, value: int) -> str:
        name = state.name(index)
        return name if value > 9999 else f"{name}={value}" if of_values else f"{name} {value}"

    return [(label(index, value), value) for index, value in enumerate(values(state))]


def _goal(state: Piles, of_values: bool) -> str:
    if len(state.piles) > 2:
        goal = nim_sums.pairing(of_values=of_values)
    else:
        goal = (
            _("Always leave the two values equal.") if of_values else _("Always leave the two piles equal.")
        )
    if not state.misere:
        return goal
    if of_values:
        twist = _("One exception: when you leave no value above 1, leave an odd number of 1s.")
    else:
        twist = _("One exception: when you leave no pile above 1, leave an odd number of 1s.")
    return words.sentences(goal, twist)


def _goal_at_the_twist(state: Piles, of_values: bool) -> str:
    if of_values:
        return words.sentences(
            _("Leave no value above 1, and an odd number of 1s."),
            _("(Until that is possible, leave the two values equal.)")
            if len(state.piles) == 2
            else _("(Until that is possible, leave the values' powers of two in pairs.)"),
        )
    return words.sentences(
        _("Leave no pile above 1, and an odd number of 1s."),
        _("(Until that is possible, leave the two piles equal.)")
        if len(state.piles) == 2
        else _("(Until that is possible, leave the piles' powers of two in pairs.)"),
    )


def _why_the_twist(of_values: bool) -> str:
    if of_values:
        return _(
            "Here the last move loses (misère play). Once no value is above 1, the players use up the 1s "
            "in turn, so whoever faces an odd number of them makes the last move. Until then, the usual way "
            "of playing keeps you in control: it is always you who brings down the last value above 1, "
            "and you choose whether to leave 0 or 1 of it."
        )
    return _(
        "Here the last move loses (misère play). Once no pile is above 1, the players use up the 1s "
        "in turn, so whoever faces an odd number of them makes the last move. Until then, the usual way "
        "of playing keeps you in control: it is always you who brings down the last pile above 1, "
        "and you choose whether to leave 0 or 1 of it."
    )


def _why_values(state: Piles, pattern: Pattern) -> list[str | Columns]:
    piles = enumerate(zip(state.piles, values(state), strict=True))
    rows = [(state.name(index), words.number(pile), str(value)) for index, (pile, value) in piles]
    definition = _(
        "A pile's value, its Grundy value, is the smallest number that is not the value of a pile it can "
        "move to; with no move it is 0. So a move can bring a pile to any lower value but never keep the "
        "same one, just like a Nim pile of that size. If they raise a value, you can bring it back."
    )
    if pattern.period is None:
        repeats = ""
    elif pattern.preperiod:
        repeats = _(
            "The values repeat every {period}, from {start} up.",
            period=pattern.period,
            start=pattern.preperiod,
        )
    else:
        repeats = _("The values repeat every {period}.", period=pattern.period)
    return [words.sentences(definition, repeats), Columns([("", _("Pile"), _("Value")), *rows])]


def _ones_figure(state: Piles, after: Piles | None, of_values: bool) -> Grids:
    def panel(title: str, shown: Piles) -> Panel:
        marks = {0: Mark.FAINT, 1: Mark.TARGET}
        cells = [Cell(short(value), marks.get(value, Mark.PLAIN)) for value in values(shown)]
        return Panel(title, [cells], [shown.name(index) for index in range(len(cells))])

    if of_values:
        title, alt = _("The values now"), _("The values, with each 1 circled. Leave an odd number of 1s.")
    else:
        title, alt = _("The piles now"), _("The piles, with each 1 circled. Leave an odd number of 1s.")
    panels = [panel(title, state), *([panel(_("After the move"), after)] if after else [])]
    return Grids(alt, panels, [(Cell("1", Mark.TARGET), _("leave an odd number of these"))])
